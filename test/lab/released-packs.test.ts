// The packs of release c85513e. Each row holds what that release gave, and both packs hold the same ten tests.
import { appendFileSync, readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { extracted, released } from '../released/workspace.js';
import { step } from '../support/bundle.js';
import { withCmake } from './cmake-project.js';
import { linuxEnv } from './lab.js';

type Inputs = Record<string, string>;

const COUNTS = ['planned', 'passed', 'failed', 'skipped', 'missing'];
const SKIPS_A_CASE = { tests: 'asks, partly', 'skip-pattern': '^\\[SKIP\\]' };
// The packs leave out Intel's libraries, so the lab provides them.
const env = withCmake(linuxEnv());
const packs = () => extracted('c85513e/packs.tar.zst');
const read = (file: string) => readFileSync(file, 'utf8');

describe.each([
  {
    system: 'meson',
    failure: 1,
    group: 'suites',
    report: 'meson-1.json',
    reported: { suites: 'device', shard: '1/2', devices: 'opencl:cpu' },
  },
  { system: 'cmake', failure: 8, group: 'labels', report: 'cmake.json', reported: { tests: 'first, asks' } },
])('the $system pack', ({ system, failure, group, report, reported }) => {
  const run = async (inputs: object, cwd?: string) =>
    step(`${system}-test`, { 'build-dir': system, ...inputs }, { cwd: cwd ?? (await packs()), env });

  test('gives each test its verdict', async () => {
    const { status, outputs } = await run({});
    expect([status, ...COUNTS.map((name) => Number(outputs[name]))]).toEqual([failure, 10, 7, 2, 1, 0]);
    const cases = read(outputs.junit).split('<testcase ').slice(1);
    const namesWith = (element: RegExp) =>
      cases.flatMap((text) => (element.test(text) ? /\bname="[^"]*?(\w+)"/.exec(text)![1] : [])).sort();
    expect([namesWith(/<(failure|error)/), namesWith(/<skipped/)]).toEqual([['fails', 'hangs'], ['skips']]);
  });

  test.each<[Inputs, number, number[]]>([
    [{ [group]: 'host' }, 0, [5, 4, 0, 1, 0]],
    [{ [group]: 'host', 'max-skipped': '0' }, 1, [5, 4, 0, 1, 0]],
    [{ [group]: 'device', shard: '2/2', devices: 'opencl:cpu' }, 0, [1, 1, 0, 0, 0]],
    [{ ...SKIPS_A_CASE, 'max-skipped-cases': '1' }, 0, [2, 1, 0, 1, 0]],
    [{ ...SKIPS_A_CASE, 'max-skipped-cases': '0' }, 1, [2, 1, 0, 1, 0]],
    [{ tests: 'first', 'min-kernel-coverage': '26' }, 1, [1, 1, 0, 0, 0]],
  ])('with %j exits with %i and counts %j', async (inputs, exitCode, counts) => {
    const { status, outputs } = await run(inputs);
    expect([status, ...COUNTS.map((name) => Number(outputs[name]))]).toEqual([exitCode, ...counts]);
  });

  test('gives a coverage report with every field of the stored one', async () => {
    const { outputs } = await run({ ...reported, 'min-kernel-coverage': '0' });
    const [now, stored] = [outputs['coverage-report'], released(`c85513e/coverage/${report}`)].map((file) =>
      JSON.parse(read(file)),
    );
    expect(now).toMatchObject(stored);
  });

  test('is refused if a file has changed', async () => {
    const cwd = await packs();
    appendFileSync(`${cwd}/${system}/source/data/_greeting`, '\n');
    expect((await run({ tests: 'asks' }, cwd)).status).toBe(1);
  });
});

test("a stored shard's coverage adds up with that of today's other shard", async () => {
  const inputs = { 'build-dir': 'meson', suites: 'device', shard: '2/2', devices: 'opencl:cpu' };
  const { outputs } = await step('meson-test', { ...inputs, 'min-kernel-coverage': '0' }, { cwd: await packs(), env });
  const reports = `${released('c85513e/coverage/meson-1.json')}\n${outputs['coverage-report']}`;
  expect(await step('sum-coverage', { reports })).toMatchObject({ status: 0, outputs: { 'kernel-coverage': '75' } });
});
