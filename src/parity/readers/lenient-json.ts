import {
  type ListCursor,
  cursorOf,
  type Data,
  type DataFile,
  DataObject,
  firstRepeated,
  isList,
  type List,
  LongList,
  Quoted,
  sameNames,
} from './data-tree.js';
import { excerpt, Malformed, MAX_DEPTH, MAX_VALUES, tooDeep, tooManyValues } from './malformed.js';
import { readNumber } from './printed-number.js';

/** This many characters are kept as values at a time. Lists beyond them are only checked, and are read again later. */
const WINDOW = 32_768;
const RECENT_LAYOUTS = 8;
const [LF, CR, SPACE, QUOTE, COMMA, COLON, BACKSLASH] = [10, 13, 32, 34, 44, 58, 92];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [91, 93, 123, 125];
const PLAIN_NUMBER = /-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?(?=[\s,\]}]|$)/y;
const LITERAL = /[^\s,:[\]{}"]*/y;

/**
 * Reads JSON or JSON Lines as printf writes them: with NaN and infinity, trailing commas and unescaped Windows paths.
 * `JSON.parse` refuses those, forgets how a number was printed, and keeps only the last of two equal keys.
 */
export function readJson(text: string, kind: 'document' | 'lines'): DataFile {
  const source = sourceOf(text, MAX_DEPTH, MAX_VALUES);
  const reader = new JsonReader(source, 0);
  if (!reader.hasMore()) return { format: 'json', root: [] };
  const first = reader.nextRecord();
  let count = 1;
  for (; reader.hasMore(); count++) reader.nextRecord();
  const isListOfRecords = isList(first) && first.length > 0 && cursorOf(first).next() instanceof DataObject;
  const isWhole = count === 1 && (kind === 'document' || isListOfRecords);
  return { format: 'json', root: isWhole ? first : new LongList(count, () => new RecordCursor(source)) };
}

/** Reads JSON that the XML reader made. That reader has already applied the limits. */
export function readOwnJson(text: string): Data {
  return new JsonReader(sourceOf(text, Infinity, Infinity), 0).nextRecord();
}

/** What the readers of one text share. */
interface JsonSource {
  readonly text: string;
  readonly maxDepth: number;
  readonly maxValues: number;
  readonly namesByFirst: Map<string | undefined, (readonly string[])[]>;
  /** These are keyed by their start, so that nested lists are not scanned again at each level. */
  readonly longLists: Map<number, { readonly list: LongList; readonly end: number; readonly endLine: number }>;
}

function sourceOf(text: string, maxDepth: number, maxValues: number): JsonSource {
  return { text, maxDepth, maxValues, namesByFirst: new Map(), longLists: new Map() };
}

class RecordCursor implements ListCursor {
  line = 1;
  private readonly reader: JsonReader;

  constructor(source: JsonSource) {
    this.reader = new JsonReader(source, 0);
  }

  next(): Data {
    this.reader.hasMore();
    this.line = this.reader.currentLine;
    return this.reader.nextRecord();
  }
}

class JsonReader implements ListCursor {
  currentLine = 1;
  private valuesRead = 0;
  private keepUntil = 0;
  private readonly text: string;

  constructor(
    private readonly source: JsonSource,
    private at: number,
  ) {
    this.text = source.text;
  }

  hasMore(): boolean {
    return !Number.isNaN(this.peek());
  }

  nextRecord(): Data {
    this.keepUntil = this.at + WINDOW;
    return this.readValue(0);
  }

  /** Returns the next item of a list that was checked before. */
  next(): Data {
    const item = this.nextRecord();
    this.take(COMMA);
    return item;
  }

  private readValue(depth: number): Data {
    if (++this.valuesRead > this.source.maxValues) throw tooManyValues(this.currentLine);
    const code = this.peek();
    if (code === QUOTE) return new Quoted(this.readString());
    if (code !== OPEN_LIST && code !== OPEN_OBJECT) return this.readLiteral();
    if (depth === this.source.maxDepth) throw tooDeep(this.currentLine);
    this.at++;
    return code === OPEN_LIST ? this.readList(depth + 1) : this.readObject(depth + 1);
  }

  private readList(depth: number): List {
    const start = this.at;
    const known = this.source.longLists.get(start);
    if (known !== undefined) {
      this.at = known.end;
      this.currentLine = known.endLine;
      return known.list;
    }
    const items: Data[] = [];
    let length = 0;
    for (; !this.take(CLOSE_LIST); length++) {
      const item = this.readValue(depth);
      if (this.at <= this.keepUntil) items.push(item);
      if (!this.take(COMMA) && this.peek() !== CLOSE_LIST) throw this.expected('a comma or ]');
    }
    return items.length === length ? items : this.longList(start, length);
  }

  private longList(start: number, length: number): LongList {
    const { source, at: end } = this;
    const list = new LongList(length, () => new JsonReader(source, start));
    if (end - start > WINDOW) source.longLists.set(start, { list, end, endLine: this.currentLine });
    return list;
  }

  private readObject(depth: number): DataObject {
    const line = this.currentLine;
    const names: string[] = [];
    const values: Data[] = [];
    while (!this.take(CLOSE_OBJECT)) {
      if (this.peek() !== QUOTE) throw this.expected('a key in double quotes');
      names.push(this.readString());
      if (!this.take(COLON)) throw this.expected('a colon');
      values.push(this.readValue(depth));
      if (!this.take(COMMA) && this.peek() !== CLOSE_OBJECT) throw this.expected('a comma or }');
    }
    return new DataObject(this.shareNames(names, line), values);
  }

  /** Objects with the same keys get one array of names, which saves memory and lets their pairing be reused. */
  private shareNames(names: readonly string[], line: number): readonly string[] {
    const recent = this.source.namesByFirst.get(names[0]) ?? [];
    for (const known of recent) if (sameNames(known, names)) return known;
    const repeated = firstRepeated(names);
    if (repeated !== undefined) {
      const message = `This object has the key ${excerpt(repeated)} twice. Give each value its own key.`;
      throw new Malformed('damaged-file', line, message);
    }
    this.source.namesByFirst.set(names[0], [names, ...recent.slice(0, RECENT_LAYOUTS - 1)]);
    return names;
  }

  private readString(): string {
    const { text, at: start } = this;
    let hasEscapes = false;
    let end = start + 1;
    for (let code = text.charCodeAt(end); code !== QUOTE; code = text.charCodeAt(++end)) {
      if (code === BACKSLASH) {
        hasEscapes = true;
        end++;
      } else if (code === LF || end >= text.length) {
        this.at = Math.min(end, text.length);
        throw this.expected('a closing quote');
      }
    }
    this.at = end + 1;
    const content = text.slice(start + 1, end);
    return hasEscapes ? unescaped(content) : content;
  }

  private readLiteral(): string {
    const { text, at: start } = this;
    PLAIN_NUMBER.lastIndex = start;
    if (PLAIN_NUMBER.test(text)) {
      this.at = PLAIN_NUMBER.lastIndex;
      return text.slice(start, this.at);
    }
    LITERAL.lastIndex = start;
    const literal = LITERAL.exec(text)?.[0] ?? '';
    if (!['true', 'false', 'null'].includes(literal) && readNumber(literal) === undefined)
      throw this.expected('a value');
    this.at += literal.length;
    return literal;
  }

  private take(code: number): boolean {
    if (this.peek() !== code) return false;
    this.at++;
    return true;
  }

  /** Skips white space. Returns NaN at the end of the text. */
  private peek(): number {
    const { text } = this;
    for (; this.at < text.length; this.at++) {
      const code = text.charCodeAt(this.at);
      if (code > SPACE) return code;
      if (code === LF || (code === CR && text.charCodeAt(this.at + 1) !== LF)) this.currentLine++;
      else if (code !== SPACE && text.charAt(this.at).trim() !== '') return code;
    }
    return NaN;
  }

  private expected(what: string): Malformed {
    return new Malformed('damaged-file', this.currentLine, `Expected ${what}, but ${this.describeNext()}`);
  }

  private describeNext(): string {
    if (this.at >= this.text.length) return 'the file ends. Check that its program ran to the end.';
    const [found = ''] = this.text.slice(this.at, this.at + 80).split(/[\r\n]/);
    const advice = /^\d,\d/.test(this.text.slice(this.at - 2, this.at + 1))
      ? 'That looks like a decimal comma: print numbers in the "C" locale.'
      : 'The file must hold JSON alone, with no comments or log lines.';
    return `found ${found ? excerpt(found) : 'a line end'}. ${advice}`;
  }
}

function unescaped(content: string): string {
  try {
    return JSON.parse(`"${content}"`) as string;
  } catch {
    // A path such as C:\Users that was printed with %s is not escaped.
    return content;
  }
}
