// Which tests are due, on real ctest.
import { cpSync, rmSync } from 'node:fs';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { succeed } from '../../support/bundle.js';
import { writeFiles } from '../../support/folders.js';
import { B580, CPU, syclLsFolder } from '../../support/sycl-ls.js';
import { namesIn } from '../meson-test/project.js';
import { cmakeLists, CMAKES, configure, type Project, shellTest } from './project.js';

const LINES = [
  shellTest('a', 'true', 'LABELS "unit;fast"'),
  shellTest('a.b', 'true', 'LABELS gpu'),
  shellTest('axb', 'test "$FROM" != preset', 'LABELS slow'),
  'add_test(NAME release-only COMMAND true CONFIGURATIONS Release)',
];
const PRESETS = JSON.stringify({
  version: 3,
  configurePresets: [{ name: 'c', binaryDir: 'out' }],
  testPresets: [
    { name: 'unit', configurePreset: 'c', filter: { include: { label: 'unit' } } },
    { name: 'env', configurePreset: 'c', environment: { FROM: 'preset', ONEAPI_DEVICE_SELECTOR: 'opencl:cpu' } },
  ],
});

describe.each(CMAKES)('%s ctest', (_, cmake) => {
  let project: Project;
  beforeAll(async () => {
    const files = { 'CMakePresets.json': PRESETS, 'build/list': 'a\ntypo\n' };
    project = await configure(cmake, LINES, files, ['-GNinja', '-DCMAKE_BUILD_TYPE=Release']);
    await succeed(['cmake', '--preset', 'c', '-GNinja'], project);
  });

  test.each([
    [{}, 'a a.b axb release-only'],
    [{ labels: 'unit, gpu' }, 'a a.b'],
    [{ tests: 'a.b' }, 'a.b'],
    [{ tests: 'a?b, release*' }, 'a.b axb release-only'],
    [{ tests: 'a*', args: '-LE slow --timeout 5' }, 'a a.b'],
    [{ preset: 'unit' }, 'a'],
  ])('%j runs %s', async (inputs, names) => {
    const { errors, warnings, junit } = await project.test(inputs);
    expect([errors, warnings, namesIn(junit).join(' ')]).toEqual(['', [], names]);
  });

  test.each([
    [{ labels: 'unit, gpus' }, 'There is no label "gpus". Did you mean "gpu"?'],
    [{ tests: 'a, typo' }, 'There is no test "typo".'],
    [{ args: '-R a|typo' }, 'There is no test "typo".'],
    [{ args: '-L ^(unit|typo)$' }, 'There is no label "^(typo)$".'],
    [{ args: '-L unit -L gpu' }, 'Of the 4 tests in this build, none is selected.'],
    [{ args: '-R (' }, 'ctest cannot read a regular expression.'],
    [{ args: '--no-test=error' }, 'this ctest has no option --no-test. Did you mean "--no-tests"?'],
    [{ args: '--tests-from-file list' }, /There is no test "typo"|has no option --tests-from-file/],
    [{ 'min-tests': '5' }, 'Expected at least 5 tests, but found 4.'],
    [{ 'build-dir': '.' }, 'is not a CMake build directory with tests.'],
    [{ preset: 'c' }, /The test preset "c" cannot be used[^]*"unit"/],
  ])('%j is red', async (inputs, message) => {
    const { errors, junit } = await project.test(inputs);
    expect([errors, junit.bad]).toEqual([expect.stringMatching(toPattern(message)), 1]);
  });

  test('an exclusion that matches nothing warns', async () => {
    const warnings = [expect.stringContaining('An exclusion has no effect. There is no test "typo".')];
    expect(await project.test({ args: '-E typo' })).toMatchObject({ errors: '', warnings });
  });

  test("a preset brings its folder and its environment, and build-dir beats the preset's folder", async () => {
    expect((await project.test({ preset: 'env' })).outputs).toMatchObject({ planned: 3, failed: 1 });
    expect((await project.test({ preset: 'env', 'build-dir': 'build' })).outputs).toMatchObject({ planned: 4 });
  });

  test('a preset that chooses the device does not pass for the one asked for', async () => {
    const env = { PATH: `${syclLsFolder([B580, CPU])}:${project.env.PATH}` };
    const { errors } = await project.test({ preset: 'env', tests: 'a', devices: 'level_zero:0' }, { env });
    expect(errors).toContain('No test ran on level_zero:0');
  });

  test("a copy of the build directory does not pass on the original's programs", async () => {
    cpSync(`${project.cwd}/build`, `${project.cwd}/copy`, { recursive: true });
    expect((await project.test({ 'build-dir': 'copy' })).errors).toContain('its tests would run the programs there');
  });

  const GOOD = shellTest('good', 'true', 'LABELS unit');
  const UNBUILT_GTEST = [
    'include(GoogleTest)',
    'enable_language(C)',
    'add_executable(app app.c)',
    'gtest_discover_tests(app PROPERTIES LABELS unit)',
  ];

  test.each([
    ['no test', [], {}, 'This build defines no tests.'],
    ['no enable_testing()', [], { 'CMakeLists.txt': cmakeLists([GOOD]) }, 'Call enable_testing()'],
    [
      'a dependency cycle',
      [shellTest('a', 'true', 'DEPENDS b LABELS unit'), shellTest('b', 'true', 'DEPENDS a LABELS unit')],
      {},
      /cycle|2 planned tests left no result/,
    ],
    [
      'a misspelt fixture',
      [shellTest('up', 'true', 'FIXTURES_SETUP server'), shellTest('t', 'true', 'FIXTURES_REQUIRED sever LABELS unit')],
      {},
      'No test sets up the fixture "sever", so these would run without it: t. Did you mean "server"?',
    ],
    ['an unbuilt GoogleTest program', [GOOD, ...UNBUILT_GTEST], { 'app.c': '' }, /not built.*app_NOT_BUILT/],
  ])('a build with %s is red', async (_, lines, files, message) => {
    const { errors } = await (await configure(cmake, lines, files)).test({ labels: 'unit' });
    expect(errors).toMatch(toPattern(message));
  });

  const LOST = shellTest('lost', 'false');
  test.each([
    ['own', { 'own/CMakeLists.txt': LOST }, 'error'],
    ['own', { 'own/CMakeLists.txt': 'add_subdirectory(in)', 'own/in/CMakeLists.txt': LOST }, 'error'],
    ['own', { 'own/CMakeLists.txt': `option(GPU "" ON)\nif(GPU)\n${LOST}\nendif()` }, 'error'],
    ['own', { 'own/CMakeLists.txt': `option(GPU "" OFF)\nif(GPU)\n${LOST}\nendif()` }, 'warning'],
    ['own', { 'own/CMakeLists.txt': `if(NOT GPU)\nreturn()\nendif()\n${LOST}` }, 'warning'],
    ['own', { 'own/CMakeLists.txt': `#[[\nadd_test(a b)\n]]` }, undefined],
    ['zlib', { 'zlib/CMakeLists.txt': `project(zlib NONE)\n${LOST}` }, 'warning'],
    ['third_party/z', { 'third_party/z/CMakeLists.txt': LOST }, 'warning'],
  ])('%s with %j, added before enable_testing(), gives: %s', async (folder, files, severity) => {
    const lists = cmakeLists([`add_subdirectory(${folder})`, 'enable_testing()', GOOD]);
    const { problems } = await (await configure(cmake, [], { 'CMakeLists.txt': lists, ...files })).test();
    expect(problems).toMatchObject(severity ? [{ id: 'tests-hidden-from-ctest', severity }] : []);
  });

  test('after a build of some targets, an unbuilt program matters only if its tests are selected', async () => {
    const files = { 'app.c': '', 'build/sycl-windows-ci/targets.txt': 'other' };
    const partly = await configure(cmake, [GOOD, ...UNBUILT_GTEST], files);
    expect(await partly.test({ labels: 'unit' })).toMatchObject({ errors: '', outputs: { passed: 1 } });
    expect((await partly.test()).errors).toMatch(/not built.*app_NOT_BUILT/);
  });

  test('a CMAKE_TEST_LAUNCHER that drops the exit code is refused', async () => {
    const deaf = await configure(cmake, [GOOD], {}, ['-GNinja', '-DCMAKE_TEST_LAUNCHER=true']);
    expect((await deaf.test()).errors).toContain('"true" exits with 0 when its program fails');
  });

  test.each([
    [
      'CTEST_CUSTOM_TESTS_IGNORE',
      [GOOD, shellTest('lost', 'false')],
      { 'build/CTestCustom.cmake': 'set(CTEST_CUSTOM_TESTS_IGNORE lost)' },
      'ctest neither lists nor runs those tests',
    ],
    ...['DISABLED 1', 'SKIP_RETURN_CODE 0'].map((property) => [
      `a set-up with ${property}`,
      [shellTest('up', 'true', `FIXTURES_SETUP f ${property}`), shellTest('t', 'true', 'FIXTURES_REQUIRED f')],
      {},
      'did not set up its fixture, and the tests that require it ran all the same: up.',
    ]),
  ])('%s draws a warning', async (_, lines, files, message) => {
    const result = await (await configure(cmake, lines, files)).test();
    expect(result).toMatchObject({ errors: '', warnings: [expect.stringContaining(message)] });
  });

  test('a missing test subdirectory is red', async () => {
    const damaged = await configure(cmake, [GOOD, 'add_subdirectory(sub)'], { 'sub/CMakeLists.txt': '' });
    rmSync(`${damaged.cwd}/build/sub`, { recursive: true });
    expect((await damaged.test()).errors).toContain('build/sub is missing from the build');
  });

  test('a build with several configurations needs one named', async () => {
    const multi = await configure(cmake, LINES, {}, ['-GNinja Multi-Config']);
    expect((await multi.test()).errors).toContain('Choose one with -C in "args".');
    expect((await multi.test({ args: '-C Release' })).headline).toBe('4 tests passed; no kernel ran');
    expect((await multi.test({ args: '-C Other' })).errors).toMatch(/did not start|defines no tests/);
  });

  test('shards are disjoint and complete, and each has the fixtures that it needs', async () => {
    const names = ['a', 'b', 'c', 'd', 'e'];
    const sharded = await configure(cmake, [
      shellTest('up', 'touch up', 'FIXTURES_SETUP f'),
      shellTest('other', 'false'),
      ...names.map((name) => shellTest(name, 'test -f up', 'LABELS unit FIXTURES_REQUIRED f')),
      shellTest('down', 'rm up', 'FIXTURES_CLEANUP f'),
    ]);
    const ran = async (shard: string) => {
      const { errors, junit } = await sharded.test({ labels: 'unit', shard });
      return errors + namesIn(junit).sort().join(' ');
    };
    expect([await ran('1/2'), await ran('2/2')]).toEqual(['a c down e up', 'b d down up']);
  });

  test('spread runs each test once, alone on its GPU', async () => {
    const alone = 'mkdir "on-$ONEAPI_DEVICE_SELECTOR" && sleep 0.1 && rmdir "on-$ONEAPI_DEVICE_SELECTOR"';
    const spread = await configure(
      cmake,
      ['a', 'b', 'c', 'd', 'e'].map((name) => shellTest(name, alone, 'LABELS unit')),
    );
    writeFiles(spread.cwd, { 'CMakePresets.json': PRESETS });
    const env = { PATH: `${syclLsFolder([B580, B580])}:${spread.env.PATH}` };
    const inputs = { spread: 'true', args: '-j8', preset: 'unit', 'build-dir': 'build' };
    const { errors, junit } = await spread.test(inputs, { env });
    expect(errors).toBe('');
    expect(junit.cases.map(({ suite, name }) => suite.slice(-1) + name)).toEqual(['0a', '0c', '0e', '1b', '1d']);
  });
});

function toPattern(message: string | RegExp) {
  return typeof message === 'string' ? new RegExp(message.replace(/[^\w ]/g, '\\$&')) : message;
}
