// Release 1.0.0's results and stored files, where they need a compiler or Meson. The rest is in test/released.
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { extracted, forTarget, KERNELS, released } from '../released/workspace.js';
import { step, succeed } from '../support/bundle.js';
import { scratch } from '../support/folders.js';
import { serve, sha256 } from '../support/server.js';
import { crossEnv, LAB, linuxEnv, MESON, oneapiRoot, SAMPLE } from './lab.js';
import { Project } from './meson-project.js';

type Inputs = Record<string, string>;

const RELOCATE = fileURLToPath(new URL('../released/relocate.py', import.meta.url));

describe('meson-build', () => {
  test('builds for the GPUs that ocloc accepts, and counts only the device links that ran', async () => {
    const project = new Project({});
    const inputs = {
      source: SAMPLE,
      gpus: 'intel_gpu_dg1',
      'optional-gpus': 'bmg-g21',
      options: '--buildtype=release',
    };
    const { outputs } = await project.build(inputs);
    expect(outputs).toMatchObject({ 'build-dir': `${project.folder}/build`, gpus: 'dg1', 'device-links': '1' });
    expect(await project.registered('app.exe')).toEqual([...forTarget('spir64'), ...forTarget('spir64_gen')]);

    const again = await project.build({ ...inputs, 'build-dir': 'again' });
    expect(again.outputs).toMatchObject({ 'build-dir': `${project.folder}/again`, 'device-links': '0' });
    expect((await project.attempt({ source: SAMPLE, gpus: 'bmg-g21' })).status).toBe(1);
  });

  test('with `compile: false` only configures, with the options', async () => {
    const project = new Project({});
    const { outputs } = await project.build({ source: SAMPLE, compile: 'false', options: '-Dcpp_args=-DMARK' });
    expect(outputs).toMatchObject({ gpus: '', 'device-links': '0' });
    expect(readFileSync(project.inBuild('compile_commands.json'), 'utf8')).toContain('-DMARK');
    expect(existsSync(project.inBuild('app.exe'))).toBe(false);
  });
});

describe('meson-test', () => {
  const cwd = scratch({
    'meson.build': `project('p')
      sh = find_program('sh')
      test('first', sh, args: ['-c', 'exit 0'], suite: 'good')
      test('second', sh, args: ['-c', 'exit 0'], suite: 'good')
      test('skips', sh, args: ['-c', 'exit 77'], suite: 'good')
      test('fails', sh, args: ['-c', 'exit 1'], suite: 'bad')`,
  });
  const where = { cwd, env: linuxEnv() };
  beforeAll(() => succeed(['meson', 'setup', 'build'], where));

  // planned, passed, failed, skipped, missing, exit-code
  test.each<[Inputs, number[]]>([
    [{}, [4, 2, 1, 1, 0, 1]],
    [{ suites: 'good' }, [3, 2, 0, 1, 0, 0]],
    [{ suites: 'good', 'max-skipped': '0' }, [3, 2, 0, 1, 0, 1]],
    [{ tests: 'first, second', shard: '2/2', 'min-tests': '2' }, [1, 1, 0, 0, 0, 0]],
    [{ args: '--no-suite bad', command: 'meson test' }, [3, 2, 0, 1, 0, 0]],
    [{ tests: 'first', devices: 'opencl:cpu' }, [1, 1, 0, 0, 0, 0]],
    [{ tests: 'first', command: 'sh -c "exit 5"' }, [1, 0, 0, 0, 1, 5]],
  ])('with %j gives %j', async (inputs, counts) => {
    const { status, outputs } = await step('meson-test', inputs, where);
    const names = ['planned', 'passed', 'failed', 'skipped', 'missing', 'exit-code'];
    expect([status, ...names.map((name) => outputs[name])]).toEqual([counts[5], ...counts.map(String)]);
    expect(readFileSync(outputs.junit, 'utf8')).toContain('<testcase');
  });

  test.each<Inputs>([{ 'min-tests': '5' }, { suites: 'good, absent' }, { 'build-dir': 'absent' }])(
    'with %j is red',
    async (inputs) => expect((await step('meson-test', { suites: 'good', ...inputs }, where)).status).toBe(1),
  );
});

test('an install with its receipt is reused, and gives the same outputs and variables', async () => {
  const [tools, installer] = [scratch(), readFileSync(released('installer.sh'))];
  cpSync(released('oneapi'), `${tools}/sycl-windows-ci/oneapi`, { recursive: true });
  const root = `${tools}/sycl-windows-ci/oneapi/${readdirSync(released('oneapi'))[0]}`;
  const bin = `${root}/compiler/2025.3/bin`;
  const { url, requests } = await serve({ '/toolkit_offline.sh': installer });

  const inputs = { url: `${url}/toolkit_offline.sh`, sha256: sha256(installer) };
  const env = { PATH: '/usr/bin:/bin', RUNNER_TOOL_CACHE: tools, REAL_ONEAPI: oneapiRoot() };
  expect(await step('setup-oneapi', inputs, { env })).toMatchObject({
    status: 0,
    outputs: { version: '2025.3.2', root, cc: `${bin}/icx`, cxx: `${bin}/icpx`, 'cache-hit': 'false' },
    exported: { CC: 'icx', CXX: 'icpx', ONEAPI_ROOT: root },
    addedPaths: [bin],
  });
  expect(requests).toHaveLength(0);
});

describe('a build directory, with the store that it was built with,', () => {
  async function unpack() {
    const project = new Project({});
    await extracted('project.tar.zst', project.folder);
    const oldStore = path.join(project.tools, 'sycl-windows-ci', 'device-code');
    cpSync(released('device-code'), oldStore, { recursive: true });
    const paths = {
      '@WORKSPACE@': project.folder,
      '@TOOL_CACHE@': project.tools,
      '@LAB@': LAB,
      '@NODE@': process.execPath,
    };
    await project.run(`${MESON.newest}/python`, RELOCATE, 'build', ...Object.entries(paths).flat());
    return { project, oldStore, where: { cwd: project.folder, env: crossEnv() } };
  }

  test('is read by check-kernels and tested by meson-test as it stands', async () => {
    const { where } = await unpack();
    expect(await step('check-kernels', {}, where)).toMatchObject({ status: 0, outputs: { count: '3' } });
    expect(await step('meson-test', {}, where)).toMatchObject({ status: 0, outputs: { passed: '1' } });
  });

  test('is taken over by meson-build, which leaves the old entries whole', async () => {
    const { project, oldStore, where } = await unpack();
    appendFileSync(`${project.folder}/scale.cpp`, 'void halve(int *v) { launch<class half>([=] { *v /= 2; }); }\n');
    const { outputs } = await project.build({ 'cross-file': 'windows.ini', options: '--buildtype=release' });
    expect(outputs['device-links']).toBe('1');
    expect(await project.registered('app.exe')).toEqual(forTarget('spir64', [...KERNELS, 'half'].sort()));
    expect(await step('check-kernels', {}, where)).toMatchObject({ status: 0, outputs: { count: '4' } });

    const old = readdirSync(released('device-code'));
    const contents = (store: string) => old.map((name) => readFileSync(`${store}/${name}`));
    expect(contents(oldStore)).toEqual(contents(released('device-code')));
    expect(readdirSync(project.store).length).toBeGreaterThan(old.length);
  });
});

test('the one-step action gives the outputs of all its steps', async () => {
  const cwd = scratch();
  const env = { ...linuxEnv(), PATH: `${scratch({ micromamba: '#!/bin/sh\nexit 1\n' })}:${linuxEnv().PATH}` };
  const inputs = { from: 'existing', components: 'compiler', source: SAMPLE, count: '3', require: 'twice' };
  const { status, outputs } = await step('run', inputs, { cwd, env });
  expect({ status, outputs }).toMatchObject({
    status: 0,
    outputs: {
      ...{ version: '2025.3.2', 'cache-hit': 'false', 'build-dir': `${cwd}/build`, gpus: '', count: '3' },
      ...{ passed: '1', failed: '0', skipped: '0', missing: '0', 'exit-code': '0' },
    },
  });
  expect([outputs.report, outputs.junit].map(existsSync)).toEqual([true, true]);
});
