// What a single test's result is worth, on real Meson.
import { beforeAll, describe, expect, test } from '@jest/globals';
import { MESON } from '../lab.js';
import { configure, MESONS, type Project, shellTest, shortName } from './project.js';

const [TAP, RUST, XFAIL] = ["protocol: 'tap'", "protocol: 'rust'", 'should_fail: true'];
const SEGV = 'kill -SEGV $$';
const FLOOD = 'yes "# filler" | head -n 150000';

type Row = [name: string, script: string, option: string, kind: string, message?: string];

const MESON_IS_GREEN: Row[] = [
  ['a pass', 'true', '', 'passed'],
  ['a skip', 'exit 77', '', 'skipped'],
  ['an expected failure', 'exit 1', XFAIL, 'passed'],
  [
    'a crash under should_fail',
    SEGV,
    XFAIL,
    'failure',
    'crashed with signal 11 (SIGSEGV), though Meson logged EXPECTEDFAIL',
  ],
  ['a missing program under should_fail', 'no-such-program', XFAIL, 'failure', 'exited with 127'],
  ['a good Rust test', 'echo "test a ... ok"', RUST, 'passed'],
  ['a Rust crash after one ok', `echo "test a ... ok"; ${SEGV}`, RUST, 'failure', 'SIGSEGV), though Meson logged OK'],
  ['a silent Rust panic', 'exit 101', RUST, 'failure', 'exited with 101, though Meson logged SKIP'],
  ['good TAP', 'echo ok 1; echo 1..1', TAP, 'passed'],
  ['TAP with its plan before a huge output', `echo 1..1; ${FLOOD}; echo ok 1`, TAP, 'passed'],
  ['TAP without a plan', 'echo ok 1', TAP, 'failure', 'no TAP plan'],
  ['TAP without output', 'true', TAP, 'failure', 'no TAP plan'],
  ['other text for TAP', 'echo hello', TAP, 'failure', 'no TAP plan'],
  ['TAP on stderr', 'echo 1..1 >&2; echo not ok 1 >&2', TAP, 'failure', 'no TAP plan'],
  ['TAP that skips all', 'echo 1..0', TAP, 'skipped'],
  ['TAP that skips each', 'echo 1..1; echo "ok 1 # SKIP"', TAP, 'skipped'],
  ['a TAP TODO', 'echo 1..1; echo "    not ok 1 # TODO"; echo "not ok 1 # TODO"', TAP, 'passed'],
  ['a failed TAP subtest', `echo 1..1; echo "    not ok 1 - inner"; echo ok 1`, TAP, 'failure', 'not ok 1 - inner'],
];

const MESON_IS_RED: Row[] = [
  ['a failure', 'exit 3', '', 'failure', 'exited with 3'],
  ['a hard error', 'exit 99', '', 'failure', 'exited with 99'],
  ['a timeout', 'sleep 60', 'timeout: 1', 'failure', 'timed out'],
  ['a grandchild that keeps the pipe', 'sleep 4 &', 'timeout: 1', 'failure', 'timed out'],
  ['an unexpected pass', 'true', XFAIL, 'failure', 'passed, but is expected to fail'],
  ['a TAP failure', 'echo 1..1; echo not ok 1', TAP, 'failure', 'has a failed subtest'],
  [
    'a TAP bail-out after one ok',
    'echo 1..2; echo ok 1; echo Bail out!',
    TAP,
    'failure',
    'bailed out, or did not keep to its TAP plan',
  ],
  ['a TAP bail-out at once', 'echo Bail out!', TAP, 'failure', 'bailed out, or did not keep to its TAP plan'],
  ['a TAP plan alone', 'echo 1..2', TAP, 'failure', 'bailed out, or did not keep to its TAP plan'],
  ['too few TAP results', 'echo 1..2; echo ok 1', TAP, 'failure', 'bailed out, or did not keep to its TAP plan'],
  ['a TAP crash after one ok', `echo 1..1; echo ok 1; ${SEGV}`, TAP, 'failure', 'SIGSEGV'],
  ['a gtest crash with an old report', SEGV, "protocol: 'gtest'", 'failure', 'SIGSEGV'],
];

const OLD_GTEST_REPORT = '<testsuites><testsuite name="s" tests="1"><testcase name="old"/></testsuite></testsuites>';

describe.each(MESONS)('Meson %s', (_, meson) => {
  describe.each([
    ['exits with 0', MESON_IS_GREEN, 0],
    ['fails', MESON_IS_RED, 1],
  ])('where it %s', (_, rows, mesonFails) => {
    let project: Project;
    let result: Awaited<ReturnType<Project['test']>>;
    beforeAll(async () => {
      const lines = rows.map(([name, script, option]) => shellTest(name, script, ...(option ? [option] : [])));
      project = await configure(meson, lines, { 'build/a gtest crash with an old report.xml': OLD_GTEST_REPORT });
      result = await project.test({ args: '-j4' });
    });

    test.each(rows.map(([name, , , kind, message]) => [name, kind, message]))(
      '%s counts as: %s',
      (name, kind, message) => {
        const found = result.junit.cases.find((one) => shortName(one.name) === name);
        expect(found).toMatchObject({ kind, ...(message && { message: expect.stringContaining(message) }) });
      },
    );

    test('the step is red, and its counts are those of the JUnit file', async () => {
      const count = (kind: string) => rows.filter((row) => row[3] === kind).length;
      const [passed, failed, skipped] = ['passed', 'failure', 'skipped'].map(count);
      expect(result.outputs).toMatchObject({ planned: rows.length, passed, failed, skipped, missing: 0 });
      const failedCases = result.junit.cases.filter(
        ({ suite, kind }) => suite.startsWith('cases of') && kind === 'failure',
      );
      expect([result.exitCode !== 0, result.junit.bad]).toEqual([true, failed + failedCases.length]);
      if (!mesonFails) expect(await project.bare()).toBe(0);
    });
  });

  test('a program that a cross build cannot run is missing, not skipped', async () => {
    const cross = `[binaries]\nc = 'x86_64-w64-mingw32-gcc'\n[host_machine]\nsystem = 'windows'\ncpu_family = 'x86_64'\ncpu = 'x86_64'\nendian = 'little'\n`;
    const lines = [
      "add_languages('c', native: false)",
      "test('app', executable('app', 'a.c'))",
      shellTest('script', 'true'),
    ];
    const files = { 'a.c': 'int main(void) { return 1; }', 'cross.ini': cross };
    const result = await (await configure(meson, lines, files, ['--cross-file=cross.ini'])).test();
    expect(result.outputs).toMatchObject({ passed: 1, missing: 1, skipped: 0, 'exit-code': 1 });
    expect(result.errors).toContain('the cross file names no exe_wrapper');
  });
});

test("a test's own expected_exitcode is respected, even for a signal", async () => {
  const lines = [
    shellTest('three', 'exit 3', 'expected_exitcode: 3'),
    shellTest('death', 'kill -ABRT $$', 'expected_exitcode: -6'),
  ];
  expect(await (await configure(MESON.newest, lines)).test()).toMatchObject({
    errors: '',
    headline: '2 tests passed; no kernel ran',
  });
});
