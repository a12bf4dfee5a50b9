import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { baselineEntries, compareEntries, formatBaseline, parseBaseline } from '../../../src/kernels/baseline/file.js';
import { fixture } from '../../support/kernel-fixtures.js';
import { NAMES } from '../real-names.js';

const VERSION_1 = fixture('baseline-1.txt').toString();
const ALL = Object.values(NAMES);

test('version 1 is written and read as it was released', () => {
  expect(formatBaseline(baselineEntries(ALL))).toBe(VERSION_1);
  expect(parseBaseline(VERSION_1, 'k.txt')).toEqual(baselineEntries(ALL));
});

test("the file does not change with the order, or with the runtime's own kernels", () => {
  const otherStrategy = NAMES.reduction.replace('strategyE1E', 'strategyE6E');
  const changed = [...ALL.filter((name) => name !== NAMES.wrapper && name !== NAMES.reduction), otherStrategy];
  expect(formatBaseline(baselineEntries(changed.reverse()))).toBe(VERSION_1);
});

test.each([
  ['int64_t', '_ZTSZ4fillPlE1k', '_ZTSZ4fillPxE1k'],
  ['size_t', '_ZTSZ4fillmEUlmE_', '_ZTSZ4fillyEUlyE_'],
  ['a size as a template argument', '_ZTS4TileILm16EE', '_ZTS4TileILy16EE'],
  ['a reduction', 'reduction sum(unsigned long)::Total', 'reduction sum(unsigned long long)::Total'],
  [
    'std::string',
    '_ZTSZ4loadB5cxx11RKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEE1k',
    '_ZTSZ4loadRKSt12basic_stringIcSt11char_traitsIcESaIcEEE1k',
  ],
])('a kernel with %s is the same on Linux and Windows', (_what, linux, windows) => {
  expect(compareEntries(new Set([linux]), new Set([windows]))).toEqual({ lost: [], added: [] });
  expect(compareEntries(new Set([windows]), new Set([linux]))).toEqual({ lost: [], added: [] });
});

test.each([
  [['_ZTS1KIlE'], ['_ZTS1KIiE'], ['_ZTS1KIlE']],
  [['_ZTS1KIlE'], ['_ZTS1KIyE'], ['_ZTS1KIlE']],
  [['_ZTS1KIlE', '_ZTS1KIxE'], ['_ZTS1KIxE', '_ZTS1J'], ['_ZTS1KIlE']],
])('%j against %j still loses %j', (expected, found, lost) => {
  expect(compareEntries(new Set(expected), new Set(found)).lost).toEqual(lost);
});

test('what is written is read back', () => {
  const name = fc.stringMatching(/^[A-Za-z_é][\w$]{0,20}$/).map((id) => `_ZTS${Buffer.byteLength(id)}${id}`);
  const entries = fc.array(fc.oneof(name, fc.constant('reduction f()::{lambda(int)#1}')));
  fc.assert(
    fc.property(entries, (list) => {
      expect(parseBaseline(formatBaseline(new Set(list)), 'k.txt')).toEqual(new Set(list));
    }),
    { seed: 1 },
  );
});

test.each([
  ['version: 2\n', 'k.txt is a baseline of version 2; this release reads 1'],
  [`${NAMES.named}\n`, 'k.txt is not a kernel baseline: it has no line "version: 1"'],
  ['', 'k.txt is not a kernel baseline'],
  ['version: 1\n<<<<<<< HEAD\n', 'Line 2 of k.txt is not a mangled kernel name: <<<<<<< HEAD'],
  ['version: 1\n\nmain::Named\n', 'Line 3 of k.txt is not a mangled kernel name: main::Named'],
])('%j is refused', (text, message) => {
  expect(() => parseBaseline(text, 'k.txt')).toThrow(message);
});
