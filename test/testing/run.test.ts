// The flow alone, with a harness that logs what it is told to.
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { runTests } from '../../src/testing/run.js';
import { testContext } from '../support/context.js';

const OPTIONS = {
  buildDir: '.',
  shard: { index: 1, count: 1 },
  devices: [],
  spread: false,
  timeoutMs: 60_000,
  minTests: 1,
};
const wording = {
  name: 'Other',
  command: 'other test',
  buildAction: 'other-build',
  testAction: 'other-test',
  selectionInputs: '"labels"',
  environmentSources: 'a preset',
};

const planned = (label: string) => ({ label, project: 'p' });
const numbered = (count: number) => Array.from({ length: count }, (_, index) => `t${index}`);

function harnessOf(selected: string[], logged: string[], result: object, setUp: string[] = []) {
  return {
    wording,
    plan: async () => ({
      selected: selected.map(planned),
      leftOut: [],
      build: { folder: '.', readTargets: async () => [] },
    }),
    expand: async ({ tests }) => [...setUp.map(planned), ...tests],
    prepare: async () => {},
    async run(_batch, record) {
      for (const label of logged) record(label, () => ({ seconds: 0, cwd: '.', ...result }));
      return { process: { exitCode: 0, stdout: '', tail: '' }, hasLog: true };
    },
  };
}

test("the problems of the run come before any failed test, in the harness's words", async () => {
  const failure = { outcome: 'failed', reason: 'timed out', stderr: 'No kernel named K' };
  const harness = harnessOf([...numbered(20), 'lost'], [...numbered(20), 'extra'], failure);
  const { problems, exitCode } = await runTests(harness, OPTIONS, testContext());
  expect(problems.slice(0, 3).map(({ message }) => message)).toEqual([
    'The log has 1 result outside the plan: extra. Select and repeat tests through "labels" only.',
    '1 planned test left no result in the log: lost.',
    expect.stringMatching(/^t0 timed out\.\n.*Build it with other-build;/),
  ]);
  expect([problems.length, exitCode]).toEqual([22, 1]);
});

test('very many failures are all named, but only the JUnit file has the output of all', async () => {
  const failure = { outcome: 'failed', reason: 'exited with 1', stdout: `${'x'.repeat(5000)}the end` };
  const harness = harnessOf(numbered(2000), numbered(2000), failure);
  const { problems, outputs } = await runTests(harness, OPTIONS, testContext());
  const messages = problems.map(({ message }) => message);
  expect(problems.map(({ title }) => title)).toEqual(numbered(2000));
  expect(messages[150]).toMatch(/the end$/);
  expect(messages[1999]).toBe('t1999 exited with 1. Its output is in the JUnit file.');
  expect(messages.join('').length).toBeLessThan(700_000);
  expect(readFileSync(outputs.junit, 'utf8').match(/the end</g)).toHaveLength(2000);
});

test.each([
  [['set-up', 't1'], '2 tests passed', 0],
  [['t1'], '1 of 2 tests passed: 1 missing', 1],
])('a test that a shard pulls in is due as well: the log %j gives "%s"', async (logged, headline, exitCode) => {
  const harness = harnessOf(numbered(2), logged, { outcome: 'passed', reason: 'passed' }, ['set-up']);
  const report = await runTests(harness, { ...OPTIONS, shard: { index: 2, count: 2 } }, testContext());
  expect(report).toMatchObject({ headline, exitCode });
});
