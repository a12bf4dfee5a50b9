// Each row holds the exit code and the outputs that a release gave. Change one only to correct a wrong result.
import { existsSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { cli, step } from '../support/bundle.js';
import { scratch } from '../support/folders.js';
import { dll, exe } from '../support/pe.js';
import { B580, CPU, syclLsFolder, UHD_770 } from '../support/sycl-ls.js';
import { flagsOf, workspace } from './workspace.js';

type Inputs = Record<string, string>;
type Row = [inputs: Inputs, exitCode: number, outputs: Record<string, unknown>];

const FILES = {
  'build/notes.txt': 'no program',
  'meson-project/meson.build': '',
  'cmake-project/CMakeLists.txt': '',
  'app/app.exe': exe(['first.dll', 'KERNEL32.dll']),
  'libs/first.dll': dll(['second.dll']),
  'libs/second.dll': dll(),
  'libs/plugin.dll': dll(),
};

const GOOD = { path: 'windows/good.exe' };
const TWO_GPUS = { path: 'windows/two-gpus.exe' };
const FRAMES = { reference: 'results/cpu/frames.csv', candidate: 'results/gpu/frames.csv' };
const RULED = { reference: 'results/cpu', candidate: 'results/gpu', tolerances: 'tolerances.yml' };
// The limits are so far from the ratios that a busy machine cannot change a verdict.
const EQUAL = { reference: 'sleep 0.06', candidate: 'sleep 0.06', runs: '3' };
const APP = { path: 'app/app.exe', search: 'libs' };
const LACKS_FP64 = { path: 'windows/poisoned.dll', gpus: 'dg1' };
const SHARDS = { reports: 'coverage/meson-*.json' };
const NO_TOOLS = { meson: 'false', ninja: 'false', nasm: 'false', xxd: 'false' };
const staged = (...files: string[]) => ({ files: files.map((file) => `./${file}`).join('\n') });

const ROWS: Record<string, Row[]> = {
  'check-kernels': [
    [GOOD, 0, { count: 3 }],
    [{}, 1, {}],
    [{ path: 'linux/good' }, 0, { count: 3 }],
    [{ path: 'windows/uses-dll.exe' }, 0, { count: 3 }],
    [{ path: 'windows/tied.lib' }, 0, { count: 3 }],
    [{ path: 'windows/a*.dll\nlinux/libadd.so' }, 0, { count: 2 }],
    [{ path: 'windows/plain.exe' }, 1, { count: 0 }],
    [{ path: 'windows/partial.exe' }, 1, { count: 2 }],
    [{ ...GOOD, min: '3' }, 0, { count: 3 }],
    [{ ...GOOD, min: '4' }, 1, { count: 3 }],
    [{ ...GOOD, min: '', count: '3' }, 0, { count: 3 }],
    [{ ...GOOD, count: '2' }, 1, { count: 3 }],
    [{ ...GOOD, require: 'add_*\n_ZTSZ5scalePiE5twice' }, 0, { count: 3 }],
    [{ ...GOOD, require: 'add_one\nthrice' }, 1, { count: 3 }],
    [{ ...GOOD, baseline: 'baseline.txt' }, 0, { count: 3 }],
    [{ path: 'windows/add.dll', baseline: 'baseline.txt' }, 1, { count: 2 }],
    [{ path: 'windows/add.dll', baseline: 'baseline.txt', 'update-baseline': 'yes' }, 0, { count: 2 }],
    [{ ...TWO_GPUS, gpus: 'tgllp, Arc A770' }, 0, { count: 3 }],
    [{ ...TWO_GPUS, gpus: 'bmg-g21' }, 1, { count: 3 }],
    [{ path: 'windows/llvm-backend.obj', driver: 'rolling' }, 0, { count: 1 }],
    [{ path: 'windows/llvm-backend.obj', driver: 'lts' }, 1, { count: 1 }],
    [LACKS_FP64, 1, {}],
    [{ ...LACKS_FP64, 'guarded-kernels': 'str*' }, 0, {}],
  ],
  'check-parity': [
    [FRAMES, 1, { compared: 4, worst: 0.125 }],
    [{ ...FRAMES, tolerance: '0.125' }, 0, { compared: 4, worst: 0.125 }],
    [{ ...FRAMES, tolerance: '1e-1' }, 1, { compared: 4, worst: 0.125 }],
    [{ reference: 'results/cpu/image.raw', candidate: 'results/gpu/image.raw' }, 1, { compared: 3 }],
    [{ ...RULED, device: 'Arc B580' }, 0, { compared: 10, worst: 1 }],
    [{ ...RULED, device: 'lab-7' }, 0, { compared: 10, worst: 1 }],
    [{ ...RULED, device: 'dg1' }, 1, { compared: 10, worst: 1 }],
    [{ ...FRAMES, candidate: 'absent.csv' }, 1, {}],
  ],
  'compare-speed': [
    [{ ...EQUAL, 'max-ratio': '1000' }, 0, { verdict: 'within' }],
    [{ ...EQUAL, 'max-ratio': '0.001' }, 1, { verdict: 'slower' }],
    [{ ...EQUAL, candidate: `CODE=0 sh -c 'exit \${CODE:-1}'` }, 0, {}],
    [{ ...EQUAL, candidate: 'sh -c "exit 7"' }, 1, {}],
    [{ ...EQUAL, 'max-ratio': '1000', timeout: '5m', 'fail-if-unsure': 'true' }, 0, { verdict: 'within' }],
    [{ ...EQUAL, candidate: 'sleep 20', timeout: '1s' }, 1, {}],
  ],
  'stage-runtime': [
    [APP, 0, staged('app/app.exe', 'app/first.dll', 'app/second.dll')],
    [{ ...APP, to: 'out' }, 0, staged('out/app.exe', 'out/first.dll', 'out/second.dll')],
    [
      { ...APP, include: 'plug*.dll', exclude: 'second.dll' },
      0,
      staged('app/app.exe', 'app/first.dll', 'app/plugin.dll'),
    ],
    [{ path: 'app/app.exe' }, 1, {}],
  ],
  'probe-devices': [
    [{}, 0, { 'has-gpu': true, selector: 'level_zero:1' }],
    [{ require: 'cpu' }, 0, { 'has-gpu': true, selector: 'opencl:0' }],
    [{ require: 'gpu, Arc B580' }, 0, { selector: 'level_zero:1' }],
    [{ require: 'level_zero:0' }, 0, { selector: 'level_zero:0' }],
    [{ require: 'dg1' }, 1, { 'has-gpu': true, selector: '' }],
    [{ search: syclLsFolder([CPU]) }, 0, { 'has-gpu': false, selector: 'opencl:0' }],
  ],
  'setup-tools': [
    [NO_TOOLS, 0, { meson: '', xxd: '', cmake: '' }],
    [{ ...NO_TOOLS, cmake: 'true' }, 0, { cmake: '3.99.1' }],
    [{ ...NO_TOOLS, cmake: '3.99.1' }, 0, { cmake: '3.99.1' }],
  ],
  'sum-coverage': [
    [SHARDS, 0, { 'kernel-coverage': 75 }],
    [{ ...SHARDS, 'min-kernel-coverage': '75' }, 0, { 'kernel-coverage': 75 }],
    [{ ...SHARDS, 'min-kernel-coverage': '75.1%' }, 1, { 'kernel-coverage': 75 }],
    [{ reports: 'coverage/cmake.json' }, 0, { 'kernel-coverage': 25 }],
    // The shards name a device and the other report does not, so the lower of two figures counts.
    [{ reports: 'coverage/meson-*.json\ncoverage/cmake.json' }, 0, { 'kernel-coverage': 25 }],
    [{ reports: 'coverage/meson-1.json' }, 1, {}],
    [{ reports: 'results/cpu/scores.json' }, 1, {}],
    [{ reports: 'absent.json' }, 1, {}],
  ],
  'cmake-build': [[{}, 1, {}]],
  'cmake-test': [[{}, 1, {}]],
  'pack-tests': [[{}, 1, {}]],
  'setup-oneapi': [[{ from: 'existing', 'install-dir': 'libs' }, 1, {}]],
  'meson-build': [[{}, 1, {}]],
  'meson-test': [[{}, 1, {}]],
  run: [
    [{ from: 'existing' }, 1, {}],
    [{ from: 'existing', 'build-system': 'cmake' }, 1, {}],
  ],
};

// With this micromamba and `from: existing`, no row can install anything.
const noInstalls = scratch({ micromamba: '#!/bin/sh\nexit 1\n', cmake: '#!/bin/sh\necho cmake version 3.99.1\n' });
const env = { PATH: `${syclLsFolder([UHD_770, B580, CPU])}:${noInstalls}:/usr/bin:/bin` };

/** With the workspace as `.`, and the lines in order. */
const portable = (value: unknown, cwd: string) =>
  typeof value === 'string' ? value.replaceAll(cwd, '.').split('\n').sort().join('\n') : value;
const mapValues = (record: object, change: (value: unknown) => unknown) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));

describe.each(Object.entries(ROWS))('%s', (action, rows) => {
  test.each(rows)('with %j the command exits with %i', async (inputs, exitCode, outputs) => {
    const cwd = workspace(FILES);
    const { status, stdout } = await cli([action, ...flagsOf(inputs), '--json'], { cwd, env });
    const found = mapValues(JSON.parse(stdout), (value) => portable(value, cwd));
    expect({ status, outputs: found }).toMatchObject({ status: exitCode, outputs });
  });

  test.each(rows)('with %j the step exits with %i', async (inputs, exitCode, outputs) => {
    const cwd = workspace(FILES);
    const { status, outputs: written } = await step(action, inputs, { cwd, env });
    const found = mapValues(written, (value) => portable(value, cwd));
    expect({ status, outputs: found }).toMatchObject({ status: exitCode, outputs: mapValues(outputs, String) });
  });
});

test('stage-runtime makes the files that it names', async () => {
  const { outputs } = await step('stage-runtime', { ...APP, to: 'out' }, { cwd: workspace(FILES) });
  expect(outputs.files.split('\n').map(existsSync)).toEqual([true, true, true]);
});

test('check-kernels proposes a baseline with which the check passes', async () => {
  const [cwd, path] = [workspace(), 'windows/add.dll'];
  const red = await step('check-kernels', { path, baseline: 'baseline.txt' }, { cwd });
  const green = await step('check-kernels', { path, baseline: red.outputs['proposed-baseline'] }, { cwd });
  expect([red.status, existsSync(red.outputs['proposed-baseline']), green.status]).toEqual([1, true, 0]);
});

test.each([
  ['false', 0],
  ['true', 1],
])('with `fail-if-unsure: %s` a comparison that is too short exits with %i', async (flag, status) => {
  // The size changes nothing, so the difference that counts is too short on a busy machine too.
  const [reference, candidate] = ['true {n}', 'true {n}'];
  const inputs = { reference, candidate, sizes: '1, 2', 'max-ratio': '1.1', 'fail-if-unsure': flag };
  expect(await step('compare-speed', inputs)).toMatchObject({ status, outputs: { verdict: 'too-short' } });
});

test("compare-speed's ratio is the candidate's time over the reference's", async () => {
  const { outputs } = await step('compare-speed', { reference: 'true', candidate: 'sleep 0.4', runs: '3' });
  expect(Number(outputs.ratio)).toBeGreaterThan(1);
});

test('probe-devices keeps the fields of a device', async () => {
  const { outputs } = await step('probe-devices', {}, { env });
  expect(JSON.parse(outputs.devices)[1]).toMatchObject({
    ...{ type: 'gpu', backend: 'level_zero', selector: 'level_zero:1', name: B580.name, driver: B580.driver },
    ...{ ocloc: 'bmg-g21', ipVersion: '20.1.0', aspects: ['gpu', 'fp16', 'fp64'] },
    ...{ memoryBytes: null, openclOnly: false, subDevices: 0 },
  });
});

test('ONEAPI_LTS chooses the driver', async () => {
  const where = { cwd: workspace(), env: { ONEAPI_LTS: 'true' } };
  expect((await step('check-kernels', { path: 'windows/llvm-backend.obj' }, where)).status).toBe(1);
});

const EXISTING = { from: 'existing' };
const forEach = (actions: string[], rows: Inputs[]) =>
  actions.flatMap((action) => rows.map((inputs): [string, Inputs] => [action, inputs]));

test.each<[string, Inputs]>([
  ['check-kernels', { ...GOOD, min: '-1' }],
  ['check-kernels', { ...GOOD, gpus: 'abacus' }],
  ['check-kernels', { ...GOOD, driver: 'abacus' }],
  ['check-kernels', { ...GOOD, 'update-baseline': 'true' }],
  ['check-parity', { reference: 'results/cpu' }],
  ['check-parity', { ...FRAMES, tolerance: '-1' }],
  ['compare-speed', { ...EQUAL, runs: '2' }],
  ['compare-speed', { ...EQUAL, 'max-ratio': '0' }],
  ['compare-speed', { ...EQUAL, sizes: '2, 48' }],
  ['compare-speed', { ...EQUAL, candidate: 'true | true' }],
  ['stage-runtime', {}],
  ['stage-runtime', { ...APP, include: 'kernel32.dll' }],
  ['setup-oneapi', { ...EXISTING, version: 'abacus' }],
  ['setup-oneapi', { ...EXISTING, version: '2025.3', 'version-file': 'baseline.txt' }],
  ['setup-oneapi', { ...EXISTING, components: 'abacus' }],
  ['setup-oneapi', { ...EXISTING, toolset: '14.5' }],
  ['setup-oneapi', { ...EXISTING, 'level-zero': 'abacus' }],
  ['meson-build', { 'fp-model': 'abacus' }],
  ['meson-build', { 'build-dir': '.' }],
  ['meson-build', { compile: 'abacus' }],
  ['meson-test', { shard: '5/4' }],
  ['meson-test', { timeout: 'abacus' }],
  ['meson-test', { args: '--list' }],
  ['run', { ...EXISTING, 'max-skipped': 'abacus' }],
  ['compare-speed', { ...EQUAL, timeout: 'abacus' }],
  ['compare-speed', { ...EQUAL, 'fail-if-unsure': 'abacus' }],
  ['setup-tools', { ...NO_TOOLS, cmake: 'abacus' }],
  ['sum-coverage', {}],
  ['sum-coverage', { ...SHARDS, 'min-kernel-coverage': '101' }],
  ['cmake-build', { 'fp-model': 'abacus' }],
  ['cmake-build', { 'build-dir': '.' }],
  ['cmake-test', { shard: '5/4' }],
  ['cmake-test', { timeout: 'abacus' }],
  ['run', { ...EXISTING, 'build-system': 'abacus' }],
  ['run', { ...EXISTING, source: 'meson-project', labels: 'gpu' }],
  ['run', { ...EXISTING, source: 'cmake-project', suites: 'gpu' }],
  ['run', { ...EXISTING, shard: '5/4' }],
  ['run', { ...EXISTING, nasm: 'abacus' }],
  ...forEach(
    ['meson-build', 'cmake-build'],
    [
      { targets: '-j4' },
      { jobs: '0' },
      { install: 'true' },
      { install: 'out', compile: 'false' },
      { 'device-link': 'abacus' },
      { 'compile-cache': 'abacus' },
    ],
  ),
  ...forEach(
    ['meson-test', 'cmake-test'],
    [{ 'max-skipped-cases': '-1' }, { 'skip-pattern': '(' }, { 'min-kernel-coverage': '101' }],
  ),
])('%s refuses %j with exit code 2', async (action, inputs) => {
  expect((await cli([action, ...flagsOf(inputs)], { cwd: workspace(FILES), env })).status).toBe(2);
});
