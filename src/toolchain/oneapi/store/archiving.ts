// Prepares an install's links for an archive, and repairs them after it is restored.
import { link, lstat, realpath, symlink } from 'node:fs/promises';
import path from 'node:path';
import { groupBy } from '../../../core/collections.js';
import type { Context } from '../../../core/context.js';
import { messageOf } from '../../../core/errors.js';
import { warning } from '../../../core/problem.js';
import { createAtomically, isFolder, removePath } from '../../../system/files.js';
import { isEmptyOrAbsent, pathsIn, versionFoldersIn } from '../../../system/folders.js';
import { hashFile } from '../../../system/hashes.js';
import { filesIn } from './install-manifest.js';

const MIN_DUPLICATE_BYTES = 8_000_000;

export async function useHardLinks(root: string, platform: NodeJS.Platform): Promise<void> {
  // tar on Windows cannot restore a symbolic link before its target, so a restored install would lack some links.
  const links = platform === 'win32' ? filesIn(root).filter(({ isLink }) => isLink) : [];
  for (const { file } of links) await makeHardLink(file, await realpath(file));
  await hardLinkDuplicates(root);
}

/** On a file system without hard links, the file stays as it is. */
function makeHardLink(file: string, original: string): Promise<void> {
  return createAtomically(file, (temporary) => link(original, temporary)).catch(() => undefined);
}

/** Clang and the JIT library are each installed under two names. An archive stores a hard-linked file only once. */
async function hardLinkDuplicates(root: string): Promise<void> {
  const large = filesIn(root).filter(({ size, isLink }) => size >= MIN_DUPLICATE_BYTES && !isLink);
  const originals = new Map<string, string>();
  const sameSize = [...groupBy(large, ({ size }) => size).values()].filter((group) => group.length > 1);
  for (const { file } of sameSize.flat()) {
    const hash = await hashFile(file);
    const original = originals.get(hash);
    if (original === undefined) originals.set(hash, file);
    else await makeHardLink(file, original);
  }
}

/** Call this before archiving, because tar reports an error for a link that it cannot restore. */
export async function removeLatestLinks(root: string): Promise<void> {
  for (const latest of pathsIn(root).map((component) => path.join(component, 'latest'))) {
    if (isFolder(latest) && (await lstat(latest)).isSymbolicLink()) await removePath(latest);
  }
}

/** Archives lose the link `<component>/latest`, through which setvars and CMake projects find the libraries. */
export async function restoreLatestLinks(root: string, { report }: Pick<Context, 'report'>): Promise<void> {
  for (const component of pathsIn(root)) {
    const [newest] = versionFoldersIn(component);
    const latest = path.join(component, 'latest');
    if (newest === undefined || !isEmptyOrAbsent(latest)) continue;
    try {
      await removePath(latest);
      // Unlike a symbolic link, a junction needs no privilege. Linux ignores the type.
      await symlink(newest, latest, 'junction');
    } catch (error) {
      const message = `${latest} could not be made again, so use ${newest} instead: ${messageOf(error)}`;
      report(warning('latest-link-missing', message));
    }
  }
}
