// Keeps an install in GitHub's cache as two entries. They are restored in parallel, since each uses only one core.
import type { Context } from '../../../core/context.js';
import { restorePaths, savePaths } from '../../../system/cache.js';
import { escapeGlob } from '../../../system/globs.js';

export interface CachedInstall {
  readonly root: string;
  /** A glob for the folder of the compiler's programs, relative to the root. It has about half of the bytes. */
  readonly programs: string;
}

/** Restores the newest entries under `prefix`. Returns true if either was found, though the other may be evicted. */
export async function restoreInstall(install: CachedInstall, prefix: string, context: Context): Promise<boolean> {
  const hits = await Promise.all(halvesOf(install).map((globs) => restorePaths(globs, [prefix, prefix], context)));
  return hits.some((key) => key !== undefined);
}

export async function saveInstall(install: CachedInstall, key: string, context: Context): Promise<void> {
  await Promise.all(halvesOf(install).map((globs, index) => savePaths(globs, `${key}-part${index + 1}`, context)));
}

function halvesOf({ root, programs }: CachedInstall): string[][] {
  let folder = escapeGlob(root);
  const rest: string[] = [];
  // tar takes a folder whole, so the rest is listed as the siblings of each folder on the path to the programs.
  for (const name of programs.split('/')) {
    rest.push(`${folder}/*`, `!${folder}/${name}/`);
    folder += `/${name}`;
  }
  return [[folder], rest];
}
