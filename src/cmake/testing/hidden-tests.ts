// Finds the tests that a project defines and ctest silently omits.
import path from 'node:path';
import type { Context } from '../../core/context.js';
import { Failure } from '../../core/errors.js';
import { error, type Problem, warning } from '../../core/problem.js';
import { parseBoolean } from '../../core/text.js';
import { isFile, isFolder, isInside, readTextOrEmpty, showPath } from '../../system/files.js';
import { stopUnlessAllowed } from '../../testing/harness.js';
import { cacheFile, readCache } from '../cache.js';
import { CUSTOM_FILE, TEST_FILE } from './test-files.js';

const DEFINES_TEST = /^(add_test|\w+_(discover|add)_tests)$/;
const THIRD_PARTY = /(^|[\\/])(third[-_]?party|3rd[-_]?party|ext(ern(als?)?)?|vendor|_?deps|contrib)([\\/]|$)/i;

interface Project {
  readonly sourceDir: string;
  readonly buildDir: string;
  isOn(variable: string): boolean;
}

export async function checkForHiddenTests(folder: string, buildDir: string, context: Context): Promise<void> {
  if (/^[^#\n]*CTEST_CUSTOM_TESTS_IGNORE/m.test(await readTextOrEmpty(path.join(folder, CUSTOM_FILE)))) {
    const message = `${CUSTOM_FILE} sets CTEST_CUSTOM_TESTS_IGNORE. ctest neither lists nor runs those tests.`;
    context.report(warning('tests-hidden-from-ctest', message));
  }
  const cache = isFile(cacheFile(buildDir)) ? await readCache(buildDir) : undefined;
  const project: Project = {
    sourceDir: cache?.get('CMAKE_HOME_DIRECTORY')?.value ?? buildDir,
    buildDir,
    isOn: (variable) => parseBoolean(cache?.get(variable)?.value ?? '') ?? false,
  };
  stopUnlessAllowed(await checkSubdirectories(folder, project, context), context);
}

async function checkSubdirectories(folder: string, project: Project, context: Context): Promise<Problem[]> {
  const problems: Problem[] = [];
  const text = await readTextOrEmpty(path.join(folder, TEST_FILE));
  for (const [, name = ''] of text.matchAll(/^subdirs\("(.+)"\)\r?$/gm)) {
    const subdirectory = path.resolve(folder, name.replace(/\\(.)/g, '$1'));
    if (!isFolder(subdirectory)) {
      const found = `${showPath(subdirectory, context)} is missing from the build, and its tests with it.`;
      throw new Failure('test-build-incomplete', `${found} Configure and build again.`);
    }
    const check = isFile(path.join(subdirectory, TEST_FILE)) ? checkSubdirectories : findLostTests;
    problems.push(...(await check(subdirectory, project, context)));
  }
  return problems;
}

/**
 * ctest sees nothing in or below a directory that was added before enable_testing(). Projects do that on purpose to the code
 * of others, and a test behind a condition may be turned off, so those two are only warnings.
 */
async function findLostTests(folder: string, project: Project, context: Context): Promise<Problem[]> {
  const installScript = await readTextOrEmpty(path.join(folder, 'cmake_install.cmake'));
  const source = /^# Install script for directory: (.+?)\r?$/m.exec(installScript)?.[1];
  if (source === undefined) return [];
  const file = path.join(source, 'CMakeLists.txt');
  const calls = readCalls(await readTextOrEmpty(file), project);
  const isOwn =
    isInside(source, project.sourceDir) &&
    !THIRD_PARTY.test(path.relative(project.sourceDir, source)) &&
    (isInside(project.sourceDir, project.buildDir) || !isInside(source, project.buildDir)) &&
    !calls.some(({ name }) => name === 'project');

  const problems: Problem[] = [];
  const tests = calls.filter(({ name }) => DEFINES_TEST.test(name));
  if (tests.length > 0) {
    const shown = showPath(file, context);
    const message = `${shown} defines tests, but ctest does not see them. Call enable_testing() before the add_subdirectory() that leads to it.`;
    const problem = isOwn && tests.some(({ isCertain }) => isCertain) ? error : warning;
    problems.push(problem('tests-hidden-from-ctest', message, { location: { file }, subjects: [[shown]] }));
  }
  for (const [, below = ''] of isOwn ? installScript.matchAll(/^ *include\("(.+)\/cmake_install\.cmake"\)/gm) : []) {
    problems.push(...(await findLostTests(below, project, context)));
  }
  return problems;
}

/** Lists the commands of a CMakeLists.txt. One is certain to run if only options that are on stand around it. */
function readCalls(text: string, project: Project): { name: string; isCertain: boolean }[] {
  const blocks: boolean[] = [];
  let mayHaveReturned = false;
  const code = text.replace(/#\[(=*)\[[^]*?(\]\1\]|$)/g, '');
  return Array.from(code.matchAll(/^[ \t]*(\w+)[ \t]*\((?: *(\w+) *\))?/gm), ([, typed = '', argument = '']) => {
    const name = typed.toLowerCase();
    if (/^(end(if|function|macro|while|foreach)|else(if)?)$/.test(name)) blocks.pop();
    if (/^(if|function|macro|while|else(if)?)$/.test(name)) blocks.push(name === 'if' && project.isOn(argument));
    // A loop over a variable may have no rounds, but projects do not write one for that.
    if (name === 'foreach') blocks.push(true);
    mayHaveReturned ||= name === 'return';
    return { name, isCertain: !mayHaveReturned && blocks.every(Boolean) };
  });
}
