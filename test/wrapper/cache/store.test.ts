import { readFileSync, utimesSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { digest } from '../../../src/system/hashes.js';
import { Store } from '../../../src/wrapper/cache/store.js';
import { scratch } from '../../support/folders.js';

const SHA256_OF_ABC = Buffer.from('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad', 'hex');
const entry = (version: number, content: string) =>
  Buffer.concat([Buffer.from(`sycl-windows-ci store ${version}\n`), SHA256_OF_ABC, Buffer.from(content)]);

test.each([
  ['of version 3 is read', entry(3, 'abc'), 'abc'],
  ['of another version is a miss', entry(1, 'abc'), undefined],
  ['that is cut short is a miss', entry(3, 'ab'), undefined],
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
  expect(store.entries().map(({ name }) => name)).toEqual(['oldest but read', 'new']);
  await store.trim(2500, Date.now() - 60_000);
  expect(store.entries().map(({ name }) => name)).toEqual(['oldest but read']);
});

test('a key depends on where its parts end', () => {
  expect(digest(['ab', 'c'])).not.toBe(digest(['a', 'bc']));
});

const wrapperIn = (folder: string) => ({ folder, platform: process.platform }) as never;

test('callers that want one key at once share one result, and so does a later caller', async () => {
  const store = new Store(scratch());
  let made = 0;
  const get = () => store.getOrCreate('key', wrapperIn(scratch()), async () => [Buffer.from(`result ${++made}`)]);
  const results = [...(await Promise.all([get(), get(), get()])), await get()];
  expect(results.map(String)).toEqual(Array(4).fill('result 1'));
});

test('a failure is not stored', async () => {
  const store = new Store(scratch());
  await expect(store.getOrCreate('key', wrapperIn(scratch()), () => Promise.reject(new Error('no')))).rejects.toThrow(
    'no',
  );
  expect(await store.getOrCreate('key', wrapperIn(scratch()), async () => 'second')).toBe('second');
});

test('a store that cannot be written still returns the result, with a warning', async () => {
  const folder = scratch({ file: '' });
  expect(await new Store(`${folder}/file/store`).getOrCreate('key', wrapperIn(folder), async () => 7)).toBe(7);
  expect(JSON.parse(readFileSync(`${folder}/journal.jsonl`, 'utf8')).id).toBe('cache-unavailable');
});
