// The build systems whose directories we can read. No other file but an action's names one.
import path from 'node:path';
import type { BuildDirectoryReader } from './building/build-system.js';
import { cmakeReader } from './cmake/targets.js';
import { Failure } from './core/errors.js';
import type { Target } from './kernels/subjects/build-directory.js';
import { mesonReader } from './meson/targets.js';

const READERS: readonly BuildDirectoryReader[] = [mesonReader, cmakeReader];

/** Nothing for a folder that is no build directory. */
export function findReader(folder: string): BuildDirectoryReader | undefined {
  return READERS.find((reader) => reader.isBuildDirectory(folder));
}

/** Two build systems in one directory would overwrite each other's build.ninja. */
export function refuseOtherSystems(own: BuildDirectoryReader, buildDir: string): void {
  if (!READERS.some((reader) => reader !== own && reader.isBuildDirectory(buildDir))) return;
  throw new Failure(`${buildDir} was configured by another build system. Delete it, or give another build-dir.`);
}

/** The build directories that `files` lie in. */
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
