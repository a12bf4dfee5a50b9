import { readdir, realpath } from 'node:fs/promises';
import path from 'node:path';
import type { Context } from '../core/context.js';
import { Failure } from '../core/errors.js';
import { isFile, isFolder, showPath } from '../system/files.js';
import { pairNames } from './pair-names.js';

export interface FilePair {
  /** The path within the folders, or the candidate's own name. */
  readonly name: string;
  /** A path is undefined on the side that lacks the file. */
  readonly reference?: string;
  readonly candidate?: string;
}

/** Two files are one pair. The files of two folders are paired by their paths. */
export async function pairFiles(reference: string, candidate: string, context: Context): Promise<FilePair[]> {
  const referenceKind = kindOf(reference, 'reference', context);
  const candidateKind = kindOf(candidate, 'candidate', context);
  if (referenceKind !== candidateKind) {
    const message = `The reference is a ${referenceKind}, but the candidate is a ${candidateKind}.`;
    throw new Failure('formats-differ', `${message} Compare two files or two folders.`);
  }
  await refuseSamePath(reference, candidate, context);
  if (referenceKind === 'file') return [{ name: path.basename(candidate), reference, candidate }];

  const referenceFiles = await listFiles(reference);
  const candidateFiles = await listFiles(candidate);
  return pairNames(referenceFiles, candidateFiles, (name, left, right) => ({
    name,
    reference: left < 0 ? undefined : path.join(reference, name),
    candidate: right < 0 ? undefined : path.join(candidate, candidateFiles[right] ?? name),
  }));
}

/** A file always agrees with itself, so such a check could never fail. */
export async function refuseSamePath(reference: string, candidate: string, context: Context): Promise<void> {
  const real = await realpath(reference);
  if (real !== (await realpath(candidate))) return;
  const message = `The reference and the candidate are both ${showPath(real, context)}.`;
  throw new Failure('compared-with-itself', `${message} Write each run's results to its own place.`);
}

function kindOf(file: string, side: string, context: Context): 'file' | 'folder' {
  if (isFile(file)) return 'file';
  if (isFolder(file)) return 'folder';
  const message = `The ${side}, ${showPath(file, context)}, is not a file or folder.`;
  throw new Failure('unreadable-file', `${message} Check the path, and that an earlier step wrote it.`);
}

/** Returns sorted paths with forward slashes. It follows links, unless they form a loop. */
async function listFiles(folder: string, ancestors: readonly string[] = []): Promise<string[]> {
  const real = await realpath(folder);
  if (ancestors.includes(real)) return [];
  const lists: string[][] = [];
  for (const name of (await readdir(folder)).sort()) {
    const entry = path.join(folder, name);
    lists.push(
      isFolder(entry) ? (await listFiles(entry, [...ancestors, real])).map((file) => `${name}/${file}`) : [name],
    );
  }
  return lists.flat();
}
