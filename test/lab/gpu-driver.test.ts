// Intel's real GPU driver, told to pretend that it has a Tiger Lake GPU. The real runtime lists it, loads native code into it
// and launches kernels there. None executes, so the tests that check a kernel's result fail.
import { cpSync, readFileSync } from 'node:fs';
import { beforeAll, expect, test } from '@jest/globals';
import { ROOT } from '../../scripts/manifests.js';
import { execute, step } from '../support/bundle.js';
import { scratch } from '../support/folders.js';
import { linuxEnv, pretendGpuEnv, withCurrentOcloc } from './lab.js';

const cwd = scratch();
const env = pretendGpuEnv();

beforeAll(async () => {
  cpSync(`${ROOT}/examples/brighten`, cwd, { recursive: true });
  // This driver is older than that ocloc, and refuses its debug code.
  const inputs = { gpus: 'tgllp', options: '--buildtype=release' };
  const { status, output } = await step('meson-build', inputs, { cwd, env: withCurrentOcloc(linuxEnv()) });
  if (status !== 0) throw new Error(output);
});

test('probe-devices lists the GPU, and says what it lacks', async () => {
  const { status, outputs, output } = await step('probe-devices', { require: 'gpu' }, { env });
  expect({ status, ...outputs }).toMatchObject({ status: 0, 'has-gpu': 'true', selector: 'opencl:0' });
  const [{ type, backend, driver, aspects }] = JSON.parse(outputs.devices);
  expect([type, backend, driver]).toEqual(['gpu', 'opencl', expect.stringMatching(/^22\.43\./)]);
  expect(aspects).toEqual(expect.not.arrayContaining(['fp64']));
  expect(output).toContain('[no-level-zero]');
  expect((await step('probe-devices', { require: 'level_zero' }, { env })).status).toBe(1);
});

test("`devices` takes the tests to the GPU, where coverage sees the example's kernels launch", async () => {
  const inputs = { devices: 'opencl:gpu', 'min-kernel-coverage': '100' };
  const { status, outputs, output } = await step('meson-test', inputs, { cwd, env });
  expect({ status, ...outputs }).toMatchObject({ status: 1, passed: '2', failed: '2', 'kernel-coverage': '100' });
  // An exception from the runtime would have ended them with a signal.
  expect(output.match(/\w+ on opencl:gpu exited with 1\./g)?.sort()).toEqual([
    'brighten on opencl:gpu exited with 1.',
    'histogram on opencl:gpu exited with 1.',
  ]);
  expect(readFileSync(outputs.junit, 'utf8')).toContain('opencl:gpu');
});

test('the driver is given the native code, and compiles nothing', async () => {
  const { output } = await execute(['build/pixel-tests', 'brighten'], { cwd, env: { ...env, SYCL_UR_TRACE: '2' } });
  expect(output).toMatch(/urProgramCreateWithBinary.*UR_RESULT_SUCCESS[^]*urEnqueueKernelLaunch.*UR_RESULT_SUCCESS/);
  expect(output).not.toContain('urProgramCreateWithIL');
});
