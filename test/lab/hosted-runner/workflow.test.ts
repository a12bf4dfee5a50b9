// The README's workflow on a hosted runner, and the runs that follow it.
import { readFileSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { ROOT } from '../../../scripts/manifests.js';
import { scratch } from '../../support/folders.js';
import { native, portable } from '../meson-project.js';
import { BARE, type HostedRunner } from '../stand-ins/hosted-runner.js';
import { PROJECT, registeredIn, sharedRunner, SYSTEMS } from './project.js';

const README = parse(/^```yaml\n([^]*?)```/m.exec(readFileSync(`${ROOT}/README.md`, 'utf8'))![1]);
const { gpus, version } = README.jobs.sycl.steps.at(-1).with;
const runner = sharedRunner();

describe.each(SYSTEMS)('with %s, in a folder with a space and accents', (system) => {
  let job: ReturnType<HostedRunner['workspace']>;
  const build = async () => {
    runner.calls.length = 0;
    const { output, summary } = await job.step(`${system}-build`, { gpus });
    return { output, compiles: /Compile cache: (.*)\./.exec(summary)?.[1] };
  };
  const inBuild = (name: string) => path.join(job.cwd, 'build', name);

  test("the README's workflow sets up, builds, checks and tests", async () => {
    job = runner.workspace(`${system} é 日本`, PROJECT);
    // Intel's installer and its CPU device for Windows cannot run here.
    const inputs = { gpus, version: version.replace(/\.\d+$/, ''), components: 'compiler', 'build-system': system };
    const { output, outputs } = await job.step('run', inputs, BARE);
    expect(outputs).toMatchObject({ count: '2', passed: '1', gpus: 'bmg-g21' });
    expect(output).toContain('A debug build of it passes too.');
    expect(output.match(/^::warning.*|.*: warning: .*/gm)).toBeNull();
    const started = await job.run('build\\app.exe');
    expect(registeredIn(started.stdout)).toEqual([...portable('one', 'own'), ...native('one', 'own')]);
  });

  test('with nothing changed, neither the action nor Ninja has work to do', async () => {
    expect((await build()).output).toContain('ninja: no work to do');
    expect((await job.run('ninja', '-C', 'build')).output).toContain('ninja: no work to do');
  });

  test('a new build directory comes from the cache, with few processes', async () => {
    rmSync(inBuild('.'), { recursive: true });
    expect((await build()).compiles).toBe('3 hits, 0 misses');
    const questions = runner.callsOf('ocloc.exe').filter(({ args }) => args[0] === 'query');
    expect(questions.map(({ args }) => args[1])).toEqual(['OCL_DRIVER_VERSION', 'IGC_REVISION']);
    expect(runner.calls.filter(({ args }) => args.includes('-fsycl-link') && !args.includes('-###'))).toEqual([]);
  });

  test('after those hits, changed headers of device code and of plain code are compiled, and ctest or Meson sees it', async () => {
    const before = readFileSync(inBuild('app.exe'));
    job.write({ 'include/device.h': '#define STEP 7\n', 'include/status.h': '#define STATUS 3\n' });
    expect((await build()).compiles).toBe('0 hits, 2 misses');
    expect(readFileSync(inBuild('app.exe')).equals(before)).toBe(false);
    expect(await job.attempt(`${system}-test`)).toMatchObject({ status: expect.any(Number), outputs: { failed: '1' } });
    job.write({ 'include/status.h': '#define STATUS 0\n' });
    expect((await build()).compiles).toBe('1 hit, 0 misses');
  });

  test('its pack runs in another folder, without the compiler and the build', async () => {
    await job.step('pack-tests', { to: 'pack ü' });
    const cwd = scratch();
    renameSync(path.join(job.cwd, 'pack ü'), path.join(cwd, 'moved ö'));
    rmSync(job.cwd, { recursive: true });
    const result = await runner.step(`${system}-test`, { 'build-dir': 'moved ö' }, { cwd, env: BARE });
    expect(result).toMatchObject({ status: 0, outputs: { passed: '1' } });
  });
});
