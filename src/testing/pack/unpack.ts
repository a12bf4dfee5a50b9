// Turns a pack into a build directory, in which the test harness finds the tests.
import { constants } from 'node:fs';
import { chmod, copyFile, link, mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { ActionResult } from '../../core/action-result.js';
import type { Context } from '../../core/context.js';
import { Failure } from '../../core/errors.js';
import { listSome } from '../../core/wording.js';
import { hasModuleName } from '../../dlls/modules.js';
import { isFile, removePath, showPath } from '../../system/files.js';
import { hashFile } from '../../system/hashes.js';
import { withInstallLock } from '../../system/lock.js';
import { findProgram, findPythons } from '../../system/programs.js';
import { runTests } from '../run.js';
import type { TestOptions } from '../options.js';
import type { PlannedTest, TestHarness } from '../harness.js';
import { fillIn, type Pack, readPack, RUN_FOLDER, RUNTIME } from './pack-file.js';

/** A build system's side of a pack. */
export interface Unpacker<Test extends PlannedTest> {
  readonly system: Pack['system'];
  /** Defines `tests`, as its adapter described them, in `buildDir`. It may keep files of its own in `root`. */
  defineTests(tests: Pack['tests'], buildDir: string, root: string, context: Context): Promise<TestHarness<Test>>;
  /** Returns the build system's own Python, which need not be on PATH. */
  findPython?(context: Context): string | undefined;
}

export async function runPackedTests<Test extends PlannedTest>(
  unpacker: Unpacker<Test>,
  options: TestOptions,
  caller: Context,
): Promise<ActionResult> {
  const folder = options.buildDir;
  const pack = await readPack(folder);
  requireCompatible(pack, unpacker.system, showPath(folder, caller), caller);
  await requireIntact(pack, folder, caller);
  const programs = locatePrograms(pack.programs, unpacker.findPython?.(caller), caller);

  const root = path.join(folder, RUN_FOLDER);
  const inRoot = (place: string): string => path.join(root, place);
  // Scripts take forward slashes on Windows too, where backslashes would need escaping.
  const fill = (text: string): string => fillIn(text, root.replaceAll(path.sep, '/'), programs);
  const libraries = pack.platform === 'linux' && { LD_LIBRARY_PATH: [...pack.libraryFolders, RUNTIME.lib].map(inRoot) };
  const context = { ...caller, env: caller.env.apply({ prepend: { PATH: [inRoot(RUNTIME.bin)], ...libraries } }) };
  return withInstallLock(root, context, async () => {
    await restoreFiles(pack, folder, root, fill);
    const filled: unknown = JSON.parse(JSON.stringify(pack.tests), (_key, value: unknown) =>
      typeof value === 'string' ? fill(value) : value,
    );
    const buildDir = inRoot(pack.buildDir);
    const harness = await unpacker.defineTests(filled, buildDir, root, context);
    const packedBuild = { folder: root, readTargets: () => Promise.resolve(undefined), inventory: pack.inventory };
    return runTests(harness, { ...options, buildDir, packedBuild }, context);
  });
}

function requireCompatible({ system, platform }: Pack, expected: Pack['system'], name: string, context: Context): void {
  if (system !== expected) {
    throw new Failure('wrong-pack', `${name} holds another kind of tests. Run it with ${system}-test.`);
  }
  if ((platform === 'windows') === (context.platform === 'win32')) return;
  const shown = platform === 'windows' ? 'Windows' : 'Linux';
  throw new Failure('wrong-pack', `${name} holds programs for ${shown}. Test it on such a machine.`);
}

async function requireIntact({ files }: Pack, folder: string, context: Context): Promise<void> {
  const missing: string[] = [];
  const changed: string[] = [];
  for (const [stored, sha256] of new Map(files.map(({ path, stored = path, sha256 }) => [stored, sha256]))) {
    const file = path.join(folder, stored);
    if (!isFile(file)) missing.push(stored);
    else if ((await hashFile(file)) !== sha256) changed.push(stored);
  }
  if (missing.length + changed.length === 0) return;
  const lines = [
    `${showPath(folder, context)} is not as pack-tests made it. Upload and download the whole folder, or pack again.`,
    ...(missing.length > 0 ? [`Missing: ${listSome(missing)}`] : []),
    ...(changed.length > 0 ? [`Changed: ${listSome(changed)}`] : []),
  ];
  throw new Failure('pack-changed', lines.join('\n'));
}

function locatePrograms(names: readonly string[], python: string | undefined, context: Context): Map<string, string> {
  const locate = (name: string): string => {
    const found = name === 'python' ? (python ?? findPythons(context)[0]) : findProgram(name, context);
    if (found !== undefined) return found.replaceAll(path.sep, '/');
    throw new Failure(
      'tool-missing',
      `The packed tests run ${name}, which is not on PATH. Install it on this machine.`,
    );
  };
  return new Map(names.map((name) => [name, locate(name)]));
}

/** Tests may write to their files, so they get copies. */
async function restoreFiles(pack: Pack, folder: string, root: string, fill: (text: string) => string): Promise<void> {
  await removePath(root);
  const folders = new Set([pack.buildDir, ...pack.folders, ...pack.files.map((file) => path.dirname(file.path))]);
  for (const place of folders) await mkdir(path.join(root, place), { recursive: true });
  const libraries = new Map<string, string>();
  for (const { path: place, stored = place, executable, template } of pack.files) {
    const source = path.join(folder, stored);
    const target = path.join(root, place);
    // A library under two names must be one file, or it would be loaded twice.
    const sameLibrary = hasModuleName(place) || /\.so(\.|$)/.test(place) ? libraries.get(stored) : undefined;
    if (template) await writeFile(target, fill(await readFile(source, 'utf8')));
    else await (sameLibrary ? link(sameLibrary, target) : copyFile(source, target, constants.COPYFILE_FICLONE));
    await chmod(target, executable ? 0o755 : 0o644);
    libraries.set(stored, target);
  }
}
