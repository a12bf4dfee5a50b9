// A cache knows the headers that a source has read, but not the places where the compiler looked first and found none.
// A file that appears in such a place hides the header, and every cached object that read it is stale.
// So we record each file that a known header's name leads to, in any folder that is searched, and watch for new ones.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { valuesIn } from '../../compiler/options.js';
import { groupBy } from '../../core/collections.js';
import { isFile, isInside } from '../../system/files.js';
import { namesIn } from '../../system/folders.js';

/** The names that a list of headers does not show: those that are only asked about, and those that lead upwards. */
const UNLISTED_NAME = /__has_include(?:_next)?\s*\(\s*[<"]([^>"\n]+)|#\s*include\s*[<"](\.\.[^>"\n]+)/g;

/** A path within the build directory is relative to it, since the next build may have another. */
export interface HeaderSearch {
  readonly folders: readonly string[];
  /** As an #include may spell them. */
  readonly names: readonly string[];
  /** The names under `__has_include`, for which the loss of a file matters too. */
  readonly asked: readonly string[];
  readonly found: readonly string[];
}

export const NO_SEARCH: HeaderSearch = { folders: [], names: [], asked: [], found: [] };

/** The folders that a command adds to the search for headers. */
export function includeFolders(args: readonly string[]): string[] {
  return valuesIn(args, 'include-folder');
}

/** Adds the sources and headers that a build has read, and the folders that it searched. */
export function extendSearch(
  search: HeaderSearch,
  added: { readonly files: readonly string[]; readonly folders: readonly string[] },
  buildDir: string,
): HeaderSearch {
  const resolve = (file: string): string => path.resolve(buildDir, file);
  const files = [...new Set(added.files.map(resolve))].filter(isFile);
  // A name in quotes is first looked for beside the file that has it.
  const folders = new Set(
    [...search.folders, ...added.folders, ...files.map((file) => path.dirname(file))].map(resolve),
  );
  const lowerCased = new Set([...folders].map((folder) => folder.toLowerCase()));
  const [names, asked] = [new Set(search.names), new Set(search.asked)];
  for (const file of files) {
    for (const folder of ancestorsOf(file).filter((it) => lowerCased.has(it.toLowerCase()))) {
      names.add(path.relative(folder, file));
    }
    for (const [, optional, upwards = ''] of readFileSync(file, 'latin1').matchAll(UNLISTED_NAME)) {
      const name = path.normalize(Buffer.from(optional ?? upwards, 'latin1').toString());
      names.add(name);
      if (optional !== undefined) asked.add(name);
    }
  }
  const extended = { folders: [...folders].map((it) => portable(it, buildDir)), names: [...names], asked: [...asked] };
  return { ...extended, found: [...new Set(filesNamed(extended.names, extended.folders, buildDir))] };
}

/** A file that may hide a header, or change the answer of `__has_include`. */
export function findNewHeader({ folders, names, found }: HeaderSearch, buildDir: string): string | undefined {
  const known = new Set(found);
  return filesNamed(names, folders, buildDir).find((file) => !known.has(file));
}

/** Before a build, the headers that it generates would count. */
export function findLostHeader({ folders, asked, found }: HeaderSearch, buildDir: string): string | undefined {
  const known = new Set(found);
  const places = folders.flatMap((folder) =>
    asked.map((name) => portable(path.resolve(buildDir, folder, name), buildDir)),
  );
  return places.find((file) => known.has(file) && !isFile(path.resolve(buildDir, file)));
}

/** Each folder is listed once, which spares a look for nearly every name in it. */
function filesNamed(names: readonly string[], folders: readonly string[], buildDir: string): string[] {
  const byStart = groupBy(names, (name) => name.split(path.sep)[0]?.toLowerCase());
  return folders.flatMap((relative) => {
    const folder = path.resolve(buildDir, relative);
    const candidates = ['..', ...namesIn(folder)].flatMap((entry) => byStart.get(entry.toLowerCase()) ?? []);
    return candidates
      .map((name) => path.join(folder, name))
      .filter(isFile)
      .map((file) => portable(file, buildDir));
  });
}

function ancestorsOf(file: string): string[] {
  const parent = path.dirname(file);
  return parent === file ? [] : [parent, ...ancestorsOf(parent)];
}

function portable(file: string, buildDir: string): string {
  return isInside(file, buildDir) ? path.relative(buildDir, file) : file;
}
