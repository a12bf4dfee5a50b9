import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { UsageError } from '../../src/core/errors.js';
import { error } from '../../src/core/problem.js';
import { AllowList } from '../../src/inputs/allow.js';
import { step } from '../support/bundle.js';
import { FIXTURES } from '../support/kernel-fixtures.js';

const about = (...subjects: string[][]) => error('no-native-code', 'message', { subjects });
const TWO = about(['Add', 'build/app.exe'], ['Scale', 'build/app.exe']);

test.each([
  [['no-native-code'], TWO, 'warning'],
  [['program-not-found'], TWO, 'error'],
  [['no-native-code: Add'], TWO, 'error'],
  [['no-native-code: Add', 'no-native-code: Sc*'], TWO, 'warning'],
  [['no-native-code: app.exe'], TWO, 'warning'],
  [['no-native-code: .\\Build\\App.exe'], TWO, 'warning'],
  [['no-native-code: pp.exe'], TWO, 'error'],
  [['no-native-code: ns::Add<int>'], about(['ns::Add<int>']), 'warning'],
  [['# a reason', '- [No-Native-Code]: "Add" # another'], about(['Add']), 'warning'],
  [['no-native-code: 8'], about(['BM_add/8']), 'error'],
  [['no-native-code: add'], about(['Add']), 'error'],
  [['no-native-code: *'], about(), 'error'],
])('the entries %j allow a problem only if they cover all that it is about', (lines, problem, severity) => {
  expect(new AllowList(lines).apply([problem])).toEqual([{ ...problem, severity }]);
});

test.each([
  ['no-native-cod', /not the id of a problem\. Did you mean "no-native-code"/],
  ['no-native-code, program-not-found', /one id on each line/],
  ['constructor', /not the id/],
  ['build-failed', /cannot be allowed/],
  ['no-native-code:', /Add a pattern/],
])('the entry %s is refused', (line, message) => {
  expect(() => new AllowList([line])).toThrow(message);
});

test('any other text is refused as bad usage too', () => {
  fc.assert(
    fc.property(fc.string({ minLength: 1 }), (line) => {
      fc.pre(!line.startsWith('#'));
      expect(() => new AllowList([line])).toThrow(UsageError);
    }),
    { seed: 1 },
  );
});

test('a gate is green with an allowed error, and warns of each entry that matched nothing', async () => {
  const inputs = { path: 'windows/good.exe', gpus: 'Arc B580' };
  expect((await step('check-kernels', inputs, { cwd: FIXTURES })).status).toBe(1);
  const allow = 'no-native-code: good.exe\r\n\r\nno-native-code: other.exe';
  const { status, stdout } = await step('check-kernels', { ...inputs, allow }, { cwd: FIXTURES });
  expect([status, stdout.match(/^::\w+.*/gm)]).toEqual([
    0,
    [
      expect.stringMatching(/^::warning.*\[no-native-code\]/),
      expect.stringMatching(/^::warning.*other\.exe.*\[unused-allow\]/),
    ],
  ]);
});
