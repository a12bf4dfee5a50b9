// What a single test's result is worth, on real ctest.
import { beforeAll, describe, expect, test } from '@jest/globals';
import { CMAKES, configure, type Project, shellTest } from './project.js';

const SEGV = 'kill -SEGV $$';
/** The shell outlives the crash, and exits with 139. */
const SEGV_BEHIND_A_SHELL = `sh -c '${SEGV}'; exit $?`;
const WILL_FAIL = 'WILL_FAIL 1';
const [PASS_ON, SKIP_ON, FAIL_ON] = ['PASS', 'SKIP', 'FAIL'].map((kind) => `${kind}_REGULAR_EXPRESSION`);

type Row = [name: string, script: string, properties: string, kind: string, message?: string];

const CTEST_IS_GREEN: Row[] = [
  ['a pass', 'true', '', 'passed'],
  ['a <name> & "more"', String.raw`printf '\033[31m\377<Test Status="failed">'`, '', 'passed'],
  ['a skip by code', 'exit 77', 'SKIP_RETURN_CODE 77', 'skipped'],
  ['a skip by output', 'echo none', `${SKIP_ON} none`, 'skipped'],
  [
    'a skip with details',
    'echo "<CTestDetails>no GPU</CTestDetails>"; exit 77',
    'SKIP_RETURN_CODE 77',
    'skipped',
    'no GPU',
  ],
  ['skips under "0 failed"', 'echo 1..1; echo "ok 1 # SKIP"; echo 0 failed', `${PASS_ON} "0 failed"`, 'skipped'],
  ['an early end under "0 failed"', 'echo 1..2; echo ok 1; echo 0 failed', `${PASS_ON} "0 failed"`, 'failure'],
  ['a failure on purpose', 'echo 1..1; echo not ok 1; echo 1 failed', `${PASS_ON} "[1-9][0-9]* failed"`, 'passed'],
  ['a disabled test', 'false', 'DISABLED 1', 'skipped', 'is disabled'],
  ['an expected failure', 'exit 1', WILL_FAIL, 'passed'],
  ['a pass by output', 'echo good; exit 1', `${PASS_ON} good`, 'passed'],
  ['a skip over a failure', 'echo none BAD', `${SKIP_ON} none ${FAIL_ON} B.D`, 'failure', 'ctest logged a skip'],
  ['a crash after the right output', `echo good; ${SEGV_BEHIND_A_SHELL}`, `${PASS_ON} good`, 'failure', '139'],
  ['a crash under WILL_FAIL', SEGV_BEHIND_A_SHELL, WILL_FAIL, 'failure', '139, though ctest logged a pass'],
  ['a missing program under WILL_FAIL', 'no-such-program', WILL_FAIL, 'failure', 'exited with 127'],
];

const CTEST_IS_RED: Row[] = [
  ['a failure', 'exit 3', '', 'failure', 'exited with 3'],
  ['a signal', SEGV, WILL_FAIL, 'failure', 'crashed (SEGFAULT)'],
  ['a timeout', 'echo good; exec sleep 60', `TIMEOUT 0.5 ${PASS_ON} good`, 'failure', 'timed out'],
  ['an unexpected pass', 'true', WILL_FAIL, 'failure', 'passed, but is expected to fail'],
  ['the wrong output', 'echo BAD', `${FAIL_ON} BAD`, 'failure', 'Regex=[BAD]'],
  ['a missing file', 'true', 'REQUIRED_FILES nowhere', 'failure', 'did not start (Required Files Missing)'],
  ['a missing folder', 'true', 'WORKING_DIRECTORY /nowhere', 'failure', 'did not start (Failed to change'],
  ['a failed set-up', 'false', 'FIXTURES_SETUP f', 'failure', 'exited with 1'],
  ['its dependant', 'true', 'FIXTURES_REQUIRED f', 'failure', 'did not start (Fixture dependency failed)'],
];

describe.each(CMAKES)('%s ctest', (_, cmake) => {
  describe.each([
    ['exits with 0', CTEST_IS_GREEN, 0],
    ['fails', CTEST_IS_RED, 8],
  ])('where it %s', (_, rows, ctestCode) => {
    let project: Project;
    let result: Awaited<ReturnType<Project['test']>>;
    beforeAll(async () => {
      project = await configure(
        cmake,
        rows.map(([name, script, properties]) => shellTest(name, script, properties)),
      );
      result = await project.test({ args: '-j4' });
    });

    test.each(rows.map(([name, , , kind, message]) => [name, kind, message]))(
      '%s counts as: %s',
      (name, kind, message) => {
        const found = result.junit.cases.find((one) => one.name === name);
        expect(found).toMatchObject({ kind, ...(message && { message: expect.stringContaining(message) }) });
      },
    );

    test("the step is red with ctest's code or 1, and its counts are those of the JUnit file", async () => {
      const count = (kind: string) => rows.filter((row) => row[3] === kind).length;
      const [passed, failed, skipped] = ['passed', 'failure', 'skipped'].map(count);
      expect(result.outputs).toMatchObject({ planned: rows.length, passed, failed, skipped, missing: 0 });
      expect([result.exitCode, result.junit.bad]).toEqual([ctestCode || 1, failed]);
      if (ctestCode === 0) expect(await project.bare()).toBe(0);
    });
  });

  test.each(['tail', 'head', 'middle'])('output that CTestCustom.cmake cuts at its %s is read whole', async (part) => {
    const tap = (last: string) => `echo 1..2; seq 1000; echo ok 1; seq 1000; echo ${last} 2; seq 1000`;
    const custom = `set(CTEST_CUSTOM_MAXIMUM_PASSED_TEST_OUTPUT_SIZE 100)\nset(CTEST_CUSTOM_TEST_OUTPUT_TRUNCATION ${part})`;
    const lines = [shellTest('good', tap('ok')), shellTest('bad', tap('not ok'))];
    const { errors, outputs } = await (await configure(cmake, lines, { 'build/CTestCustom.cmake': custom })).test();
    expect([errors, outputs.passed]).toEqual([expect.stringMatching(/^bad has 1 failed case/), 1]);
  });

  test('a missing program is a failure, not the skip of the JUnit file that ctest writes', async () => {
    const { errors } = await (await configure(cmake, ['add_test(NAME t COMMAND nowhere)'])).test();
    expect(errors).toContain('t did not start (Unable to find executable)');
  });

  test('a huge output keeps its end, and is relayed live', async () => {
    const project = await configure(cmake, [shellTest('t', 'yes filler | head -n 300000; echo the end; false')]);
    const { errors, log } = await project.test();
    expect(errors).toMatch(/^t exited with 1\.\n(filler\n){29}the end$/);
    expect(log.text.length).toBeGreaterThan(2_000_000);
  });

  test('tests of one name are each judged by their own entry', async () => {
    const files = { 'sub/CMakeLists.txt': shellTest('same', 'exit 3') };
    const project = await configure(cmake, [shellTest('same', 'sleep 0.3'), 'add_subdirectory(sub)'], files);
    expect((await project.test({ args: '-j2' })).junit.cases.map(({ kind }) => kind)).toEqual(['passed', 'failure']);
  });

  test.each([
    ['until-pass', SEGV, 't crashed, and passed only when ctest ran it again.'],
    ['after-timeout', 'exec sleep 60', 't timed out, and passed only when ctest ran it again.'],
    ['until-pass', 'exit 1', ''],
  ])('--repeat %s does not hide "%s"', async (mode, first, errors) => {
    const project = await configure(cmake, [shellTest('t', `test -f ran && exit; touch ran; ${first}`, 'TIMEOUT 1')]);
    const warnings = [expect.stringContaining('passed only when ctest ran it again: t.')];
    expect(await project.test({ args: `--repeat ${mode}:2` })).toMatchObject({ errors, warnings });
  });

  test.each([
    ['every test skips', { tests: 'skips' }, 'Every test was skipped: skips'],
    ['every test is disabled', { tests: 'off' }, 'Every test was skipped: off'],
    ['some are disabled', { 'max-skipped': '1' }, '2 tests were skipped, but "max-skipped" is 1'],
  ])('the step is red if %s', async (_, inputs, message) => {
    const lines = [shellTest('skips', 'exit 77', 'SKIP_RETURN_CODE 77'), shellTest('off', 'true', 'DISABLED 1')];
    const project = await configure(cmake, [...lines, shellTest('good', 'true')]);
    expect((await project.test(inputs)).errors).toContain(message);
  });
});
