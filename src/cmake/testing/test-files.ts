// The files from which ctest reads a build's tests, and checks for tests that they silently omit.
import { copyFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Context } from '../../core/context.js';
import { Failure } from '../../core/errors.js';
import { warning } from '../../core/problem.js';
import { isFile, isFolder, readTextOrEmpty, showPath } from '../../system/files.js';
import { quote } from '../quoting.js';

export const TEST_FILE = 'CTestTestfile.cmake';
const CUSTOM_FILE = 'CTestCustom.cmake';
export const SETTINGS_FILE = 'DartConfiguration.tcl';

export async function checkTestFiles(buildDir: string, where: Context): Promise<void> {
  if (/^[^#\n]*CTEST_CUSTOM_TESTS_IGNORE/m.test(await readTextOrEmpty(path.join(buildDir, CUSTOM_FILE)))) {
    const message = `${CUSTOM_FILE} sets CTEST_CUSTOM_TESTS_IGNORE. ctest neither lists nor runs those tests.`;
    where.report(warning('tests-hidden-from-ctest', message));
  }
  await checkSubdirectories(buildDir, where);
}

async function checkSubdirectories(folder: string, where: Context): Promise<void> {
  const text = await readTextOrEmpty(path.join(folder, TEST_FILE));
  for (const [, name = ''] of text.matchAll(/^subdirs\("(.+)"\)\r?$/gm)) {
    const subdirectory = path.resolve(folder, name.replace(/\\(.)/g, '$1'));
    if (!isFolder(subdirectory)) {
      const found = `${showPath(subdirectory, where)} is missing from the build, and its tests with it.`;
      throw new Failure('test-build-incomplete', `${found} Configure and build again.`);
    }
    if (isFile(path.join(subdirectory, TEST_FILE))) await checkSubdirectories(subdirectory, where);
    else await warnIfTestsAreLost(subdirectory, where);
  }
}

/** This is only a warning, because projects add third-party code before enable_testing() to leave out its tests. */
async function warnIfTestsAreLost(folder: string, where: Context): Promise<void> {
  const installScript = await readTextOrEmpty(path.join(folder, 'cmake_install.cmake'));
  const source = /^# Install script for directory: (.+?)\r?$/m.exec(installScript)?.[1];
  if (source === undefined) return;
  const file = path.join(source, 'CMakeLists.txt');
  if (!/^\s*(add_test|\w+_(discover|add)_tests)\s*\(/im.test(await readTextOrEmpty(file))) return;
  const message =
    `${showPath(file, where)} defines tests, but ctest does not see them. ` +
    'Call enable_testing() before the add_subdirectory() that leads to it.';
  where.report(warning('tests-hidden-from-ctest', message, { location: { file } }));
}

/** Makes `folder` stand for the build, so that a ctest started there keeps its logs apart from those of others. */
export async function writeStandInFiles(folder: string, buildDir: string): Promise<void> {
  await writeFile(path.join(folder, TEST_FILE), `subdirs(${quotePath(buildDir)})\n`);
  await writeFile(path.join(folder, CUSTOM_FILE), `include(${quotePath(path.join(buildDir, CUSTOM_FILE))} OPTIONAL)\n`);
  const settings = path.join(buildDir, SETTINGS_FILE);
  if (isFile(settings)) await copyFile(settings, path.join(folder, SETTINGS_FILE));
}

/** A ctest that reads `folder` writes its values of these variables into the returned file, as NAME=value lines. */
export async function writeEnvironmentProbe(folder: string, names: readonly string[]): Promise<string> {
  const file = path.join(folder, 'environment.txt');
  const lines = names.map((name) => `${name}=$ENV{${name}}\\n`).join('');
  await writeFile(path.join(folder, TEST_FILE), `file(WRITE ${quotePath(file)} "${lines}")\n`);
  return file;
}

function quotePath(file: string): string {
  return quote(file.replaceAll(path.sep, '/'));
}
