// What the releases stored still opens. The files that need a compiler are in test/lab/released*.test.ts.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { cli, step, succeed } from '../support/bundle.js';
import { scratch, writeFiles } from '../support/folders.js';
import { sha256 } from '../support/server.js';
import { extracted, released, REPORTED_RUNS, workspace } from './workspace.js';

const read = (file: string) => readFileSync(file, 'utf8');

describe('the baseline', () => {
  const entries = (file: string) =>
    read(file)
      .match(/^[^#\n]+/gm)
      ?.map((line) => line.trim());

  test('is left as it is by a check, which finds nothing new', async () => {
    const cwd = workspace();
    const { status, output } = await step('check-kernels', { path: 'linux/good', baseline: 'baseline.txt' }, { cwd });
    expect([status, output]).toEqual([0, expect.not.stringContaining('::warning')]);
    expect(read(`${cwd}/baseline.txt`)).toBe(read(released('baseline.txt')));
  });

  test('keeps its version and its entries through an update', async () => {
    const cwd = workspace();
    const inputs = { path: 'linux/good', baseline: 'baseline.txt', 'update-baseline': 'true' };
    expect((await step('check-kernels', inputs, { cwd })).status).toBe(0);
    expect(entries(`${cwd}/baseline.txt`)).toEqual(entries(released('baseline.txt')));
  });
});

const MESSAGES = ['problems', 'description', 'reason'];
const MEASUREMENTS = ['ratio', 'costs', 'milliseconds', 'minimum', 'median', 'spread'];

/** The same fields and lengths, with any value of the same type. */
function anyLike(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(anyLike);
  if (typeof value !== 'object') return expect.any(Object(value).constructor);
  return Object.fromEntries(Object.entries(value!).map(([name, field]) => [name, anyLike(field)]));
}

// The parity runs read the released tolerances file, and the report shows the bound that each key got from it.
test.each(Object.entries(REPORTED_RUNS))("today's report holds every field of %s", async (name, [action, inputs]) => {
  const expected = JSON.parse(read(released(`reports/${name}`)), (key, value) =>
    [...MESSAGES, ...MEASUREMENTS].includes(key) ? anyLike(value) : value,
  );
  const { outputs } = await step(action, inputs, { cwd: workspace() });
  expect(JSON.parse(read(outputs.report))).toMatchObject(expected);
});

describe('a static library', () => {
  test.each<[Record<string, string>, number]>([
    [{ path: 'portable/libkernels.a', require: 'add_one, add_two, twice' }, 0],
    [{ path: 'portable/libkernels.a', gpus: 'dg1' }, 1],
    [{ path: 'native/libkernels.a', gpus: 'dg1' }, 0],
    [{ path: 'native/libkernels.a', gpus: 'bmg-g21' }, 1],
  ])('is read by check-kernels, which with %j exits with %i', async (inputs, status) => {
    const cwd = await extracted('c85513e/libraries.tar.gz');
    expect(await step('check-kernels', inputs, { cwd })).toMatchObject({ status, outputs: { count: '3' } });
  });
});

describe("the CLI's environment record", () => {
  function recorded() {
    const cwd = scratch({ 'below/file': '' });
    const home = scratch();
    const record = read(released('environment-record.json')).replaceAll('@HOME@', home).replace('@WORKSPACE@', cwd);
    writeFiles(home, { [`environments/${sha256(cwd).slice(0, 16)}.json`]: record });
    const root = `${home}/oneapi/${readdirSync(released('oneapi'))[0]}`;
    return { root, cwd, env: { PATH: '/usr/bin:/bin', SYCL_WINDOWS_CI_HOME: home } };
  }

  test.each([[[]], [['--shell', 'bash']]])('`env` with %j gives it to bash, in a folder below too', async (flags) => {
    const { root, cwd, env } = recorded();
    const { stdout: script } = await cli(['env', ...flags], { cwd: `${cwd}/below`, env });
    const shown = await succeed(['/bin/bash', '-c', `${script}\nprintenv CC CXX ONEAPI_ROOT PATH`], { env });
    expect(shown).toBe(`icx\nicpx\n${root}\n${root}/compiler/2025.3/bin:/usr/bin:/bin\n`);
  });

  test.each([
    ['powershell', "${env:CXX} = 'icpx'\n"],
    ['pwsh', "${env:CXX} = 'icpx'\n"],
    ['cmd', '@set CXX=icpx\r\n'],
  ])('`env --shell %s` gives it in that syntax', async (shell, line) => {
    expect((await cli(['env', '--shell', shell], recorded())).stdout).toContain(line);
  });

  test('a later command runs in it', async () => {
    const flags = ['--reference', 'true', '--candidate', 'printenv ONEAPI_ROOT', '--runs', '3'];
    expect((await cli(['compare-speed', ...flags], recorded())).status).toBe(0);
  });
});
