import path from 'node:path';
import { groupBy } from '../core/collections.js';

/**
 * Returns the folders that hold a build's DLLs. Folders whose DLLs share a name are left out, since a program could
 * have been linked with either.
 */
export function foldersOfOwnDlls(targets: readonly { readonly file: string }[]): string[] {
  const dlls = targets.map(({ file }) => file).filter((file) => /\.dll$/i.test(file));
  const byName = groupBy(dlls, (file) => path.basename(file).toLowerCase());
  const sameNameDlls = [...byName.values()].filter((files) => files.length > 1).flat();
  const ambiguous = new Set(sameNameDlls.map((file) => path.dirname(file)));
  return [...new Set(dlls.map((file) => path.dirname(file)))].filter((folder) => !ambiguous.has(folder));
}
