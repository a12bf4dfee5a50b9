// The real frameworks, each built once, under both test harnesses.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { step, succeed } from '../../support/bundle.js';
import { scratch } from '../../support/folders.js';
import * as cmake from '../cmake-test/project.js';
import { CMAKE, LAB, MESON } from '../lab.js';
import * as meson from '../meson-test/project.js';

const HERE = fileURLToPath(new URL('.', import.meta.url));
const bin = scratch();

beforeAll(async () => {
  const compile = (source: string, program: string, ...flags: string[]) =>
    succeed(['g++', '-std=c++17', path.join(HERE, source), ...flags, '-o', path.join(bin, program)]);
  const catch3 = [`-I${LAB}/catch2/include`, `-L${LAB}/catch2/lib`, '-lCatch2', `-Wl,-rpath,${LAB}/catch2/lib`];
  await compile('googletest.cpp', 'gtest', '-lgtest');
  await compile('doctest.cpp', 'doctest');
  await compile('catch2.cpp', 'catch2', '-DCATCH_CONFIG_RUNNER', '-DCATCH_HEADER=<catch2/catch.hpp>');
  await compile('catch2.cpp', 'catch3', '-DCATCH_HEADER=<catch2/catch_all.hpp>', ...catch3);
});

const gtest = (filter: string) => `${bin}/gtest --gtest_filter='${filter}'`;
const perl = (script: string) => `perl -MTest::More -e '${script}'`;
const HIDDEN = 'has 1 failed case, though it exited with 0';

/** Every one exits with 0. The last column is the number of skipped cases. */
const ROWS: [name: string, script: string, kind: string, reason?: string, skips?: number][] = [
  ['gtest passes', gtest('Good.*'), 'passed'],
  ['gtest repeats', `${gtest('Good.*')} --gtest_repeat=2`, 'passed'],
  ['gtest skips some', `${gtest('Good.*:Gpu.*')} --gtest_color=yes`, 'passed', undefined, 2],
  ['gtest skips some briefly', `${gtest('Good.*:Gpu.*')} --gtest_brief=1`, 'passed', undefined, 2],
  ['gtest skips before a flood', gtest('Gpu.*:Loud.*'), 'passed', undefined, 2],
  ['gtest skips all', gtest('Gpu.*'), 'skipped', 'skipped every case', 2],
  ['gtest skips in its set-up', `NO_DEVICE=1 ${gtest('Good.*')}`, 'skipped', 'skipped every case', 1],
  ['gtest has only a disabled case', gtest('Off.*'), 'skipped', 'skipped every case', 1],
  ['gtest selects nothing', gtest('Typo.*'), 'skipped', 'ran no case'],
  ['gtest hides a failure', `HIDE=1 ${gtest('Good.*:Bad.*')}`, 'failure', HIDDEN],
  ['gtest hides a failure before a flood', `HIDE=1 ${gtest('Bad.*:Loud.*')}`, 'failure', HIDDEN],
  ['gtest exits after a failure', gtest('Bad.*:Early.*'), 'failure', HIDDEN],
  ['gtest exits early', gtest('Good.*:Early.*'), 'failure', 'exited with 0 before its end: Early.Exits did not end'],
  ['gtest exits early once of twice', `${gtest('Early.*')}; ${gtest('Good.*')}`, 'failure', 'before its end'],
  ['Catch2 3 passes', `${bin}/catch3 good,known,silent`, 'passed'],
  ['Catch2 3 skips some', `${bin}/catch3 good,gpu --colour-mode ansi`, 'passed', undefined, 1],
  ['Catch2 3 skips all', `HIDE=1 ${bin}/catch3 gpu`, 'skipped', 'skipped every case', 1],
  ['Catch2 3 selects nothing', `${bin}/catch3 typo --allow-running-no-tests`, 'skipped', 'ran no case'],
  ['Catch2 3 hides a failure', `HIDE=1 ${bin}/catch3 good,bad`, 'failure', HIDDEN],
  ['Catch2 3 exits early', `${bin}/catch3 good,early`, 'failure', 'before its end'],
  ['Catch2 2 passes', `${bin}/catch2 good,known`, 'passed'],
  ['Catch2 2 selects nothing', `${bin}/catch2 typo`, 'skipped', 'ran no case'],
  ['Catch2 2 exits after a failure', `${bin}/catch2 bad,early`, 'failure', HIDDEN],
  ['doctest skips some', `${bin}/doctest`, 'passed', undefined, 2],
  ['doctest skips all', `NO_DEVICE=1 ${bin}/doctest`, 'skipped', 'skipped every case', 4],
  ['doctest selects one', `${bin}/doctest -tc=good`, 'passed'],
  ['doctest selects nothing', `${bin}/doctest -tc=typo`, 'skipped', 'ran no case'],
  ['doctest hides a failure', `HIDE=1 BAD=1 ${bin}/doctest`, 'failure', HIDDEN, 1],
  ['doctest exits early', `EARLY=1 ${bin}/doctest`, 'failure', 'before its end'],
  ['TAP skips some', perl('ok 1; SKIP: { skip "no GPU", 2 } done_testing'), 'passed', undefined, 2],
  ['TAP skips all', perl('plan skip_all => "no GPU"'), 'skipped', 'ran no case'],
  [
    'TAP skips in a subtest',
    perl('subtest a => sub { SKIP: { skip "x", 1 } done_testing }; done_testing'),
    'skipped',
    'every',
    1,
  ],
  ['TAP has a TODO', perl('TODO: { local $TODO = "later"; ok 0 } done_testing'), 'passed'],
  ['TAP hides a failure', `${perl('ok 0, "adds"; done_testing')} || true`, 'failure', HIDDEN],
  ['TAP exits early', `${perl('plan tests => 3; ok 1')} || true`, 'failure', 'reported 1 of the 3 cases'],
  [
    'own words skip five of six',
    'for n in 1 2 3 4 5; do echo "[SKIP] no GPU"; done; echo "[PASS] cpu"',
    'passed',
    undefined,
    5,
  ],
  ['own words skip all', 'echo "[SKIP] no GPU" >&2', 'skipped', 'skipped every case', 1],
  ['own words skip in gtest', gtest('Own.*'), 'skipped', 'skipped every case', 1],
  ['other words', 'echo ok; echo 1..10; echo "test cases: none"; echo "not ok, retrying"', 'passed'],
];

const HARNESSES = [
  {
    action: 'meson-test',
    configure: (rows: string[][]) =>
      meson.configure(MESON.newest, [
        ...rows.map(([name, script]) => meson.shellTest(name, script)),
        meson.shellTest('must fail', gtest('Bad.*'), 'should_fail: true'),
      ]),
  },
  {
    action: 'cmake-test',
    configure: (rows: string[][]) =>
      cmake.configure(CMAKE.old, [
        ...rows.map(([name, script]) => cmake.shellTest(name, script)),
        cmake.shellTest('must fail', gtest('Bad.*'), 'WILL_FAIL TRUE'),
      ]),
  },
];

describe.each(HARNESSES)('$action', ({ action, configure }) => {
  let project: Awaited<ReturnType<typeof configure>>;
  let result: Awaited<ReturnType<typeof project.test>>;
  const caseNamed = (name: string) => result.junit.cases.find((one) => meson.shortName(one.name) === name);
  beforeAll(async () => {
    project = await configure(ROWS.map(([name, script]) => [name, script]));
    result = await project.test({ 'skip-pattern': '^\\[SKIP\\]', 'max-skipped-cases': '0' });
  });

  test('the test harness alone is green', async () => {
    expect(await project.bare()).toBe(0);
  });

  test.each(ROWS.map(([name, , kind, reason]) => [name, kind, reason]))('%s: %s', (name, kind, reason) => {
    expect(caseNamed(name!)).toMatchObject({ kind, ...(reason && { message: expect.stringContaining(reason) }) });
  });

  test('a test that must fail may have failed cases', () => {
    expect(caseNamed('must fail')).toMatchObject({ kind: 'passed' });
  });

  test('the skips inside tests are counted, and bounded', async () => {
    const skips = ROWS.reduce((sum, row) => sum + (row[4] ?? 0), 0);
    expect(result.errors).toContain(`${skips} cases were skipped, but "max-skipped-cases" is 0: 2 in `);
    expect(await project.test({ tests: 'gtest skips some', 'max-skipped-cases': '2' })).toMatchObject({
      headline: '1 test passed; 2 cases skipped; no kernel ran',
      exitCode: 0,
    });
  });

  test.each([
    ['gtest hides a failure', 'Bad.Compares', 'googletest.cpp', 'TEST(Bad,'],
    ['gtest hides a failure before a flood', 'Bad.Compares', 'googletest.cpp', 'TEST(Bad,'],
    ['Catch2 3 hides a failure', 'bad', 'catch2.cpp', '"bad"'],
    ['Catch2 2 exits after a failure', 'bad', 'catch2.cpp', '"bad"'],
    ['doctest hides a failure', 'bad', 'doctest.cpp', '"bad"'],
  ])('%s: the problem and the JUnit file name the case and its place', (name, failed, source, text) => {
    const file = path.join(HERE, source);
    const line =
      1 +
      readFileSync(file, 'utf8')
        .split('\n')
        .findIndex((each) => each.includes(text));
    const problem = result.problems!.find(({ title }) => title?.endsWith(name));
    expect(problem).toMatchObject({ location: { file, line }, message: expect.stringContaining(`Failed: ${failed}`) });
    const cases = result.junit.cases.filter(({ suite, kind }) => suite.endsWith(name) && kind === 'failure');
    expect(cases).toMatchObject([{ name: failed, file, line: String(line) }]);
  });

  test('on GitHub the annotation has the place and no colour, and the summary the cases', async () => {
    const { cwd, env } = await configure([['t', `${gtest('Gpu.*:Bad.*')} --gtest_color=yes`]]);
    const { stdout, summary } = await step(action, {}, { cwd, env });
    const [annotation] = stdout.match(/^::error .*/m)!;
    expect(annotation).toMatch(/file=.*googletest\.cpp,line=6::.*exited with 1.*Which is: 2.*\[ {2}FAILED {2}\]/);
    expect(annotation).not.toContain('\x1b');
    expect(summary).toMatch(/1 case failed, 2 cases skipped[^]*Bad\.Compares[^]*Gpu\.Scales.*no GPU/);
  });
});

test("under Meson's protocols, skipped cases are seen too, and so is a program that never starts GoogleTest", async () => {
  const options = (filter: string) =>
    `find_program('${bin}/gtest'), args: '--gtest_filter=${filter}', protocol: 'gtest'`;
  const project = await meson.configure(MESON.newest, [
    `test('skips', ${options('Gpu.*')})`,
    `test('exits', ${options('Bad.*:Early.*')})`,
    meson.shellTest('quiet', `${gtest('Good.*')} "$0" >/dev/null`, "protocol: 'gtest'"),
    meson.shellTest('returns', 'echo no GPU', "protocol: 'gtest'"),
    meson.shellTest('tap', perl('ok 1; SKIP: { skip "no GPU", 2 } done_testing'), "protocol: 'tap'"),
  ]);
  const { junit, headline } = await project.test();
  expect(['passed', 'failure', 'skipped'].map((kind) => meson.namesIn(junit, kind))).toEqual([
    ['quiet', 'tap'],
    ['exits'],
    ['skips', 'returns'],
  ]);
  expect(headline).toContain('; 4 cases skipped');
});
