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
export interface EnclosingBuild {
  readonly folder: string;
  readonly targets: readonly { readonly file: string }[];
}

interface OriginalLocations {
  readonly roots: readonly WindowsModule[];
  readonly search: readonly string[];
  readonly builds: readonly EnclosingBuild[];
}

const DISCARDABLE = 0x02000000;

/** Maps each copy of a project's DLL in `folders` to the file to stage in its place. */
export async function findOriginals(
  folders: readonly string[],
  locations: OriginalLocations,
  finder: ModuleFinder,
): Promise<Map<string, string>> {
  const records = new Map<string, StagingRecord>();
  for (const folder of new Set([...folders, ...locations.search]))
    records.set(folder, await StagingRecord.read(folder));
  const isListed = (folder: string, name: string): boolean =>
    records.get(folder)?.lists(path.join(folder, name)) === true;
  const project = locations.roots.map(({ file }) => path.dirname(file));

  const originals = new Map<string, string>();
  for (const [folder, record] of records) {
    // A program that is itself a copy was built with the DLLs beside it, and not with the current ones.
    const isSnapshot = locations.roots.some(({ isProgram, file }) => isProgram && record.lists(file));
    for (const file of pathsIn(folder).filter(isProjectDll)) {
      const name = path.basename(file);
      const source = await record.sourceOf(file);
      const built = findBuiltOriginal(file, locations.builds);
      let original = built;
      if (source === undefined) {
        if (built === undefined || finder.find(name, [folder]) === undefined || codeDigest(file) === codeDigest(built))
          continue;
      } else if (built === undefined && !isSnapshot) {
        const named = [...project.filter((own) => isSamePath(own, path.dirname(source))), ...locations.search];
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

/** Returns the only target of this name in the build that contains `file`, unless that target is `file` itself. */
function findBuiltOriginal(file: string, builds: readonly EnclosingBuild[]): string | undefined {
  const name = path.basename(file).toLowerCase();
  const sameNameTargets = builds
    .filter(({ folder }) => isInside(file, folder))
    .flatMap(({ targets }) => targets.map((target) => target.file))
    .filter((target) => path.basename(target).toLowerCase() === name);
  const [only, ...others] = new Set(sameNameTargets);
  return only !== undefined && others.length === 0 && !isSamePath(only, file) && isFile(only) ? only : undefined;
}

/** Hashes only the loaded sections, which stay the same when a file is signed, stripped or stamped with a version. */
function codeDigest(file: string): string {
  return Bytes.withFile(file, (bytes) => {
    const loaded = new PeFile(bytes).sections.filter(
      ({ name, characteristics }) => name !== '.rsrc' && (characteristics & DISCARDABLE) === 0,
    );
    return digest(loaded.map(({ content }) => content.read()));
  });
}
