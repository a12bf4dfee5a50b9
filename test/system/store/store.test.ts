import { randomBytes } from 'node:crypto';
import { rmSync, utimesSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { digest } from '../../../src/system/hashes.js';
import { Store } from '../../../src/system/store/store.js';
import { scratch } from '../../support/folders.js';

const SHA256_OF_ABC = Buffer.from('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad', 'hex');
const entry = (version: number, content: string) =>
  Buffer.concat([Buffer.from(`sycl-windows-ci store ${version}\n`), SHA256_OF_ABC, Buffer.from(content)]);

test.each([
  ['of version 4 is read', entry(4, 'abc'), 'abc'],
  ['of another version is a miss', entry(3, 'abc'), undefined],
  ['that is cut short is a miss', entry(4, 'ab'), undefined],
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

const userIn = (folder: string, report = (problem) => void problem) => ({ folder, platform: process.platform, report });

test('callers that want one key at once share one result, and so does a later caller', async () => {
  const store = new Store(scratch());
  let made = 0;
  const get = () => store.getOrCreate('key', userIn(scratch()), async () => [Buffer.from(`result ${++made}`)]);
  const results = [...(await Promise.all([get(), get(), get()])), await get()];
  expect(results.map(String)).toEqual(Array(4).fill('result 1'));
});

test('two links share the images that they have in common, and a link that has lost one is a miss', async () => {
  const store = new Store(scratch());
  const image = () => Buffer.concat([Buffer.from('28b52ffd', 'hex'), randomBytes(50_000)]);
  const images = Array.from({ length: 10 }, image);
  const links = [images, images.with(4, image())].map((it) => ({ objects: [Buffer.concat(it)] }));
  for (const [index, link] of links.entries()) await store.put(`link${index}`, link, userIn(scratch()));
  expect([await store.get('link0'), await store.get('link1')].map(({ objects }) => digest(objects))).toEqual(
    links.map(({ objects }) => digest(objects)),
  );
  expect(store.entries().reduce((sum, { size }) => sum + size, 0)).toBeLessThan(11.1 * 50_000);
  rmSync(`${store.folder}/${digest([images[4]])}`);
  expect([await store.get('link0'), Boolean(await store.get('link1'))]).toEqual([undefined, true]);
});

test('a failure is not stored', async () => {
  const store = new Store(scratch());
  await expect(store.getOrCreate('key', userIn(scratch()), () => Promise.reject(new Error('no')))).rejects.toThrow(
    'no',
  );
  expect(await store.getOrCreate('key', userIn(scratch()), async () => 'second')).toBe('second');
});

test('a store that cannot be written still returns the result, with a warning', async () => {
  const folder = scratch({ file: '' });
  const ids: string[] = [];
  const user = userIn(folder, ({ id }) => void ids.push(id));
  expect(await new Store(`${folder}/file/store`).getOrCreate('key', user, async () => 7)).toBe(7);
  expect(ids).toEqual(['cache-unavailable']);
});
