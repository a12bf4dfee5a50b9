import { expect, test } from '@jest/globals';
import { programsNotFound } from '../../../src/meson/building/required-programs.js';

test.each([
  ['Program xxd found: NO', ['xxd']],
  ["sub| Program NASM.exe found: NO found 2.13 but need: '>=2.14' (C:\\nasm.exe)\r\n", ['nasm']],
  ['Program nasm yasm found: NO', ['nasm']],
  ['Compiler for language nasm for the host machine not found.', ['nasm']],
  ['Program xxd found: NO\nProgram xxd found: YES (overridden)', []],
  ['Program xxd skipped: feature models disabled\nProgram doxygen found: NO', []],
])('the log %j lacks %j', (log, missing) => {
  expect(programsNotFound(['xxd', 'nasm'], log)).toEqual(missing);
});
