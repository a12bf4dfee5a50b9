import { utimesSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { digest } from '../../../src/system/hashes.js';
import { Store } from '../../../src/wrapper/cache/store.js';
import { scratch } from '../../support/folders.js';

const SHA256_OF_ABC = Buffer.from('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad', 'hex');
const entry = (version: number, content: string) =>
  Buffer.concat([Buffer.from(`sycl-windows-ci device code ${version}\n`), SHA256_OF_ABC, Buffer.from(content)]);

test.each([
  ['of version 1 is read', entry(1, 'abc'), 'abc'],
  ['of another version is a miss', entry(2, 'abc'), undefined],
  ['that is cut short is a miss', entry(1, 'ab'), undefined],
  ['that is empty is a miss', '', undefined],
])('an entry %s', async (_what, stored, content) => {
  expect((await new Store(scratch({ x: stored })).read('x'))?.toString()).toBe(content);
});

test('trimming keeps the entries that were used last', async () => {
  const store = new Store(scratch());
  for (const [age, name] of ['new', 'old', 'oldest but read'].entries()) {
    await store.write(name, Buffer.alloc(1000));
    utimesSync(`${store.folder}/${name}`, 1000 - age, 1000 - age);
  }
  await store.read('oldest but read');
  await store.trim(2500);
  expect(await store.names()).toEqual(['new', 'oldest but read']);
});

test('a key depends on where its parts end', () => {
  expect(digest(['ab', 'c'])).not.toBe(digest(['a', 'bc']));
});
