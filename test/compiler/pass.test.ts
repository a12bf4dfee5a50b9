import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { dependencyRequestOf, listingFiles, parseFileList, preprocessingOnly } from '../../src/compiler/pass.js';
import { messagesBesideSteps, parseSteps } from '../../src/compiler/steps.js';

const PASS = [
  'clang',
  '-cc1',
  '-emit-obj',
  '-dependency-file',
  'a.d',
  '-MT',
  'a.o',
  '-MT',
  'b',
  '-MP',
  '-D__TIME__=1',
  'a.c',
];

test("our list of files replaces the command's own request", () => {
  expect(dependencyRequestOf(PASS)).toEqual({ file: 'a.d', targets: ['a.o', 'b'], hasPhonyRules: true });
  expect(dependencyRequestOf(listingFiles(PASS, 'ours'))).toEqual({
    file: 'ours',
    targets: ['list'],
    hasPhonyRules: false,
  });
});

test("preprocessing emits nothing, and the command's own definition of a forbidden macro wins", () => {
  const step = preprocessingOnly(PASS, ['__TIME__']);
  expect([step.includes('-emit-obj'), step.includes('-Eonly')]).toEqual([false, true]);
  expect(step.filter((arg) => arg.startsWith('-D__TIME__='))).toEqual([expect.any(String), '-D__TIME__=1']);
});

test('any list of files reads back as the compiler writes it', () => {
  const name = fc.stringMatching(/^[a-zé:][\w é#$\\/.]*$/);
  fc.assert(
    fc.property(fc.array(name), fc.constantFrom(' ', ' \\\n  ', ' \\\r\n  '), (names, gap) => {
      const written = names.map((it) => (/[ #$]/.test(it) ? `"${it}"` : it));
      expect(parseFileList(`${['list:', ...written].join(gap)}\n`)).toEqual(names);
    }),
    { seed: 1 },
  );
});

test('any step reads back as the driver prints it, and one with a line break is refused', () => {
  const print = (step: string[]) => step.map((arg) => ` "${arg.replace(/["\\$]/g, '\\$&')}"`).join('');
  fc.assert(
    fc.property(fc.array(fc.array(fc.string(), { minLength: 1 })), (steps) => {
      expect(parseSteps(['Target: x', ...steps.map(print)].join('\r\n'))).toEqual(steps);
    }),
    { seed: 1 },
  );
  expect(() => parseSteps(print(['clang', '-DA=1\n2']))).toThrow('cut short');
});

test("everything but the banner and the steps is a message of the driver's", () => {
  const lines = [
    'Intel(R) oneAPI DPC++/C++ Compiler',
    'Target: x',
    'icx: command line warning #1: a',
    ' (in-process)',
    '"clang-offload-bundler" "-list"',
    ' "clang"',
    '',
  ];
  expect(messagesBesideSteps(lines.join('\n'))).toEqual(['icx: command line warning #1: a']);
});
