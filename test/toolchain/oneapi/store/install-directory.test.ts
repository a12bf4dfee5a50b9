import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { Failure } from '../../../../src/core/errors.js';
import { condaSource } from '../../../../src/toolchain/oneapi/sources/conda.js';
import { InstallDirectory, type InstallSource } from '../../../../src/toolchain/oneapi/store/install-directory.js';
import { BrokenInstall, type Installation } from '../../../../src/toolchain/oneapi/installation.js';
import type { OneapiRequest } from '../../../../src/toolchain/oneapi/request.js';
import { testContext } from '../../../support/context.js';
import { scratch, writeFiles } from '../../../support/folders.js';
import { serve } from '../../../support/server.js';
import { intelRoot } from '../installs.js';

const REQUEST: OneapiRequest = { from: 'installer', components: [], cache: false };
const SOURCE: InstallSource = {
  name: 'installer',
  release: '2025.3.1',
  content: [],
  programs: 'compiler/*/bin',
  install: (folder) => sleep(100, intelRoot(folder, '2025.3.2')),
};

function longLivedMachine() {
  const context = testContext({ env: {} });
  const activate = async ({ root }: Installation, origin: string) => ({ root, origin });
  const provide = (request: Partial<OneapiRequest> = {}, source = SOURCE) =>
    new InstallDirectory(source, { ...REQUEST, ...request }, activate, context).provide();
  return { context, provide };
}

test('of two runs at once, one installs and the other waits for it', async () => {
  const { provide } = longLivedMachine();
  const runs = await Promise.all([provide(), provide()]);
  expect(runs.map(({ origin }) => origin).sort()).toEqual(['earlier run', 'installer']);
});

test('an earlier install that lost a file is made again', async () => {
  const { provide, context } = longLivedMachine();
  const { root } = await provide();
  rmSync(`${root}/compiler/2025.3/env/vars.sh`);
  expect((await provide()).origin).toBe('installer');
  expect(context.warnings).toEqual([expect.stringContaining('compiler/2025.3/env/vars.sh is missing')]);
});

test('a root with other releases keeps them, and the new one is known again although its compiler differs', async () => {
  const { provide } = longLivedMachine();
  const installDir = intelRoot(scratch({ 'notes.txt': 'mine' }), '2024.2.1');
  expect((await provide({ installDir })).origin).toBe('installer');
  expect(['notes.txt', 'compiler/2024.2'].filter((name) => !existsSync(`${installDir}/${name}`))).toEqual([]);
  rmSync(`${installDir}/compiler/2024.2`, { recursive: true });
  expect((await provide({ installDir })).origin).toBe('earlier run');
});

test("conda refuses a folder with someone's files, and leaves them", async () => {
  const { provide, context } = longLivedMachine();
  const installDir = scratch({ 'notes.txt': 'mine' });
  await expect(provide({ installDir }, condaSource(REQUEST, context))).rejects.toThrow('holds other files');
  expect(readdirSync(installDir)).toEqual(['notes.txt']);
});

test('a conda install that fails leaves its folder empty', async () => {
  const installDir = scratch();
  const install = async (folder: string) =>
    Promise.reject(new Failure('conda-install-failed', `cut short in ${intelRoot(folder, '2025.3.2')}`));
  const source: InstallSource = { ...SOURCE, name: 'conda', install };
  await expect(longLivedMachine().provide({ installDir }, source)).rejects.toThrow('cut short');
  expect(readdirSync(installDir)).toEqual([]);
});

test("another patch in the machine's usual folder is left alone", async () => {
  const usualFolder = intelRoot(scratch(), '2025.3.0');
  const { provide, context } = longLivedMachine();
  const { root } = await provide({}, { ...SOURCE, usualFolder });
  expect(root).toContain(context.toolsDir);
  expect(readFileSync(`${usualFolder}/compiler/2025.3/bin/icpx`, 'utf8')).toContain('2025.3.0');
  expect(await provide({}, { ...SOURCE, usualFolder })).toEqual({ root, origin: 'earlier run' });
});

test('a folder that cannot be written is named before the install starts', async () => {
  const installDir = `${scratch({ file: '' })}/file/oneapi`;
  await expect(longLivedMachine().provide({ installDir })).rejects.toThrow(/may not write to .*"install-dir"/);
});

test('a compiler that needs a pruned file gets it back, with a warning', async () => {
  const context = testContext({ env: { ACTIONS_CACHE_URL: `${(await serve({})).url}/` } });
  const tool = 'compiler/2025.3/bin/compiler/clangd';
  const install = async (folder: string) => (writeFiles(folder, { [tool]: '' }), intelRoot(folder, '2025.3.2'));
  const activate = async ({ root }: Installation) => {
    if (!existsSync(`${root}/${tool}`)) throw new BrokenInstall('smoke-test-failed', 'clangd is missing');
    return readdirSync(root);
  };
  const directory = new InstallDirectory({ ...SOURCE, install }, { ...REQUEST, cache: true }, activate, context);
  expect(await directory.provide()).toEqual(['compiler']);
  expect(context.warnings.at(-1)).toBe('oneAPI is not cached, since it could not be pruned: clangd is missing');
});
