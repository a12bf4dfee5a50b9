// Real programs and scripts. The lab has those with kernels, and those for Windows.
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import * as commandTest from '../../actions/command-test.js';
import * as packTests from '../../actions/pack-tests.js';
import { perform, testContext } from '../support/context.js';
import { scratch, writeFiles } from '../support/folders.js';
import { fixture } from '../support/kernel-fixtures.js';
import { B580, CPU, syclLsFolder, verboseListing } from '../support/sycl-ls.js';

const PATH = '/usr/bin:/bin';

async function run(commands: string[], inputs = {}, files = {}, env = {}) {
  const workspace = path.join(scratch(), 'my projé');
  writeFiles(workspace, { 'meson.build': '', ...files });
  const context = testContext({ workspace, env: { PATH, ...env } });
  const result = await perform('command-test', commandTest, { commands: commands.join('\n'), ...inputs }, context);
  const ids = result.problems!.map(({ id, severity }) => `${severity} ${id}`);
  return { ...result, ids, log: context.log.text, has: (file: string) => existsSync(path.join(workspace, file)) };
}

test('every command runs, and the first failure gives the exit code', async () => {
  const result = await run(['true', 'three: sh -c "echo why; exit 3"', 'sh -c "exit 77"', 'five: sh -c "exit 5"']);
  expect(result).toMatchObject({ exitCode: 3, outputs: { planned: 4, passed: 1, failed: 2, skipped: 1 } });
  expect(result.errors).toBe('three exited with 3.\nwhy\nfive exited with 5.');
  expect(readFileSync(result.outputs.junit, 'utf8').match(/<(failure|skipped) /g)).toHaveLength(3);
});

test.each([
  ['sh -c "kill -SEGV $$"', {}, 139, /crashed with signal 11 \(SIGSEGV\)/],
  ['build/absent', {}, 127, /did not start\.\nCannot run .*absent: it does not exist/],
  ['sleep 600', { 'test-timeout': '0.2' }, 143, /^sleep 600 timed out after 200 ms/],
  ['sleep 600', { timeout: '3' }, 143, /^The tests were stopped after 3 s[^]*1 planned test left no result/],
  ['printf "1..2\\nok 1\\nnot ok 2\\n"', {}, 1, /has 1 failed case, though it exited with 0[^]*add "hidden-test-f/],
  ['true', { tests: 'tru' }, 1, /There is no test "tru"\. Did you mean "true"\?/],
  ['true', { path: 'biuld' }, undefined, /Nothing matches "biuld"/],
  ['true', { 'min-kernel-coverage': '1' }, 1, /kernels behind true are unknown\. Set "path"/],
])('%s with %j is red', async (command, inputs, exitCode, message) => {
  const result = await run([command, 'true'], inputs);
  expect([result.exitCode, result.errors]).toEqual([exitCode, expect.stringMatching(message)]);
});

describe('a launcher that exits with 0 at once', () => {
  test.each([
    ['(sleep 1; touch done; exit 1) &', ['error test-outlived-command']],
    ['(sleep 1; touch done; exit 1) >/dev/null 2>&1 &', ['error test-outlived-command']],
    ['(sleep 1; touch done; echo 1..1; echo not ok 1) &', ['error hidden-test-failure']],
    ['(sleep 1; touch done; echo 1..1; echo ok 1) &', []],
    ['touch done; setsid sleep 3 >/dev/null 2>&1 & sleep 0.2', []],
  ])('is awaited: %s', async (script, ids) => {
    const result = await run(['launch.sh'], {}, { 'launch.sh': script });
    expect([result.ids, result.has('done')]).toEqual([ids, true]);
  });

  test('is ended with all that it started at the time limit', async () => {
    const result = await run(['sh -c "(sleep 3; touch late) &"'], { 'test-timeout': '0.2' });
    await new Promise((resolve) => setTimeout(resolve, 3200));
    expect([result.errors, result.has('late')]).toEqual([expect.stringContaining('timed out'), false]);
  });
});

test('scripts need no execute permission, and variables reach only their own line', async () => {
  const files = { 'tests/a b.py': 'import os; assert os.environ["A"] == "x y"', 'b.sh': '[[ -z $A ]]' };
  const result = await run(['A="x y" "tests\\a b.py"', 'b.sh'], {}, files);
  expect([result.errors, result.outputs.passed]).toEqual(['', 2]);
});

test('an executable script without a usable #! line is started by its extension', async () => {
  const files = { 'a.py': 'print(1)', 'b.py': '#!/usr/bin/env python3\r\nprint(1)\r\n', 'c.sh': '#!/bin/false\ntrue' };
  const result = await run(['chmod +x a.py b.py c.sh', 'a.py', 'b.py', 'c.sh'], {}, files);
  expect(result.errors).toBe('c.sh exited with 1.');
});

test('commands run in order, unless jobs lets them overlap', async () => {
  const meet = (own: string, other: string) => `sh -c "touch ${own}; until test -f ${other}; do sleep 0.05; done"`;
  const commands = [meet('a', 'b'), meet('b', 'a')];
  expect((await run(commands, { 'test-timeout': '2' })).outputs).toMatchObject({ failed: 1, passed: 1 });
  expect((await run(commands, { jobs: '2' })).outputs).toMatchObject({ passed: 2 });
});

test('shards and devices divide the commands as they do other tests', async () => {
  const commands = ['a', 'b', 'c', 'd'].map((name) => `${name}: sh -c "touch ${name}-$ONEAPI_DEVICE_SELECTOR"`);
  const env = { PATH: `${syclLsFolder([B580, B580])}:${PATH}` };
  const { has } = await run(commands, { shard: '1/2', spread: 'true' }, {}, env);
  expect(['a-level_zero:0', 'b-level_zero:0', 'b-level_zero:1', 'c-level_zero:1'].map(has)).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

describe('after a crash or a timeout', () => {
  const withGpu = (script: string, inputs = {}) => {
    const folder = syclLsFolder([B580, CPU]);
    writeFiles(folder, { gone: verboseListing([CPU]), back: verboseListing([B580, CPU]) });
    const commands = ['harmless: sh -c "kill -ABRT $$"', `culprit: sh -c "cd $LS; ${script}"`, 'touch ran', 'true'];
    return run(commands, inputs, {}, { PATH: `${folder}:${PATH}`, LS: folder });
  };

  test.each([
    ['cp gone listing.txt; kill -SEGV $$', {}, 'sycl-ls no longer lists Intel(R) Arc(TM) B580 Graphics (level_zero)'],
    ['cp gone listing.txt; echo UR_RESULT_ERROR_DEVICE_LOST; exit 1', {}, 'sycl-ls no longer lists'],
    ['echo exit 1 > sycl-ls; sleep 600', { 'test-timeout': '2' }, 'sycl-ls exited with 1'],
  ])('a lost device stops the run and blames the test: %s', async (script, inputs, evidence) => {
    const result = await withGpu(script, inputs);
    expect(result.problems![0]).toMatchObject({ id: 'device-lost', title: 'A device was lost after culprit' });
    expect(result.errors).toContain(evidence);
    expect(result.errors).toContain(
      '2 planned tests did not run, or may have lacked a device, after culprit: touch ran, true',
    );
    expect([result.outputs, result.has('ran')]).toMatchObject([{ failed: 2, missing: 2, passed: 0 }, false]);
  });

  test('a device that comes back from a reset stops nothing', async () => {
    const result = await withGpu(
      'cp gone listing.txt; (sleep 0.5; cp back listing.txt) >/dev/null 2>&1 & kill -SEGV $$',
    );
    expect([result.ids, result.outputs.passed]).toEqual([['error test-failed', 'error test-failed'], 2]);
  });
});

describe('a pack of commands', () => {
  const files = { 'scripts/check.sh': 'grep -q "$WORD" "$1"', 'data/in put.txt': 'one', 'unused.txt': '' };
  const commands = [
    'one: WORD=one scripts/check.sh "data/in put.txt"',
    'two: WORD=two scripts\\check.sh "data/in put.txt"',
  ];

  test('gives the same verdicts elsewhere, without the sources', async () => {
    const workspace = scratch(files);
    const inputs = { commands: commands.join('\n') };
    const packed = await perform('pack-tests', packTests, inputs, testContext({ workspace, env: { PATH } }));
    expect([packed.errors, packed.outputs.tests]).toEqual(['', 2]);
    const elsewhere = scratch();
    cpSync(`${workspace}/test-pack`, `${elsewhere}/p`, { recursive: true });
    rmSync(workspace, { recursive: true });

    const context = testContext({ workspace: elsewhere, env: { PATH } });
    const result = await perform('command-test', commandTest, { 'build-dir': 'p' }, context);
    expect([result.errors, result.outputs.passed]).toEqual(['two exited with 1.', 1]);
    expect((await run(commands, {}, files)).errors).toBe(result.errors);
    expect(existsSync(`${elsewhere}/p/source/unused.txt`)).toBe(false);
  });

  test("has the build's programs with kernels, if a script may run them", async () => {
    const workspace = scratch({ 'build/app': fixture('linux/good'), 'run.sh': 'build/app' });
    await perform(
      'pack-tests',
      packTests,
      { commands: 'run.sh', exclude: '*' },
      testContext({ workspace, env: { PATH } }),
    );
    expect(existsSync(`${workspace}/test-pack/source/build/app`)).toBe(true);
  });

  test.each([
    [{ commands: 'KEY=s3cr3t-value true' }, 'It holds the value of MY_TOKEN'],
    [{ commands: 'build/absent' }, 'does not exist. Build it first'],
    [{ commands: 'true', suites: 'gpu' }, '"suites" is for meson test or ctest'],
  ])('is refused for %j', async (inputs, message) => {
    const context = testContext({ env: { PATH, MY_TOKEN: 's3cr3t-value' } });
    expect((await perform('pack-tests', packTests, inputs, context)).errors).toContain(message);
  });
});
