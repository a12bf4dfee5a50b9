import { readdirSync } from 'node:fs';
import { statfs } from 'node:fs/promises';
import path from 'node:path';
import { Failure } from '../core/errors.js';
import { compareVersions } from '../core/version.js';
import { formatBytes } from '../core/wording.js';
import { isFolder } from './files.js';

/** Returns the sorted names in a folder, or none if it is missing or unreadable, as entries of PATH often are. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

export function pathsIn(folder: string): string[] {
  return namesIn(folder).map((name) => path.join(folder, name));
}

/** Throws if the folder cannot be read, because it must not be mistaken for an empty one that we may overwrite. */
export function isEmptyOrAbsent(folder: string): boolean {
  return !isFolder(folder) || readdirSync(folder).length === 0;
}

/** Returns the subfolders that are named after a version, newest first. */
export function versionFoldersIn(parent: string): string[] {
  return namesIn(parent)
    .filter((name) => /^\d+(\.\d+)*$/.test(name))
    .sort((a, b) => compareVersions(b, a))
    .map((name) => path.join(parent, name))
    .filter(isFolder);
}

/** Looks up names on any system as Windows does, ignoring letter case. Each folder is listed once. */
export class CaseInsensitiveFolders {
  private readonly listings = new Map<string, ReadonlyMap<string, string>>();

  constructor(private readonly list: (folder: string) => string[] = namesIn) {}

  lowerCaseNames(folder: string): string[] {
    return [...this.listing(folder).keys()];
  }

  /** Returns the path of the entry as it is spelled on disk. */
  entry(folder: string, name: string): string | undefined {
    return this.listing(folder).get(name.toLowerCase());
  }

  private listing(folder: string): ReadonlyMap<string, string> {
    const listing =
      this.listings.get(folder) ??
      new Map(this.list(folder).map((name) => [name.toLowerCase(), path.join(folder, name)]));
    this.listings.set(folder, listing);
    return listing;
  }
}

/** Fails unless the disk of `folder`, which need not exist yet, has room for `bytes`. */
export async function ensureFreeSpace(folder: string, bytes: number): Promise<void> {
  let existing = folder;
  while (!isFolder(existing) && path.dirname(existing) !== existing) existing = path.dirname(existing);
  const { bavail, bsize } = await statfs(existing);
  if (bavail * bsize >= bytes) return;
  const shortage = `${folder} needs ${formatBytes(bytes)}, but its disk has ${formatBytes(bavail * bsize)} free.`;
  throw new Failure('not-enough-disk-space', `${shortage} Free some space, or use a larger runner.`);
}
