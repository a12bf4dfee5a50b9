import { existsSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { askCompiler } from '../../src/compiler/ask-compiler.js';
import { testContext } from '../support/context.js';
import { COMPILERS, LAB, linuxEnv, OLDEST_COMPILER, oneapiRoot } from './lab.js';

const ask = (program: string) => askCompiler(program, testContext({ env: linuxEnv() }));
const BIN = `${oneapiRoot()}/bin`;

test.each([
  [`${BIN}/icpx`, { syntax: 'gnu', hasSycl: true, syclByDefault: false, version: COMPILERS[0] }],
  [`${BIN}/icx`, { syntax: 'gnu', hasSycl: true }],
  [`${BIN}/dpcpp`, { syntax: 'gnu', syclByDefault: true }],
  [`${BIN}/compiler/clang++`, { syntax: 'gnu', hasSycl: true }],
  ['/usr/bin/gcc', { syntax: 'gnu', hasSycl: false }],
  ['/usr/bin/clang-19', { syntax: 'gnu', hasSycl: false }],
])('%s describes itself', async (program, expected) => {
  expect(await ask(program)).toMatchObject(expected);
});

test.each([...COMPILERS, OLDEST_COMPILER])('icx-cl %s names its syntax, its version and its tools', async (version) => {
  const compiler = (await ask(`${LAB}/cross/${version}/icx-cl`))!;
  expect(compiler).toMatchObject({ syntax: 'msvc', hasSycl: true, version });
  expect(['llvm-link', 'spirv-to-ir-wrapper'].map((name) => existsSync(compiler.tool(name)))).toEqual([true, true]);
});

test('a linker is not a compiler', async () => {
  expect(await ask(`${LAB}/bin/link`)).toBeUndefined();
});
