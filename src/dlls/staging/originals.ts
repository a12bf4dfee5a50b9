// Windows loads the DLL beside a program first, so a copy there hides its rebuilt original.
import path from 'node:path';
import { Bytes } from '../../binary/bytes.js';
import { PeFile } from '../../binary/pe.js';
import { isFile, isInside, isSamePath } from '../../system/files.js';
import { pathsIn } from '../../system/folders.js';
import { digest } from '../../system/hashes.js';
import { isRuntime } from '../dll-names.js';
import { hasModuleName, type ModuleFinder, type WindowsModule } from '../modules.js';
import { StagingRecord } from './record.js';

/** A Meson or CMake build directory. */
export interface Build {
  readonly folder: string;
  readonly targets: readonly { readonly file: string }[];
}

interface Places {
  readonly roots: readonly WindowsModule[];
  readonly search: readonly string[];
  readonly builds: readonly Build[];
}

const DISCARDABLE = 0x02000000;

/** For each copy of a project's DLL in `folders`, the file to take in its place. */
export async function findOriginals(
  folders: readonly string[],
  places: Places,
  finder: ModuleFinder,
): Promise<Map<string, string>> {
  const records = new Map<string, StagingRecord>();
  for (const folder of new Set([...folders, ...places.search])) records.set(folder, await StagingRecord.read(folder));
  const isListed = (folder: string, name: string): boolean =>
    records.get(folder)?.lists(path.join(folder, name)) === true;
  const project = places.roots.map(({ file }) => path.dirname(file));

  const originals = new Map<string, string>();
  for (const [folder, record] of records) {
    // A program that is itself a copy was built with the DLLs beside it, and not with today's.
    const isSnapshot = places.roots.some(({ isProgram, file }) => isProgram && record.lists(file));
    for (const file of pathsIn(folder).filter(isProjectDll)) {
      const name = path.basename(file);
      const [source, built] = [await record.sourceOf(file), builtNamesake(file, places.builds)];
      let original = built;
      if (source === undefined) {
        if (built === undefined || finder.find(name, [folder]) === undefined || codeOf(file) === codeOf(built))
          continue;
      } else if (built === undefined && !isSnapshot) {
        const named = [...project.filter((own) => isSamePath(own, path.dirname(source))), ...places.search];
        const candidates = [...named.filter((other) => !isListed(other, name)), path.dirname(source)];
        original = finder.find(name, candidates, finder.read(file).machine)?.file;
      }
      if (original !== undefined) originals.set(file, original);
    }
  }
  return originals;
}

export function isProjectDll(file: string): boolean {
  return hasModuleName(file) && !/\.exe$/i.test(file) && !isRuntime(path.basename(file));
}

/** The one target of this name in the build that `file` lies in, unless that is `file`. */
function builtNamesake(file: string, builds: readonly Build[]): string | undefined {
  const name = path.basename(file).toLowerCase();
  const namesakes = builds
    .filter(({ folder }) => isInside(file, folder))
    .flatMap(({ targets }) => targets.map((target) => target.file))
    .filter((target) => path.basename(target).toLowerCase() === name);
  const [only, ...others] = new Set(namesakes);
  return only !== undefined && others.length === 0 && !isSamePath(only, file) && isFile(only) ? only : undefined;
}

/** Signing, stripping and stamping a version change a file, but none of what it runs. */
function codeOf(file: string): string {
  return Bytes.withFile(file, (bytes) => {
    const loaded = new PeFile(bytes).sections.filter(
      ({ name, characteristics }) => name !== '.rsrc' && (characteristics & DISCARDABLE) === 0,
    );
    return digest(loaded.map(({ content }) => content.read()));
  });
}
