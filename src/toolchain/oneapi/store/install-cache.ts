// An install in GitHub's cache. It is two entries, restored side by side, since tar and zstd use one core for each.
import type { Context } from '../../../core/context.js';
import { restoreFolder, restorePaths, savePaths } from '../../../system/cache.js';
import { escapeGlob } from '../../../system/globs.js';

export interface CachedInstall {
  readonly root: string;
  /** A glob for the folder of the compiler's programs, from the root. It holds about half of the bytes. */
  readonly programs: string;
}

/** Restores the newest entries under `prefix`, and says whether there was any. One of the two may have been evicted. */
export async function restoreInstall(install: CachedInstall, prefix: string, context: Context): Promise<boolean> {
  const hits = await Promise.all(halvesOf(install).map((globs) => restorePaths(globs, [prefix, prefix], context)));
  if (hits.some((key) => key !== undefined)) return true;
  // Release 1.0.0 saved one entry.
  return (await restoreFolder(install.root, [prefix, prefix], context)) !== undefined;
}

export async function saveInstall(install: CachedInstall, key: string, context: Context): Promise<void> {
  await Promise.all(halvesOf(install).map((globs, index) => savePaths(globs, `${key}-part${index + 1}`, context)));
}

function halvesOf({ root, programs }: CachedInstall): string[][] {
  let folder = escapeGlob(root);
  const rest: string[] = [];
  // tar takes a folder whole, so the rest is all that lies beside the way down to the programs.
  for (const name of programs.split('/')) {
    rest.push(`${folder}/*`, `!${folder}/${name}/`);
    folder += `/${name}`;
  }
  return [[folder], rest];
}
