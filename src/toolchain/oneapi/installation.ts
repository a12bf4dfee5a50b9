import path from 'node:path';
import { parseCompilerVersion } from '../../compiler/compiler.js';
import type { Context } from '../../core/context.js';
import { Failure } from '../../core/errors.js';
import { ask } from '../../system/ask.js';
import { isFile, isFolder } from '../../system/files.js';
import { versionFoldersIn } from '../../system/folders.js';
import { findProgram } from '../../system/programs.js';
import { LIBRARIES, type Library } from './request.js';

/** One compiler on disk. */
export interface Installation {
  /** `bare` is a compiler on PATH that is in neither of the known layouts. */
  readonly layout: 'intel' | 'conda' | 'bare';
  readonly root: string;
  /** The folder with the compiler's `bin` and `lib`. */
  readonly home: string;
  readonly version: string;
  /** The major version of the Clang that it is built on. */
  readonly clang?: number;
  readonly cc: string;
  readonly cxx: string;
}

/** The installed files do not work, so they must not be cached or reused. */
export class BrokenInstall extends Failure {}

/** Returns the compilers in Intel's root or in a conda prefix, newest first. */
export async function installationsIn(root: string, context: Context): Promise<Installation[]> {
  const isConda = isFolder(path.join(root, 'conda-meta'));
  const homes = isConda ? [condaHome(root, context)] : versionFoldersIn(path.join(root, 'compiler'));
  const found = homes.map((home) => readInstallation({ layout: isConda ? 'conda' : 'intel', root, home }, context));
  return (await Promise.all(found)).filter((installation) => installation !== undefined);
}

export function condaHome(prefix: string, { platform }: Pick<Context, 'platform'>): string {
  return platform === 'win32' ? path.join(prefix, 'Library') : prefix;
}

/** Returns undefined unless Intel's C++ compiler is there and prints its version. */
export async function readInstallation(
  place: Pick<Installation, 'layout' | 'root' | 'home'>,
  context: Context,
  bin = path.join(place.home, 'bin'),
): Promise<Installation | undefined> {
  const inBin = (name: string): string | undefined => findProgram(path.join(bin, name), context);
  const cxx = cxxNames(context).map(inBin).find(Boolean);
  if (cxx === undefined) return undefined;
  const { output } = await ask([cxx, '--version'], context);
  // A query that was cut short must not make a good install look damaged.
  context.signal.throwIfAborted();
  const version = parseCompilerVersion(output);
  if (version === undefined) {
    context.log.info(`Skipping ${cxx}, whose --version names no Intel DPC++/C++ compiler:\n${output}`);
    return undefined;
  }
  const [resources] = versionFoldersIn(path.join(place.home, 'lib', 'clang'));
  const clang = resources === undefined ? undefined : Number.parseInt(path.basename(resources), 10);
  return { ...place, version, clang, cxx, cc: (context.platform === 'win32' ? undefined : inBin('icx')) ?? cxx };
}

/** On Windows, both programs take MSVC's options and also compile C. */
export function cxxNames({ platform }: Pick<Context, 'platform'>): string[] {
  return platform === 'win32' ? ['icx-cl', 'icx'] : ['icpx'];
}

/**
 * Returns a component's folder for the compiler's series, or else its newest, since oneTBB and UMF have their own
 * version numbers. The link `latest` is never followed, because it may be broken or belong to another release.
 */
export function componentFolder(name: string, { root, home }: Installation): string | undefined {
  const folders = versionFoldersIn(path.join(root, name));
  return folders.find((folder) => path.basename(folder) === path.basename(home)) ?? folders[0];
}

export function missingLibraries(installation: Installation, libraries: readonly Library[]): Library[] {
  const { layout, root, home } = installation;
  // A bare compiler finds its libraries through an environment that we did not make. The smoke test checks them.
  if (layout === 'bare') return [];
  return libraries.filter((library) => {
    const folders = layout === 'intel' ? [componentFolder(library, installation)] : [home, root];
    return !folders.some((folder) => folder && isFile(path.join(folder, 'include', LIBRARIES[library].header)));
  });
}
