import path from 'node:path';
import type { Context } from '../core/context.js';
import { Failure } from '../core/errors.js';
import { warning } from '../core/problem.js';
import { listSome } from '../core/wording.js';
import { showPath } from '../system/files.js';
import { readUserFile } from '../system/user-files.js';
import { type DataFile, DataObject, isList } from './readers/data-tree.js';
import { readJson } from './readers/lenient-json.js';
import { withFileName } from './readers/malformed.js';
import { Table } from './readers/table.js';
import { readXml, type XmlFile } from './readers/xml.js';

type ParsedFile = DataFile | XmlFile | Table;
type FileParser = (text: string) => ParsedFile;

const MAX_DATA_BYTES = 256_000_000;
const USE_ONE_FORMAT = 'Make both runs write the same format.';
const READERS: Readonly<Record<string, FileParser>> = {
  '.json': (text) => readJson(text, 'document'),
  '.jsonl': (text) => readJson(text, 'lines'),
  '.ndjson': (text) => readJson(text, 'lines'),
  '.csv': (text) => new Table(text),
  '.tsv': (text) => new Table(text, '\t'),
  '.xml': readXml,
};
export const DATA_EXTENSIONS = Object.keys(READERS).join(', ');

/** Returns undefined for files that are compared byte for byte. */
export async function readPair(
  reference: string,
  candidate: string,
  context: Context,
): Promise<[DataFile, DataFile] | undefined> {
  const readReference = READERS[path.extname(reference).toLowerCase()];
  const readCandidate = READERS[path.extname(candidate).toLowerCase()];
  if (readReference === undefined || readCandidate === undefined) {
    const only = readReference ?? readCandidate;
    // A pair such as scores.xml and scores.xml.expected is compared as bytes.
    if (only === undefined || only === readXml) return undefined;
    const other = showPath(readReference ? candidate : reference, context);
    const advice = `Give ${other} one of the endings ${DATA_EXTENSIONS}.`;
    throw new Failure('formats-differ', `Only one side can be read as numbers. ${advice}`);
  }
  if ((readReference === readXml) !== (readCandidate === readXml)) {
    throw new Failure('formats-differ', `XML can only be compared with XML, since its keys differ. ${USE_ONE_FORMAT}`);
  }
  const a = await parseFile(reference, readReference, context);
  const b = await parseFile(candidate, readCandidate, context);
  const pair: [DataFile, DataFile] = [dataOf(reference, a, b, context), dataOf(candidate, b, a, context)];
  refuseHiddenDifference(a, b, showPath(candidate, context));
  return pair;
}

async function parseFile(file: string, parse: FileParser, context: Context): Promise<ParsedFile> {
  const text = await readUserFile(file, MAX_DATA_BYTES);
  return withFileName(file, context, () => parse(text));
}

function dataOf(file: string, own: ParsedFile, other: ParsedFile, context: Context): DataFile {
  const partner = other instanceof Table ? other : undefined;
  const data = own instanceof Table ? withFileName(file, context, () => own.read(partner)) : own;
  const { root } = data;
  const name = showPath(file, context);
  if (root instanceof DataObject ? root.names.length === 0 : isList(root) && root.length === 0) {
    throw new Failure('no-values', `${name} holds no values. Check that its program ran to the end.`);
  }
  const titleLines = own instanceof Table ? own.titleLines : [];
  if (titleLines.length > 0) {
    const lines = `${titleLines.length === 1 ? 'line' : 'lines'} ${listSome(titleLines.map(String))}`;
    context.report(warning('title-not-compared', `The title above the table in ${name} (${lines}) is not compared.`));
  }
  return data;
}

/** The readers drop the root's tag and empty rows, so a difference in those would go unnoticed. */
function refuseHiddenDifference(a: ParsedFile, b: ParsedFile, name: string): void {
  if ('rootName' in a && 'rootName' in b && a.rootName.toLowerCase() !== b.rootName.toLowerCase()) {
    const message = `${name} holds <${b.rootName}>, but the reference holds <${a.rootName}>.`;
    throw new Failure('formats-differ', `${message} ${USE_ONE_FORMAT}`);
  }
  // If the counts of empty rows differ, a missing value already shows as a different count of records.
  if (!(a instanceof Table && b instanceof Table) || a.emptyRows.count !== b.emptyRows.count) return;
  if (a.emptyRows.places === b.emptyRows.places) return;
  throw new Failure(
    'empty-rows-differ',
    `${name} has empty rows in other places than the reference (the first on line ${b.emptyRows.firstLine ?? 0}, ` +
      `and in the reference on line ${a.emptyRows.firstLine ?? 0}), so other values may be missing. ` +
      'Write nan for a missing value, and remove the rows that mean nothing.',
  );
}
