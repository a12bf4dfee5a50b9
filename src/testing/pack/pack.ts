// The flow of pack-tests.
import { readdirSync } from 'node:fs';
import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Context } from '../../core/context.js';
import { Failure } from '../../core/errors.js';
import { isError, type Problem } from '../../core/problem.js';
import { listSome } from '../../core/wording.js';
import { createAtomically, isFile, isFolder, removePath, showPath, statOf } from '../../system/files.js';
import { isEmptyOrAbsent } from '../../system/folders.js';
import { hashFile } from '../../system/hashes.js';
import { BuildContents } from '../build-contents.js';
import type { TestedBuild } from '../harness.js';
import { findBuiltInPaths } from './built-in-paths.js';
import { Collector, isExecutable } from './collector.js';
import { addLibraries, type LibraryRequest } from './libraries.js';
import type { Pack, PackedFile } from './pack-file.js';
import { isPack, PACK_FILE, PACK_VERSION, readPack, RUN_FOLDER, RUNTIME } from './pack-file.js';

/** The selected tests, as a build system's adapter describes them. */
export interface TestsToPack {
  readonly system: Pack['system'];
  readonly sourceDir: string;
  readonly build: TestedBuild;
  readonly count: number;
  /** Returns the tests as data, after passing each of their paths through the collector. */
  describe(collector: Collector): Pack['tests'];
}

export interface PackOptions extends Omit<LibraryRequest, 'targets'> {
  readonly to: string;
  readonly include: readonly string[];
}

export interface Packed {
  readonly problems: readonly Problem[];
  /** Undefined if nothing was written. */
  readonly pack?: Pack;
  readonly bytes: number;
}

export async function packTests(tests: TestsToPack, options: PackOptions, context: Context): Promise<Packed> {
  const { system, sourceDir, build } = tests;
  await requireReplaceable(options.to, context);
  const collector = new Collector(sourceDir, build.folder, options.include, context);
  const described = tests.describe(collector);
  const targets = (await build.readTargets()) ?? [];
  const libraries = await addLibraries(collector, { ...options, targets }, context);
  const problems = context.allow(findBuiltInPaths(collector, context));
  if (problems.some(isError)) return { problems, bytes: 0 };

  const contents = new BuildContents(build, { ...context, workspace: build.folder });
  const plan = {
    version: PACK_VERSION,
    system,
    ...libraries,
    buildDir: collector.placeOf(build.folder) ?? '',
    programs: [...collector.programs].sort(),
    folders: [...collector.folders].sort(),
    // A pack runs only on the system that its programs are for.
    inventory: { ...(await contents.inventory()), isForOtherSystem: undefined },
    tests: described,
  };
  let pack: Pack | undefined;
  await createAtomically(options.to, async (folder) => {
    await mkdir(folder);
    pack = { ...plan, files: await storeFiles(collector, folder) };
    await writeFile(path.join(folder, PACK_FILE), `${JSON.stringify(pack, undefined, 1)}\n`);
    await removePath(options.to);
  });
  const bytes = filesBelow(options.to).reduce((sum, name) => sum + (statOf(path.join(options.to, name))?.size ?? 0), 0);
  return { problems, pack, bytes };
}

/** An earlier pack is replaced, if it holds nothing but what we put there. */
async function requireReplaceable(folder: string, context: Context): Promise<void> {
  if (!isFile(folder) && isEmptyOrAbsent(folder)) return;
  const ours = isPack(folder) ? (await readPack(folder)).files.map(({ path, stored = path }) => stored) : [];
  const known = new Set([PACK_FILE, ...ours]);
  const others = filesBelow(folder).filter((name) => !known.has(name) && !name.startsWith(`${RUN_FOLDER}/`));
  if (isPack(folder) && others.length === 0) return;
  const held = others.length > 0 ? `holds ${listSome(others, 3)}` : 'exists';
  const found = `${showPath(folder, context)} ${held}, which pack-tests did not make.`;
  throw new Failure('pack-folder-not-empty', `${found} Set "to" to a new or empty folder.`);
}

function filesBelow(folder: string): string[] {
  const names = isFolder(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  return names.filter((name) => isFile(path.join(folder, name))).map((name) => name.replaceAll(path.sep, '/'));
}

async function storeFiles({ files }: Collector, folder: string): Promise<PackedFile[]> {
  const byHash = new Map<string, string>();
  const taken = new Set<string>();
  const packed: PackedFile[] = [];
  // sycl-ls must start from the pack as it is, so a DLL that it shares with the tests is stored beside it.
  const isRuntime = (place: string): number => Number(Object.values(RUNTIME).includes(path.posix.dirname(place)));
  for (const [place, { source, template }] of [...files].sort(([a], [b]) => isRuntime(b) - isRuntime(a))) {
    const name = storableName(place, taken);
    const target = path.join(folder, name);
    const known = template === undefined ? await hashFile(source) : undefined;
    const earlier = known === undefined || isRuntime(place) ? undefined : byHash.get(known);
    if (earlier === undefined) {
      await mkdir(path.dirname(target), { recursive: true });
      await (template === undefined ? copyFile(source, target) : writeFile(target, template));
    }
    const sha256 = known ?? (await hashFile(target));
    const stored = earlier ?? name;
    byHash.set(sha256, stored);
    packed.push({
      path: place,
      ...(stored !== place && { stored }),
      sha256,
      ...(isExecutable(source) && { executable: true }),
      ...(template !== undefined && { template: true }),
    });
  }
  return packed;
}

/** upload-artifact leaves out hidden files and refuses some characters, and Windows ignores letter case. */
function storableName(place: string, taken: Set<string>): string {
  let name = place.replace(/(?<=^|\/)\.|["<>:|*?\r\n\\]/g, '_');
  while (taken.has(name.toLowerCase())) name += '_';
  taken.add(name.toLowerCase());
  return name;
}
