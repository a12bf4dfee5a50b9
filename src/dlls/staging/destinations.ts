import { readdirSync } from 'node:fs';
import path from 'node:path';
import { Failure } from '../../core/errors.js';
import { isFile, isFolder, isInside, isSamePath } from '../../system/files.js';
import { pathsIn } from '../../system/folders.js';
import { isWindowsDll } from '../dll-names.js';
import { hasModuleName, readWindowsModule, type WindowsModule } from '../modules.js';

/** A program or DLL that the user named. */
interface NamedBinary extends WindowsModule {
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

/** Matches the folders where build systems keep their compiler checks, which a pattern with ** finds too. */
const COMPILER_CHECKS = /[\\/](CMakeFiles|meson-private)[\\/]/;

export function readRoots(paths: readonly string[]): NamedBinary[] {
  const homes = new Map(paths.flatMap((given) => (isFolder(given) ? binariesOf(given) : [[given, undefined]])));
  const own = [...homes.keys()].filter((file) => !isWindowsDll(path.basename(file)) && !COMPILER_CHECKS.test(file));
  if (own.length === 0) {
    const message = `"path" names only DLLs of Windows or a build system's compiler checks, which are never staged.`;
    throw new Failure('no-binaries', `${message} Name your program.`);
  }
  return own.map((file) => ({ ...readWindowsModule(file), home: homes.get(file) }));
}

/** Returns a folder's own binaries. A folder with none is an install prefix, whose `bin` and `lib` are searched. */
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
    'no-binaries',
    `${folder} holds no Windows program or DLL, nor do its bin and lib. Name the folder that does, or use a pattern ` +
      'such as **/*.exe. Linux builds cannot be staged.',
  );
}

/** Without `folders`, each root's own folder is filled. A root that is in none of them goes into all. */
export function planDestinations(roots: readonly NamedBinary[], folders: readonly string[]): Destination[] {
  const inPlace = folders.length === 0;
  const homeOf = ({ file, home }: NamedBinary): string => home ?? path.dirname(file);
  const targets = [...new Set(inPlace ? roots.map(homeOf) : folders)];
  const isIn = (root: NamedBinary, folder: string): boolean => {
    // A plug-in may be in a sub-folder, since Windows looks for its imports beside the program.
    const mayBeDeeper = !inPlace && !root.isProgram;
    return isSamePath(homeOf(root), folder) || (mayBeDeeper && isInside(path.dirname(root.file), folder));
  };
  const placed = new Set(roots.filter((root) => inPlace || targets.some((folder) => isIn(root, folder))));
  return targets.map((folder) => {
    if (isFile(folder)) throw new Failure('bad-input', `${folder} is a file. Name only folders in "to".`);
    const own = roots.filter((root) => !placed.has(root) || isIn(root, folder));
    return { folder, roots: own.length > 0 ? own : roots, placed };
  });
}
