import { expect, test } from '@jest/globals';
import { Compiler, parseCompilerVersion } from '../../src/compiler/compiler.js';

test.each([
  ['Intel(R) oneAPI DPC++/C++ Compiler 2025.3.2 (2025.3.2.20260112)', '2025.3.2'],
  [
    'Intel(R) oneAPI DPC++/C++ Compiler for applications running on Intel(R) 64, Version 2024.2.1 Build 20240711',
    '2024.2.1',
  ],
  ['clang version 21.0.0\nInstalledDir: /opt/2025.3.0/bin', undefined],
])('the version in %j is %s', (output, version) => {
  expect(parseCompilerVersion(output)).toBe(version);
});

const intel = (version: string, syntax = 'gnu') => new Compiler({ program: 'cc', syntax, hasSycl: true, version });

test('fp-model is spelt in the syntax of the compiler, and no other compiler gets it', () => {
  const gcc = new Compiler({ program: 'gcc', syntax: 'gnu', hasSycl: false });
  const flags = [intel('2025.3.2'), intel('2025.3.2', 'msvc'), gcc].map((it) => it.fpModelFlags('precise'));
  expect(flags).toEqual([['-fp-model=precise'], ['/fp:precise'], []]);
  expect(intel('2025.3.2').fpModelFlags('none')).toEqual([]);
});

test.each([
  ['2024.0.2', '-Wno-overriding-t-option', false, false],
  ['2024.1.0', '-Wno-overriding-option', false, false],
  ['2024.2.1', '-Wno-overriding-option', true, false],
  ['2025.1.0', '-Wno-overriding-option', true, true],
])('release %s gets only the flags that it knows', (version, quiet, choosesOffloadModel, compresses) => {
  const compiler = intel(version);
  expect(compiler.quietFlags('precise', false)).toEqual([quiet]);
  expect(compiler.offloadModelFlags(true).includes('--no-offload-new-driver')).toBe(choosesOffloadModel);
  expect([compiler.offloadModelFlags(false), compiler.compressesDeviceCode]).toEqual([[], compresses]);
});
