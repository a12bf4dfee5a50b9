import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { scratch } from '../../support/folders.js';
import { check, fixture } from '../../support/kernel-fixtures.js';

const GOOD = { 'pkg é/app.exe': fixture('windows/uses-dll.exe'), 'pkg é/add.dll': fixture('windows/add.dll') };

async function checkArchive(content: Uint8Array, name = 'release.zip') {
  const [workspace, tempDir] = [scratch({ [name]: content }), scratch()];
  const result = await check({ path: name }, { workspace, tempDir });
  expect([readdirSync(workspace), readdirSync(tempDir).filter((it) => !it.startsWith('kernels-'))]).toEqual([
    [name],
    [],
  ]);
  return result;
}

/** Overwrites a field of the first entry in the archive's index. */
function withIndexField(offset: number, value: number, entries = GOOD) {
  const zip = Buffer.from(zipSync(entries));
  zip.writeUInt32LE(value, zip.indexOf('PK\x01\x02') + offset);
  return zip;
}

test.each(['release.zip', 'a-1.0-py3-none-win_amd64.WHL'])(
  '%s is checked like the folder that it holds',
  async (name) => {
    const result = await checkArchive(zipSync({ ...GOOD, '__MACOSX/._add.dll': Buffer.from('x') }), name);
    expect(result).toMatchObject({ errors: '', count: 3 });
    expect(result.report().files.map(({ path }) => path)).toEqual([`${name}/pkg é/add.dll`, `${name}/pkg é/app.exe`]);
  },
);

test.each([
  [
    'a broken program in a hidden folder',
    zipSync({ '.libs\\a.exe': fixture('windows/plain.exe') }),
    /^release.zip\/.libs\/a.exe registers 0 of/,
  ],
  ['no binary', zipSync({ 'a.txt': Buffer.from('x') }), /^release.zip holds no program/],
  ['a name that leads out', zipSync({ '../../a.exe': Buffer.from('x') }), /invalid relative path/],
  ['an absolute name', zipSync({ 'C:/a.exe': Buffer.from('x') }), /absolute path/],
  ['one name twice', zipSync({ 'a/b': Buffer.from('x'), 'a\\b': Buffer.from('y') }), /two entries have one name/],
  ['a wrong checksum', withIndexField(16, 1), /does not match its checksum/],
  ['more than it says', withIndexField(24, 100), /too many bytes/],
  ['deep folders', zipSync({ ['a/'.repeat(101) + 'b']: Buffer.from('x') }), /more than 100 folders/],
  ['an end that is cut off', zipSync(GOOD).subarray(0, -30), /cannot be unpacked as a zip archive/],
])('an archive with %s fails, and leaves nothing behind', async (_what, content, message) => {
  expect((await checkArchive(content)).errors).toMatch(message);
});

test('an archive that would unpack to over 10 GB is refused from its index', async () => {
  const zip = Buffer.from(zipSync(Object.fromEntries(['a', 'b', 'c'].map((name) => [name, Buffer.alloc(999)]))));
  for (let at = zip.indexOf('PK\x01\x02'); at >= 0; at = zip.indexOf('PK\x01\x02', at + 1))
    zip.writeUInt32LE(4e9, at + 24);
  expect((await checkArchive(zip)).problems).toMatchObject([{ id: 'archive-too-large' }]);
});

test('a link in an archive is not followed', async () => {
  const link = [Buffer.from('/'), { os: 3, attrs: 0o120_777 << 16 }] as const;
  expect(await checkArchive(zipSync({ ...GOOD, 'root.dll': [...link] }))).toMatchObject({ errors: '', count: 3 });
});

test('a mutated archive is checked or refused, and is never taken for a bug', async () => {
  const original = zipSync(GOOD);
  const near = fc.oneof(
    fc.nat(60),
    fc.nat(200).map((it) => original.length - 1 - it),
  );
  const property = fc.asyncProperty(
    fc.array(fc.tuple(near, fc.nat(255)), { minLength: 1, maxLength: 3 }),
    async (edits) => {
      const zip = Buffer.from(original);
      for (const [at, value] of edits) zip[at] = value;
      const { problems = [] } = await checkArchive(zip);
      expect(problems.filter(({ id }) => /^(internal|system)-error$/.test(id))).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 24, numRuns: 150 });
}, 60_000);

test.each(['!dist/a.zip/tests/**', '!**/tests', '!dist\\a.zip\\tests\\bad.exe'])(
  '%s leaves out a file of an archive',
  async (line) => {
    const workspace = scratch({ 'dist/a.zip': zipSync({ ...GOOD, 'tests/bad.exe': fixture('windows/plain.exe') }) });
    expect(await check({ path: `dist/*.zip\n${line}` }, { workspace })).toMatchObject({ errors: '', count: 3 });
  },
);
