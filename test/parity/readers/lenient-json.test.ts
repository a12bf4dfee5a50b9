import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { MAX_VALUES } from '../../../src/parity/readers/malformed.js';
import { readJson } from '../../../src/parity/readers/lenient-json.js';
import { errorOf, linesOf, plain } from './plain-data.js';

const read = (text) => plain(readJson(text, 'document').root);

test('any JSON gives what JSON.parse gives, with single values as text', () => {
  const property = fc.property(fc.jsonValue({ stringUnit: 'binary' }), fc.nat(2), (value, indent) => {
    const text = JSON.stringify(value, undefined, indent);
    expect(read(text)).toEqual(JSON.parse(text, (_, item) => (item && typeof item === 'object' ? item : String(item))));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('lists that are too long to keep read the same, nested and in JSON Lines too', () => {
  const row = (length) => Array.from({ length }, (_, at) => String(at));
  const value = { before: row(3), rows: [row(9000), [], { inner: [row(9000), row(2)] }], after: [row(2)] };
  const text = JSON.stringify(value, undefined, 1);
  expect(read(text)).toEqual(value);
  const { root } = readJson(`${text}\n${text}`, 'lines');
  expect([plain(root), linesOf(root)]).toEqual([
    [value, value],
    [1, text.split('\n').length + 1],
  ]);
});

test('any other text is read or refused as malformed', () => {
  const unit = fc.constantFrom(...'{}[]",:\\ \n1.e-', 'nan', '"a":', '\0');
  const property = fc.property(fc.string({ unit }), (text) => {
    expect(errorOf(() => read(text))).toMatch(/^(no fault|\d+: )/);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.each([
  ['[1.500, 18446744073709551615]', ['1.500', '18446744073709551615']],
  ['[NaN,-Infinity, -nan(ind),inf, 1.#INF00]', ['NaN', '-Infinity', '-nan(ind)', 'inf', '1.#INF00']],
  ['{"a": [1,],}', { a: ['1'] }],
  ['{"path": "C:\\Users\\me"}', { path: 'C:\\Users\\me' }],
])('%s is read as printf wrote it', (text, expected) => expect(read(text)).toEqual(expected));

test.each(['\n', '\r\n', '\r'])('JSON Lines keep their line numbers with %j', (end) => {
  const { root } = readJson(['{"a":1}', ' ', '{"a":2}', ''].join(end), 'lines');
  expect([plain(root), linesOf(root)]).toEqual([
    [{ a: '1' }, { a: '2' }],
    [1, 3],
  ]);
});

test.each([
  ['{"a":1}', [{ a: '1' }]],
  ['[{"a":1}]', [{ a: '1' }]],
  ['[1,2]', [['1', '2']]],
])('JSON Lines of only %s are a list of records', (text, expected) => {
  expect(plain(readJson(text, 'lines').root)).toEqual(expected);
});

test.each([
  ['{"a": 1,\n"b": [1, 2', /^2: Expected a comma or \], but the file ends/],
  ['{"a": "cut', /^1: Expected a closing quote, but the file ends/],
  ['[{"a": 1, "b": 2},\n{"a": 1, "a": 2}]', /^2: This object has the key "a" twice/],
  ['{"a": 1,5}', /^1: .*decimal comma/],
  ['Using Arc B580\n{}', /^1: Expected a value, but found "Using Arc B580".*log lines/],
  ['{"a": 1}\nDone.', /^2: Expected a value, but found "Done."/],
  ['[1,,2]', /Expected a value/],
  ['[1 2]', /Expected a comma/],
  ['[1.2.3]', /Expected a value/],
])('%j is refused with its line and cause', (text, message) => expect(errorOf(() => read(text))).toMatch(message));

test('nesting is read up to its limit, and refused past it', () => {
  expect(errorOf(() => read('['.repeat(200) + ']'.repeat(200)))).toBe('no fault');
  expect(errorOf(() => read('['.repeat(1_000_000)))).toMatch(/limit of 200 levels/);
});

test('a file with too many values is refused', () => {
  expect(errorOf(() => read(`[${'"",'.repeat(MAX_VALUES)}]`))).toMatch(/limit of 10,000,000 values/);
});
