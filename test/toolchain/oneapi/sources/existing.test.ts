import { symlinkSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { findExisting } from '../../../../src/toolchain/oneapi/sources/existing.js';
import type { OneapiRequest } from '../../../../src/toolchain/oneapi/request.js';
import { testContext } from '../../../support/context.js';
import { scratch, writeFiles } from '../../../support/folders.js';
import { compilerScript, condaPrefix, intelRoot } from '../installs.js';

const find = (request: Partial<OneapiRequest>, env: Record<string, string> = {}) =>
  findExisting({ from: 'existing', components: [], cache: false, ...request }, testContext({ env }));

test("Intel's layout is found through ONEAPI_ROOT, the usual folder, install-dir and a link on PATH", async () => {
  const HOME = scratch();
  const root = intelRoot(`${HOME}/intel/oneapi`, '2031.3.2');
  symlinkSync('2031.3', `${root}/compiler/latest`);
  const version = '2031.3';
  const expected = { layout: 'intel', root, home: `${root}/compiler/2031.3`, version: '2031.3.2' };
  expect(await find({ version }, { ONEAPI_ROOT: `${root}/` })).toMatchObject(expected);
  expect(await find({ version }, { HOME })).toMatchObject(expected);
  expect(await find({ version, installDir: root })).toMatchObject(expected);
  expect(await find({ version }, { PATH: `${root}/compiler/latest/bin` })).toMatchObject(expected);
});

test('a conda prefix is found through CONDA_PREFIX and PATH, and any other compiler through PATH', async () => {
  const root = condaPrefix(scratch(), '2025.3.2');
  expect(await find({}, { CONDA_PREFIX: root })).toMatchObject({ layout: 'conda', root });
  expect(await find({}, { PATH: `${root}/bin` })).toMatchObject({ layout: 'conda', root });
  const wrappers = scratch({ icpx: compilerScript('2025.3.2') });
  expect(await find({}, { PATH: wrappers })).toMatchObject({ layout: 'bare', cxx: `${wrappers}/icpx` });
});

test.each([
  [{}, '2025.1.1'],
  [{ version: 'latest' }, '2026.1.1'],
  [{ version: '2025.3' }, '2025.3.2'],
  // This toolkit is listed with its compiler.
  [{ version: '2026.1.3' }, '2026.1.1'],
  // And this one is not.
  [{ version: '2025.3.1' }, '2025.3.2'],
  [{ from: 'auto', version: '2025.3.1' }, undefined],
  [{ from: 'auto' }, '2025.3.2'],
  [{ from: 'auto', version: '2025.3.0' }, undefined],
  [{ from: 'auto', version: 'latest' }, undefined],
] as const)('of three releases with the oldest on PATH, %j takes %s', async (request, version) => {
  const root = intelRoot(scratch(), '2025.1.1', '2025.3.2', '2026.1.1');
  expect((await find(request, { PATH: `${root}/compiler/2025.1/bin` }))?.version).toBe(version);
});

test('an install without a component is skipped, and the error tells of each one', async () => {
  const installDir = intelRoot(scratch(), '2025.1.1', '2025.3.2');
  const request = { installDir, version: '2025.3', components: ['mkl'] } as const;
  await expect(find(request)).rejects.toThrow(/2025\.3\.2 in .* lacks mkl\.\n.*2025\.1\.1 in .* is not 2025\.3\./);
  writeFiles(installDir, { 'mkl/2025.3/include/oneapi/mkl.hpp': '', 'mkl/2026.0/licence': '' });
  expect((await find(request))?.version).toBe('2025.3.2');
});

test("a program of the same name that is not Intel's compiler does not count", async () => {
  const installDir = scratch({ 'compiler/2025.3/bin/icpx': '#!/bin/sh\necho g++ 2025.3.0' });
  await expect(find({ installDir })).rejects.toThrow(`There is no Intel DPC++/C++ compiler in ${installDir}`);
});
