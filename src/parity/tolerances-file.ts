import { isMap, isScalar, isSeq, LineCounter, type ParsedNode, parseDocument } from 'yaml';
import { splitLines } from '../core/text.js';
import { didYouMean } from '../core/wording.js';
import type { Bound } from './bound.js';
import { excerpt, Malformed } from './readers/malformed.js';
import { readNumber } from './readers/printed-number.js';

export interface ToleranceRule {
  readonly line: number;
  /** An empty list matches everything. */
  readonly patterns: Readonly<Record<'key' | 'file' | 'device', readonly string[]>>;
  /** It is undefined in a rule that only renames. */
  readonly treatment?: Bound | 'ignore';
  /** The candidate's name for the last part of the key. */
  readonly renamedTo?: string;
}

const VERSION = 1;
const SCOPE_FIELDS = ['key', 'file', 'device'];
const RULE_FIELDS = [...SCOPE_FIELDS, 'absolute', 'relative', 'ulp', 'precision', 'text', 'ignore', 'renamed-to'];
const QUOTING = 'A pattern that starts with * or [, or holds [] inside a [list], needs quotes.';

export function parseTolerances(text: string): ToleranceRule[] {
  const lines = new LineCounter();
  // In the failsafe schema every value is text, so a key named 1.10 or no keeps its spelling.
  const options = { schema: 'failsafe', lineCounter: lines, prettyErrors: false, uniqueKeys: false };
  // Text copied from a web page has no-break spaces.
  const sourceLines = splitLines(text.replaceAll('\u00a0', ' '));
  const { contents, errors } = parseDocument(sourceLines.join('\n'), options);
  const [error] = errors;
  if (error !== undefined) {
    const { line } = lines.linePos(error.pos[0]);
    const source = sourceLines[line - 1]?.trim() ?? '';
    const advice = /[*[]/.test(source) ? ` ${QUOTING}` : '';
    throw new Malformed('bad-tolerances', line, `${excerpt(source)} is not valid YAML: ${error.message}.${advice}`);
  }

  const file = new YamlMapping(contents, lines, `"version: ${VERSION}" and "rules:"`);
  const version = file.text('version');
  if (version === undefined) throw file.errorAt('version', `Start the file with "version: ${VERSION}".`);
  if (Number(version) !== VERSION) {
    const advice = 'Use a newer release of the action, or correct the version.';
    const message = `The file has version ${version}, but this release reads version ${VERSION}.`;
    throw file.errorAt('version', `${message} ${advice}`);
  }
  file.refuseUnknownFields(['version', 'rules']);
  return file.mappings('rules', 'a rule such as "- key: psnr"').map(readRule);
}

function readRule(rule: YamlMapping): ToleranceRule {
  rule.refuseUnknownFields(RULE_FIELDS);
  const patterns = { key: rule.texts('key'), file: rule.texts('file'), device: rule.texts('device') };
  const bound = readBound(rule);
  const ignore = rule.flag('ignore');
  const renamedTo = rule.text('renamed-to');
  if (ignore && bound) throw rule.errorAt('ignore', 'This rule both ignores its keys and bounds them. Keep one.');
  if (!ignore && !bound && renamedTo === undefined) {
    const advice = 'Set absolute, relative, ulp, renamed-to, "text: true" or "ignore: true".';
    throw rule.error(`This rule does nothing. ${advice}`);
  }
  if (patterns.key.length === 0 && (renamedTo !== undefined || patterns.file.length + patterns.device.length === 0)) {
    throw rule.error('This rule names no key. Add "key:", with "*" for all keys.');
  }
  return { line: rule.line, patterns, treatment: ignore ? 'ignore' : bound, renamedTo };
}

function readBound(rule: YamlMapping): Bound | undefined {
  const [absolute, relative, count] = ['absolute', 'relative', 'ulp'].map((name) => rule.number(name));
  const precision = rule.text('precision')?.toLowerCase();
  if (rule.flag('text')) {
    if ((absolute ?? relative ?? count ?? precision) === undefined) return { text: true };
    throw rule.errorAt('text', 'This rule declares text, which no bound applies to. Keep one of the two.');
  }
  if (count === undefined) {
    if (precision !== undefined) throw rule.errorAt('precision', '"precision" goes with "ulp", which this rule lacks.');
    return absolute === undefined && relative === undefined ? undefined : { absolute, relative };
  }
  if (!Number.isInteger(count)) throw rule.errorAt('ulp', `"ulp" must be a whole number, but is ${count}.`);
  if (precision !== 'float32' && precision !== 'float64') {
    throw rule.errorAt('ulp', '"ulp" needs "precision: float32" or "precision: float64", whichever the program uses.');
  }
  return { absolute, relative, ulp: { count, precision } };
}

/** A YAML mapping whose fields are checked as they are read. */
class YamlMapping {
  readonly line: number;
  private readonly fields = new Map<string, { readonly line: number; readonly value: ParsedNode | null }>();

  constructor(
    node: ParsedNode | null,
    private readonly lines: LineCounter,
    expected: string,
  ) {
    this.line = lines.linePos(node?.range[0] ?? 0).line;
    if (!isMap(node)) throw this.error(`Expected ${expected} here.`);
    for (const { key, value } of node.items) {
      const name = String(key).trim().toLowerCase();
      const { line } = lines.linePos(key.range[0]);
      if (this.fields.has(name)) throw this.error(`"${name}" is set twice. Start each rule with a dash.`, line);
      this.fields.set(name, { line, value });
    }
  }

  refuseUnknownFields(known: readonly string[]): void {
    const unknown = [...this.fields.keys()].find((name) => !known.includes(name));
    if (unknown === undefined) return;
    const hint = didYouMean(unknown, known);
    throw this.errorAt(unknown, `There is no field ${excerpt(unknown)}.${hint} The fields are ${known.join(', ')}.`);
  }

  text(name: string): string | undefined {
    const field = this.fields.get(name);
    return field && this.textOf(field.value, name);
  }

  /** Accepts one value or a list of values. */
  texts(name: string): string[] {
    const value = this.fields.get(name)?.value;
    if (value === undefined) return [];
    return (isSeq(value) && value.items.length > 0 ? value.items : [value]).map((item) => this.textOf(item, name));
  }

  number(name: string): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const value = readNumber(text)?.value ?? NaN;
    if (value >= 0 && value < Infinity) return value;
    throw this.errorAt(name, `"${name}" must be a number, 0 or more, such as 2 or 1e-6, but is ${excerpt(text)}.`);
  }

  flag(name: string): boolean {
    const text = this.text(name) ?? 'false';
    if (/^(true|yes|false|no)$/i.test(text)) return /^(true|yes)$/i.test(text);
    throw this.errorAt(name, `"${name}" must be true or false, but is ${excerpt(text)}. The keys go in "key".`);
  }

  mappings(name: string, expected: string): YamlMapping[] {
    const value = this.fields.get(name)?.value;
    if (!isSeq(value)) throw this.errorAt(name, `Expected "${name}:" and a list below it, with ${expected}.`);
    return value.items.map((item) => new YamlMapping(item, this.lines, expected));
  }

  error(message: string, line = this.line): Malformed {
    return new Malformed('bad-tolerances', line, message);
  }

  errorAt(name: string, message: string): Malformed {
    return this.error(message, this.fields.get(name)?.line);
  }

  private textOf(node: ParsedNode | null, name: string): string {
    const text = isScalar(node) ? String(node.value).trim() : undefined;
    if (text) return text;
    throw this.errorAt(name, `"${name}" needs a plain value.${text === undefined ? ` ${QUOTING}` : ''}`);
  }
}
