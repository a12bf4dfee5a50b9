// The runtime keeps one table of images for a whole process, so a program's meet those of the libraries that it loads.
import path from 'node:path';
import { groupBy } from '../../core/collections.js';
import { walkImports } from '../../dlls/modules.js';
import { imagesOf, type ScannedFile, type ScannedImage } from '../scan/scanner.js';

/** A file, then the shared libraries that are loaded with it. */
export type Process = readonly ScannedFile[];

export interface HeldImage {
  readonly file: ScannedFile;
  readonly image: ScannedImage;
}

/**
 * One for each linked file, and for each object or static library that was named by itself. A build's libraries are
 * judged in its programs. A shared library is looked for among all the files, as a build keeps it in any folder.
 */
export function processesOf(files: readonly ScannedFile[], named: ReadonlySet<string>): Process[] {
  const linked = files.filter(({ kind }) => kind === 'linked');
  const byName = groupBy(linked, ({ file }) => path.basename(file).toLowerCase());
  const locate = (library: string, importer: ScannedFile): ScannedFile | undefined => {
    const candidates = byName.get(path.basename(library).toLowerCase()) ?? [];
    const beside = candidates.find(({ file }) => path.dirname(file) === path.dirname(importer.file));
    return beside ?? (candidates.length === 1 ? candidates[0] : undefined);
  };
  return files
    .filter(({ kind, name }) => kind === 'linked' || named.has(name))
    .map((file) => walkImports([file], ({ parts }) => parts.flatMap(({ loads }) => loads), locate));
}

export function imagesIn(process: Process): HeldImage[] {
  return process.flatMap((file) => imagesOf(file).map((image) => ({ file, image })));
}

/** Images compete for a device only if they are for the same target. */
export function targetOf({ target, onlyFor }: ScannedImage): string {
  return onlyFor ?? target;
}
