// The build systems whose directories we can read. Outside actions/, only this file names them.
import path from 'node:path';
import type { BuildDirectoryReader } from './building/build-system.js';
import { cmakeReader } from './cmake/targets.js';
import { Failure } from './core/errors.js';
import type { Target } from './kernels/subjects/build-directory.js';
import { mesonReader } from './meson/targets.js';

const READERS: readonly BuildDirectoryReader[] = [mesonReader, cmakeReader];

/** Returns undefined for a folder that is not a build directory. */
export function findReader(folder: string): BuildDirectoryReader | undefined {
  return READERS.find((reader) => reader.isBuildDirectory(folder));
}

/** Two build systems in one directory would overwrite each other's build.ninja. */
export function refuseOtherSystems(own: BuildDirectoryReader, buildDir: string): void {
  if (!READERS.some((reader) => reader !== own && reader.isBuildDirectory(buildDir))) return;
  throw new Failure(
    'foreign-build-directory',
    `${buildDir} was configured by another build system. Delete it, or set another build-dir.`,
  );
}

/** Returns the build directories that `files` are in. */
export function buildsAround(files: readonly string[]): Promise<{ folder: string; targets: Target[] }[]> {
  const folders = new Set(files.flatMap((file) => buildDirectoryAround(file) ?? []));
  return Promise.all(
    Array.from(folders, async (folder) => ({ folder, targets: (await findReader(folder)?.readTargets(folder)) ?? [] })),
  );
}

function buildDirectoryAround(file: string): string | undefined {
  const folder = path.dirname(file);
  if (folder === file) return undefined;
  return findReader(folder) ? folder : buildDirectoryAround(folder);
}
