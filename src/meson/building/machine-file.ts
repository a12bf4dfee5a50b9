// Meson's machine files: https://mesonbuild.com/Machine-files.html
import { homedir } from 'node:os';
import path from 'node:path';
import { Failure } from '../../core/errors.js';
import { splitLines } from '../../core/text.js';

export type Value = string | readonly string[];
export type Sections = Readonly<Record<string, Readonly<Record<string, Value>>>>;

export interface MachineFile {
  readonly file: string;
  readonly text: string;
}

interface Entry {
  text: string;
  readonly origin: string;
}

const TOKEN = /'''[^]*?'''|'[^']*'|[\w~]+|#[^\n]*|\S/g;
const MAX_DEPTH = 100;
const MAX_VALUE_LENGTH = 100_000;

export function formatMachineFile(sections: Sections): string {
  const quote = (text: string): string => (text.includes("'") ? `'''${text}'''` : `'${text}'`);
  const format = (value: Value): string =>
    typeof value === 'string' ? quote(value) : `[${value.map(quote).join(', ')}]`;
  const blocks = Object.entries(sections).map(([name, entries]) => {
    return [`[${name}]`, ...Object.entries(entries).map(([key, value]) => `${key} = ${format(value)}`), ''].join('\n');
  });
  return blocks.join('\n');
}

/** The settings of the user's files, of which a later one wins. We parse only the values that we need, and Meson the rest. */
export class MachineSettings {
  private readonly entries = new Map<string, Entry>();
  private readonly values = new Map<Entry, Value>();

  constructor(files: readonly MachineFile[], sourceDir: string) {
    for (const { file, text } of files) {
      this.addLines(file, splitLines(text.replaceAll('@GLOBAL_SOURCE_ROOT@', () => sourceDir)));
    }
  }

  has(section: string, key: string): boolean {
    return this.entries.has(`${section}:${key}`);
  }

  /** A string is a list of one. */
  get(section: string, key: string): string[] | undefined {
    const entry = this.entries.get(`${section}:${key}`);
    return entry && [this.evaluate(entry, section, 0)].flat();
  }

  private addLines(file: string, lines: readonly string[]): void {
    let section = '';
    let open: { entry: Entry; indent: number } | undefined;
    for (const [index, line] of lines.entries()) {
      const text = line.trim();
      const indent = line.search(/\S/);
      const equals = line.indexOf('=');
      if (text === '' || /^[#;]/.test(text)) continue;
      if (open && indent > open.indent) open.entry.text += `\n${text}`;
      else if (text.startsWith('[')) {
        section = text.slice(1, text.lastIndexOf(']'));
        open = undefined;
      } else if (equals > 0) {
        open = { entry: { text: line.slice(equals + 1), origin: `${file}, line ${index + 1}` }, indent };
        this.entries.set(`${section}:${line.slice(0, equals).trim()}`, open.entry);
      }
    }
  }

  private evaluate(entry: Entry, section: string, outerDepth: number): Value {
    const tokens = (entry.text.match(TOKEN) ?? []).filter((token) => !token.startsWith('#')).reverse();
    const unreadable = (): Failure =>
      new Failure(
        'bad-machine-file',
        `The value at ${entry.origin} is not a string or a list in Meson's syntax, such as 'icx-cl'. Fix it.`,
      );
    const take = (token: string): boolean => tokens.at(-1) === token && tokens.pop() !== undefined;

    const operand = (depth: number): Value => {
      const token = tokens.pop() ?? '';
      if (depth > MAX_DEPTH) throw unreadable();
      if (token.length > 1 && token.startsWith("'"))
        return token.length >= 6 && token.startsWith("'''") ? token.slice(3, -3) : token.slice(1, -1);
      if (token === '~') return homedir();
      if (token === '(' || token === '[') {
        const items: Value[] = [];
        for (; !take(token === '(' ? ')' : ']'); take(',')) items.push(sum(depth + 1));
        return token === '(' ? (items[0] ?? '') : items.flat();
      }
      const named = [section, 'constants']
        .map((it) => this.entries.get(`${it}:${token}`))
        .find((it) => it && it !== entry);
      if (named === undefined) throw unreadable();
      return this.values.get(named) ?? this.evaluate(named, section, depth + 1);
    };
    const joinedPath = (depth: number): Value => {
      let value = operand(depth);
      while (take('/')) value = path.posix.join(String(value), String(operand(depth)));
      return value;
    };
    const sum = (depth: number): Value => {
      let value = joinedPath(depth);
      while (take('+')) {
        const right = joinedPath(depth);
        value = typeof value === 'string' ? value + String(right) : value.concat(right);
        if (value.length > MAX_VALUE_LENGTH) throw unreadable();
      }
      return value;
    };

    const value = sum(outerDepth);
    if (tokens.length > 0) throw unreadable();
    this.values.set(entry, value);
    return value;
  }
}
