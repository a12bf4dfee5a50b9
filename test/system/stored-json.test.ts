import { expect, test } from '@jest/globals';
import * as v from 'valibot';
import { parseStoredJson } from '../../src/system/stored-json.js';

const FORMAT = {
  version: 2,
  schema: v.object({ names: v.array(v.string()) }),
  ifDamaged: 'is damaged. Make it again.',
};
const parse = (text: string) => parseStoredJson('list.json', text, FORMAT);

test('a file of the current version is read, and fields that the schema lacks are ignored', () => {
  expect(parse('{"version":2,"names":["a"],"added":true}')).toEqual({ names: ['a'] });
});

test.each(['{"version":3,"names":["a"]}', '{"version":3}'])('%s asks for an update, whatever it holds', (text) => {
  const message = 'list.json has format version 3, and this release reads 2. Update sycl-windows-ci.';
  expect(() => parse(text)).toThrow(expect.objectContaining({ id: 'newer-format', message }));
});

test.each([
  ['is empty', ''],
  ['is cut short', '{"version":2,"names":["a"'],
  ['holds null', 'null'],
  ['holds a list', '[]'],
  ['has no version', '{"names":[]}'],
  ['has text for a version', '{"version":"2","names":[]}'],
  ['has an older version', '{"version":1,"names":[]}'],
  ['lacks a field', '{"version":2}'],
  ['has a value of the wrong type', '{"version":2,"names":[1]}'],
])('a file that %s is reported as damaged', (_, text) => {
  const message = 'list.json is damaged. Make it again.';
  expect(() => parse(text)).toThrow(expect.objectContaining({ id: 'damaged-file', message }));
});
