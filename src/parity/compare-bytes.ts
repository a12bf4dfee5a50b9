import { type FileHandle, open, stat } from 'node:fs/promises';
import { Failure } from '../core/errors.js';
import { splitLines } from '../core/text.js';
import { readUserFile } from '../system/user-files.js';

export interface ByteComparison {
  readonly referenceSize: number;
  readonly candidateSize: number;
  /** Counts only the offsets that both files have. */
  readonly differing: number;
  readonly firstOffset?: number;
  /** Only line ends or the encoding differ. */
  readonly isSameText: boolean;
}

const CHUNK_BYTES = 1 << 20;
const MAX_TEXT_BYTES = 16_000_000;

/** Reads a chunk at a time, so that the files may be of any size. */
export async function compareBytes(reference: string, candidate: string, signal: AbortSignal): Promise<ByteComparison> {
  const referenceSize = (await stat(reference)).size;
  const candidateSize = (await stat(candidate)).size;
  const size = Math.min(referenceSize, candidateSize);
  const found = await withFile(reference, (a) => withFile(candidate, (b) => findDifferences(a, b, size, signal)));
  const comparison = { referenceSize, candidateSize, ...found };
  const mayBeSameText = bytesDiffer(comparison) && Math.max(referenceSize, candidateSize) <= MAX_TEXT_BYTES;
  return { ...comparison, isSameText: mayBeSameText && (await haveSameText(reference, candidate)) };
}

export function bytesDiffer({ differing, referenceSize, candidateSize }: Omit<ByteComparison, 'isSameText'>): boolean {
  return differing > 0 || referenceSize !== candidateSize;
}

async function findDifferences(
  reference: FileHandle,
  candidate: FileHandle,
  size: number,
  signal: AbortSignal,
): Promise<Pick<ByteComparison, 'differing' | 'firstOffset'>> {
  const a = Buffer.alloc(Math.min(size, CHUNK_BYTES));
  const b = Buffer.alloc(a.length);
  let differing = 0;
  let firstOffset: number | undefined;
  for (let offset = 0; offset < size;) {
    signal.throwIfAborted();
    const reads = await Promise.all([reference.read(a, 0, a.length, offset), candidate.read(b, 0, b.length, offset)]);
    const length = Math.min(...reads.map(({ bytesRead }) => bytesRead));
    if (length === 0) throw new Failure('damaged-file', 'A file shrank while it was read. Let its program end first.');
    if (a.compare(b, 0, length, 0, length) !== 0) {
      for (let at = 0; at < length; at++) {
        if (a[at] === b[at]) continue;
        differing++;
        firstOffset ??= offset + at;
      }
    }
    offset += length;
  }
  return { differing, firstOffset };
}

async function haveSameText(reference: string, candidate: string): Promise<boolean> {
  const textOf = async (file: string): Promise<string> => splitLines(await readUserFile(file)).join('\n');
  try {
    return (await textOf(reference)) === (await textOf(candidate));
  } catch (error) {
    // A binary file need not be readable as text.
    if (error instanceof Failure) return false;
    throw error;
  }
}

async function withFile<T>(file: string, work: (handle: FileHandle) => Promise<T>): Promise<T> {
  const handle = await open(file);
  try {
    return await work(handle);
  } finally {
    await handle.close();
  }
}
