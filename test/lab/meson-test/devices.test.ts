// The CPU device is real. GPUs and tiles come from a stand-in for sycl-ls.
import { beforeAll, describe, expect, test } from '@jest/globals';
import { toMarkdown } from '../../../src/runner/github/markdown.js';
import { succeed } from '../../support/bundle.js';
import { B580, CPU, type ListedDevice, MAX_1550, overOpenCl, syclLsFolder } from '../../support/sycl-ls.js';
import { MESON } from '../lab.js';
import { configure, MESONS, namesIn, type Project, shellTest, shortName } from './project.js';

const NAMES = ['a', 'b', 'c', 'd', 'e', 'f', 'g'];
/** Fails if another test is on the same device, or the generated file has not been built. */
const ALONE = 'test -f out && mkdir "on-$ONEAPI_DEVICE_SELECTOR" && sleep 0.1 && rmdir "on-$ONEAPI_DEVICE_SELECTOR"';
const LINES = [
  "out = custom_target(output: 'out', command: [sh, '-c', 'echo built >>builds'], capture: true)",
  ...NAMES.map((name) => shellTest(name, ALONE, "suite: 'alone'", 'depends: out')),
  shellTest('picky', 'test $ONEAPI_DEVICE_SELECTOR = level_zero:0', "suite: 'mixed'"),
  shellTest('easy', 'true', "suite: 'mixed'"),
  shellTest('needs-gpu', 'case $ONEAPI_DEVICE_SELECTOR in *cpu) exit 77; esac'),
  shellTest('own', 'true', "env: ['ONEAPI_DEVICE_SELECTOR=opencl:cpu']"),
];

describe.each(MESONS)('Meson %s', (_, meson) => {
  let project: Project;
  const on = (devices: ListedDevice[], inputs: Record<string, string>) =>
    project.test(inputs, { env: { PATH: `${syclLsFolder(devices)}:${project.env.PATH}` } });
  beforeAll(async () => {
    project = await configure(meson, LINES);
  });

  test('spread builds once, then runs each test once and alone on its GPU', async () => {
    const result = await on([B580, B580, overOpenCl(B580), overOpenCl(B580), CPU], {
      suites: 'alone',
      spread: 'true',
      args: '-j8',
    });
    expect(result.errors).toBe('');
    expect(result.junit.cases.map(({ suite, name }) => `${suite} ${shortName(name)}`)).toEqual([
      ...['a', 'c', 'e', 'g'].map((name) => `level_zero:0 ${name}`),
      ...['b', 'd', 'f'].map((name) => `level_zero:1 ${name}`),
    ]);
    expect(project.read('build/builds')).toBe('built\n');
  });

  test('shards that are spread over different numbers of tiles are still disjoint and complete', async () => {
    const inputs = { suites: 'alone', spread: 'true', devices: 'level_zero:*.*' };
    const shards = [
      await on([MAX_1550], { ...inputs, shard: '1/2' }),
      await on([MAX_1550, MAX_1550], { ...inputs, shard: '2/2' }),
    ];
    expect(shards.map(({ errors, junit }) => [errors, namesIn(junit).sort().join('')])).toEqual([
      ['', 'aceg'],
      ['', 'bdf'],
    ]);
    expect(shards[1].junit.cases.map(({ suite }) => suite)).toEqual([
      'level_zero:0.0',
      'level_zero:0.1',
      'level_zero:1.0',
    ]);
  });

  test('the plan runs on each device, with a column for each', async () => {
    const result = await on([B580, CPU], { suites: 'mixed', devices: 'opencl:cpu\nlevel_zero:0' });
    expect(result.outputs).toMatchObject({ planned: 4, passed: 3, failed: 1 });
    expect(result.errors).toMatch(/^.*picky on opencl:cpu exited with 1\.$/);
    expect(toMarkdown(result.details!)).toMatch(/\| Test \| opencl:cpu \| level_zero:0 \|\n.*\n.*picky.*❌.*✅/);
  });
});

describe('the newest Meson', () => {
  let project: Project;
  const onGpuAndCpu = (inputs: Record<string, string>) =>
    project.test(inputs, { env: { PATH: `${syclLsFolder([B580, CPU])}:${project.env.PATH}` } });
  beforeAll(async () => {
    project = await configure(MESON.newest, LINES);
  });

  test('a device on which every test skips is red', async () => {
    const result = await onGpuAndCpu({ tests: 'needs-gpu', devices: 'level_zero:0, opencl:cpu' });
    expect(result.errors).toContain('Every test was skipped on opencl:cpu');
  });

  test.each([
    ['own, easy', /^$/],
    ['own', /No test ran on level_zero:0/],
  ])('a test that chooses its own device does not pass for the one asked for: %s', async (tests, errors) => {
    const result = await onGpuAndCpu({ tests, devices: 'level_zero:0' });
    expect(result.errors).toMatch(errors);
    expect(result.warnings).toEqual([expect.stringContaining('1 test ran under a different ONEAPI_DEVICE_SELECTOR')]);
  });
});

describe('the real runtime', () => {
  let project: Project;
  beforeAll(async () => {
    const source = `#include <sycl/sycl.hpp>\nint main() { sycl::queue().single_task<class Probe>([] {}).wait(); }`;
    project = await configure(MESON.newest, [shellTest('good', '../good'), shellTest('lost', '../lost')], {
      'a.cpp': source,
    });
    await succeed(['icpx', '-fsycl', '-c', 'a.cpp'], project);
    await succeed(['icpx', '-fsycl', 'a.o', '-o', 'good'], project);
    await succeed(['icpx', 'a.o', '-lsycl', '-o', 'lost'], project);
  });

  test('runs a kernel on the CPU device, and a lost one is explained', async () => {
    const result = await project.test({ devices: 'opencl:cpu' });
    expect(namesIn(result.junit)).toEqual(['good']);
    expect(result.errors).toMatch(/^p:lost on opencl:cpu .*\n"No kernel named \w+Probe" means.*check-kernels/);
  });

  test('lacks a device that is asked for, which is red', async () => {
    const result = await project.test({ tests: 'good', devices: 'opencl:cpu\nlevel_zero:7' });
    expect(result.errors).toMatch(/No device matches level_zero:7\.[^]*opencl:0 \(cpu\)/);
    expect([result.exitCode, result.junit.bad]).toEqual([1, 1]);
  });
});
