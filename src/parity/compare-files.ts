import type { Context } from '../core/context.js';
import { Failure } from '../core/errors.js';
import type { ProblemId } from '../core/problem.js';
import { isFile, showPath } from '../system/files.js';
import { type ByteComparison, compareBytes } from './compare-bytes.js';
import { compareData, type DataComparison } from './compare-data.js';
import { type FilePair, refuseSamePath } from './file-pairs.js';
import { readPair } from './read-pair.js';
import type { Rulebook } from './rulebook.js';

export type FileComparison = { readonly name: string } & (
  | ({ readonly kind: 'data' } & DataComparison)
  | ({ readonly kind: 'bytes' } & ByteComparison)
  | { readonly kind: 'ignored' }
  | { readonly kind: 'not-compared'; readonly id: ProblemId; readonly reason: string }
);

/** An error in one pair is part of the result, so that the other pairs are still compared. */
export async function comparePair(pair: FilePair, rulebook: Rulebook, context: Context): Promise<FileComparison> {
  const { name, reference, candidate } = pair;
  const notCompared = (id: ProblemId, reason: string): FileComparison => ({ name, kind: 'not-compared', id, reason });
  if (rulebook.ignoresFile(name)) return { name, kind: 'ignored' };
  if (reference === undefined || candidate === undefined) {
    const side = reference === undefined ? 'candidate' : 'reference';
    const advice = 'If that is intended, ignore the file in a tolerances file.';
    return notCompared('file-on-one-side', `${name} is only in the ${side}. ${advice}`);
  }
  const irregular = [reference, candidate].find((file) => !isFile(file));
  if (irregular !== undefined) {
    return notCompared('unreadable-file', `${showPath(irregular, context)} is a broken link or not a regular file.`);
  }
  try {
    await refuseSamePath(reference, candidate, context);
    const data = await readPair(reference, candidate, context);
    if (data !== undefined) return { name, kind: 'data', ...compareData(name, ...data, rulebook) };
    const bytes = await compareBytes(reference, candidate, context.signal);
    if (bytes.referenceSize + bytes.candidateSize > 0) return { name, kind: 'bytes', ...bytes };
    const advice = 'Check that its program wrote it, or ignore the file.';
    return notCompared('empty-results', `${name} is empty on both sides. ${advice}`);
  } catch (error) {
    if (error instanceof Failure) return notCompared(error.id, error.message);
    throw error;
  }
}
