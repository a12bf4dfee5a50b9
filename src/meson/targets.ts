// A build directory's binaries, and the objects and libraries behind each.
import path from 'node:path';
import { BuildFolder } from '../building/build-folder.js';
import type { BuildDirectoryReader } from '../building/build-system.js';
import { damagedBuildFile, type Locator, locatorFor, readNinjaFile } from '../ninja/build-file.js';
import type { Target } from '../kernels/subjects/build-directory.js';
import { isFile, readTextFile } from '../system/files.js';
import { introspect, isBuildDirectory, type MesonTarget } from './introspection.js';
import { MesonProject } from './project.js';

const LINKED_TYPES = ['executable', 'shared library', 'shared module'];
const LINKED_CUSTOM_OUTPUT = /\.(exe|dll|pyd|so)$/i;
const OBJECT = /\.(o|obj)$/i;
const STATIC_LIBRARY = /\.(a|lib)$/i;

interface Directories {
  readonly source: string;
  readonly build: string;
}

export const mesonReader: BuildDirectoryReader = {
  isBuildDirectory,
  readTargets,
  readProject: async (buildDir) =>
    new MesonProject(buildDir, await readMesonTargets(buildDir, await readLocator(buildDir))),
};

/** The paths of the outputs are those of the directory's present place. */
async function readMesonTargets(buildDir: string, locate: Locator): Promise<MesonTarget[]> {
  const targets = await introspect<readonly MesonTarget[]>(buildDir, 'targets');
  return targets.map((target) => ({ ...target, filename: target.filename.map(locate) }));
}

/** Introspection does not list a target's objects, so they come from build.ninja; another back end gives none. */
export async function readTargets(buildDir: string): Promise<Target[]> {
  const locate = await readLocator(buildDir);
  const introspected = await readMesonTargets(buildDir, locate);
  const links = isFile(path.join(buildDir, 'build.ninja')) ? await linkInputs(buildDir, locate) : undefined;
  const targets = introspected.flatMap(({ type, filename, build_by_default, installed }) =>
    binariesOf(type, filename).map((file) => {
      const inputs = links?.get(file) ?? [];
      return {
        file,
        isStaticLibrary: type === 'static library',
        builtByDefault: build_by_default,
        installed,
        objects: inputs.filter((input) => OBJECT.test(input)),
        staticLibraries: inputs.filter((input) => STATIC_LIBRARY.test(input)),
        usesSharedLibraries: inputs.some((input) => input.endsWith('.symbols')),
      };
    }),
  );
  return new BuildFolder(buildDir).withoutDeselected(targets);
}

function binariesOf(type: string, outputs: readonly string[]): readonly string[] {
  if (type === 'custom') return outputs.filter((name) => LINKED_CUSTOM_OUTPUT.test(name));
  return type === 'static library' || LINKED_TYPES.includes(type) ? outputs.slice(0, 1) : [];
}

/** Returns the directories as they were when the build was configured. */
export async function readDirectories(buildDir: string): Promise<Directories> {
  const file = path.join(buildDir, 'meson-info', 'meson-info.json');
  const text = await readTextFile(file);
  try {
    const { source, build } = (JSON.parse(text) as { directories: Directories }).directories;
    return { source, build };
  } catch {
    throw damagedBuildFile(file);
  }
}

async function readLocator(buildDir: string): Promise<Locator> {
  return locatorFor(buildDir, (await readDirectories(buildDir)).build);
}

/** Returns the explicit and implicit inputs of each link. */
async function linkInputs(buildDir: string, locate: Locator): Promise<Map<string, string[]>> {
  const links = (await readNinjaFile(buildDir)).edges.filter(({ rule }) => rule.includes('_LINKER'));
  return new Map(links.map(({ outputs: [output = ''], inputs }) => [locate(output), inputs.map(locate)]));
}
