// Test.xml, which `ctest -T Test` writes. Unlike ctest's JUnit file it has exit codes, and tells a skip from a fault.
import { createReadStream } from 'node:fs';
import path from 'node:path';
import sax from 'sax';
import { splitLines } from '../../core/text.js';
import { isFile, readTextFile, statOf } from '../../system/files.js';
import { OutputBuffer } from '../../testing/output.js';

/** One `<Test>`. */
export interface TestEntry {
  readonly name: string;
  /** passed, failed or notrun */
  readonly status: string;
  readonly commandLine?: string;
  /** By name, such as "Exit Value" and "Completion Status". */
  readonly measurements: ReadonlyMap<string, string>;
  /** Standard output and standard error together. */
  readonly output?: string;
}

/**
 * Returns the latest results file of a build directory. All runs on one day use the same name, but `identity` changes
 * when the file is replaced or rewritten.
 */
export async function findResultsFile(folder: string): Promise<{ file: string; identity: string } | undefined> {
  const tagFile = path.join(folder, 'Testing', 'TAG');
  if (!isFile(tagFile)) return undefined;
  const [tag = ''] = splitLines(await readTextFile(tagFile));
  const file = path.join(folder, 'Testing', tag, 'Test.xml');
  const stats = statOf(file);
  return stats && { file, identity: `${tag} ${stats.ino} ${stats.mtimeMs}` };
}

/** Reads the file in bounded memory. A huge output keeps only its end and its `notable` lines. */
export async function* readResults(file: string, notable: readonly RegExp[]): AsyncGenerator<TestEntry> {
  const finished: TestEntry[] = [];
  const parser = sax.parser(true);
  const open: string[] = [];
  let test: { status: string; fields: Map<string, string>; output: OutputBuffer } | undefined;
  let field: string | undefined;

  parser.onopentag = (tag) => {
    const { name, attributes } = tag as sax.Tag;
    open.push(name);
    if (name === 'Test' && attributes.Status !== undefined) {
      test = { status: attributes.Status, fields: new Map(), output: new OutputBuffer(notable) };
    }
    if (name !== 'Value') field = name === 'NamedMeasurement' ? attributes.name : name;
    // A test can print measurements of its own, under any name. They come after ctest's.
    if (name !== 'Value' && field !== undefined && test?.fields.has(field)) field = undefined;
  };
  parser.ontext = (text) => {
    if (test === undefined || field === undefined || !/^(Value|Name|FullCommandLine)$/.test(open.at(-1) ?? '')) return;
    if (field === 'Measurement') test.output.add(text);
    else test.fields.set(field, (test.fields.get(field) ?? '') + text);
  };
  parser.onclosetag = () => {
    if (open.pop() !== 'Test' || test === undefined) return;
    const { status, fields, output } = test;
    const name = fields.get('Name') ?? '';
    const commandLine = fields.get('FullCommandLine');
    finished.push({ name, status, commandLine, measurements: fields, output: withoutMarks(output.text()) });
    test = undefined;
  };
  // The entries that a damaged file lacks are reported as missing results.
  parser.onerror = () => parser.resume();

  for await (const chunk of createReadStream(file, 'utf8')) {
    parser.write(chunk as string);
    yield* finished.splice(0);
  }
}

/** ctest spells out the characters that XML cannot hold, such as the one that starts a colour code. */
function withoutMarks(output: string): string {
  return output.replace(/\[NON-(XML-CHAR|UTF-8-BYTE)-0x([\dA-F]+)\]/g, (_, kind: string, code: string) =>
    kind === 'XML-CHAR' ? String.fromCharCode(Number.parseInt(code, 16)) : '\ufffd',
  );
}
