import { readdirSync } from 'node:fs';
import path from 'node:path';
import { Failure } from '../../core/errors.js';
import { isFile, isFolder, isInside, isSamePath } from '../../system/files.js';
import { pathsIn } from '../../system/folders.js';
import { isWindowsDll } from '../dll-names.js';
import { hasModuleName, readWindowsModule, type WindowsModule } from '../modules.js';

/** A program or DLL that the user named. */
export interface Root extends WindowsModule {
  /** The folder of the program that loads it, if that is not its own. */
  readonly home?: string;
}

/** A folder to fill, and the user's programs and DLLs that must start from it. */
export interface Destination {
  readonly folder: string;
  readonly roots: readonly WindowsModule[];
  /** The roots that are already where they belong. */
  readonly placed: ReadonlySet<WindowsModule>;
}

/** Where build systems keep the programs that they try the compiler with. A pattern with ** finds them too. */
const COMPILER_CHECKS = /[\\/](CMakeFiles|meson-private)[\\/]/;

export function readRoots(paths: readonly string[]): Root[] {
  const homes = new Map(paths.flatMap((given) => (isFolder(given) ? binariesOf(given) : [[given, undefined]])));
  const own = [...homes.keys()].filter((file) => !isWindowsDll(path.basename(file)) && !COMPILER_CHECKS.test(file));
  if (own.length === 0) {
    throw new Failure(
      `"path" names only DLLs of Windows or a build system's compiler checks, which are never staged. Name your program.`,
    );
  }
  return own.map((file) => ({ ...readWindowsModule(file), home: homes.get(file) }));
}

/** Those directly in a folder. With none, it is an install prefix: all below its `bin` and `lib`. */
function binariesOf(folder: string): [file: string, home: string | undefined][] {
  const isBinary = (file: string): boolean => hasModuleName(file) && isFile(file);
  const direct = pathsIn(folder).filter(isBinary);
  if (direct.length > 0) return direct.map((file) => [file, undefined]);

  const parts = pathsIn(folder).filter((part) => /^(bin|lib)$/i.test(path.basename(part)) && isFolder(part));
  const installed = parts
    .flatMap((part) => readdirSync(part, { recursive: true, encoding: 'utf8' }).map((name) => path.join(part, name)))
    .filter(isBinary)
    .sort();
  const bin = parts.find((part) => /bin$/i.test(part) && installed.some((file) => path.dirname(file) === part));
  if (installed.length > 0) return installed.map((file) => [file, /\.exe$/i.test(file) ? undefined : bin]);
  throw new Failure(
    `${folder} holds no Windows program or DLL, nor do its bin and lib. Name the folder that does, or use a pattern ` +
      'such as **/*.exe. Linux builds cannot be staged.',
  );
}

/** Without `folders`, each root's own folder is filled. A root that is in none of them goes into all. */
export function planDestinations(roots: readonly Root[], folders: readonly string[]): Destination[] {
  const inPlace = folders.length === 0;
  const homeOf = ({ file, home }: Root): string => home ?? path.dirname(file);
  const targets = [...new Set(inPlace ? roots.map(homeOf) : folders)];
  const isIn = (root: Root, folder: string): boolean => {
    // A plug-in may be in a sub-folder, since Windows looks for its imports beside the program.
    const mayBeDeeper = !inPlace && !root.isProgram;
    return isSamePath(homeOf(root), folder) || (mayBeDeeper && isInside(path.dirname(root.file), folder));
  };
  const placed = new Set(roots.filter((root) => inPlace || targets.some((folder) => isIn(root, folder))));
  return targets.map((folder) => {
    if (isFile(folder)) throw new Failure(`${folder} is a file. Name only folders in "to".`);
    const own = roots.filter((root) => !placed.has(root) || isIn(root, folder));
    return { folder, roots: own.length > 0 ? own : roots, placed };
  });
}
