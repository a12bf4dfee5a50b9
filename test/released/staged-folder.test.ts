// Release c85513e staged app.exe and other.exe into `out`. Only its record tells which files there are ours.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { step } from '../support/bundle.js';
import { writeFiles } from '../support/folders.js';
import { dll, exe } from '../support/pe.js';
import { extracted } from './workspace.js';

const RECORD = '.sycl-windows-ci-staged.json';
const CHANGED = dll([], { mark: 'changed' });
const USERS = dll([], { mark: "the user's" });
const NEXT_RUNTIME = {
  'app/app.exe': exe(['first.dll', 'sycl9.dll']),
  'next/sycl9.dll': CHANGED,
  'next/ur_loader.dll': CHANGED,
  'next/ur_win_proxy_loader.dll': CHANGED,
  'next/ur_adapter_level_zero_v2.dll': CHANGED,
};

const contents = (folder: string) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`)]));

async function stageAgain(files: Record<string, Buffer>, { search = 'libs\nruntime', removed = [] as string[] } = {}) {
  const cwd = await extracted('c85513e/staging.tar.gz');
  writeFiles(cwd, files);
  for (const name of removed) rmSync(`${cwd}/${name}`);
  const before = contents(`${cwd}/out`);
  const { status } = await step('stage-runtime', { path: 'app/app.exe', search, to: 'out' }, { cwd });
  return { status, before, after: contents(`${cwd}/out`) };
}

const movedToFork = (name: string): Parameters<typeof stageAgain> => [
  { [`fork/${name}`]: CHANGED },
  { search: 'fork\nlibs\nruntime', removed: [`libs/${name}`] },
];

test('staging the same files again changes none of them', async () => {
  const { status, before, after } = await stageAgain({});
  expect([status, after]).toEqual([0, { ...before, [RECORD]: expect.anything() }]);
});

test.each(['first.dll', 'shared.dll'])('the copy of %s is replaced when its original is rebuilt', async (name) => {
  const { status, before, after } = await stageAgain({ [`libs/${name}`]: CHANGED });
  expect([status, after]).toEqual([0, { ...before, [name]: CHANGED, [RECORD]: expect.anything() }]);
});

test('a copy that no other program uses is replaced by a file from elsewhere', async () => {
  const { status, after } = await stageAgain(...movedToFork('first.dll'));
  expect([status, after['first.dll']]).toEqual([0, CHANGED]);
});

test.each<[string, ...Parameters<typeof stageAgain>]>([
  ['the user has changed it', { 'libs/first.dll': CHANGED, 'out/first.dll': USERS }, {}],
  ['the record is gone', { 'libs/first.dll': CHANGED }, { removed: [`out/${RECORD}`] }],
  ['it comes from elsewhere now, and another program uses it', ...movedToFork('shared.dll')],
])('a copy is not replaced if %s', async (_reason, files, options) => {
  const { status, before, after } = await stageAgain(files, options);
  expect([status, after]).toEqual([1, before]);
});

test("a new SYCL runtime deletes the old one's unchanged copies, and nothing else", async () => {
  const usersOwn = { 'out/libmmd.dll': USERS, 'out/notes.txt': USERS };
  const { status, before, after } = await stageAgain({ ...NEXT_RUNTIME, ...usersOwn }, { search: 'libs\nnext' });
  const deleted = Object.keys(before).filter((name) => !(name in after));
  expect([status, deleted.sort()]).toEqual([0, ['sycl8.dll', 'ur_adapter_level_zero.dll', 'ur_adapter_opencl.dll']]);
  expect(after).toMatchObject({ 'sycl9.dll': CHANGED, 'ur_loader.dll': CHANGED, 'libmmd.dll': USERS });
});

test('a new SYCL runtime does not delete a copy that the user has changed', async () => {
  const { after } = await stageAgain({ ...NEXT_RUNTIME, 'out/ur_adapter_opencl.dll': USERS }, { search: 'libs\nnext' });
  expect(after).toMatchObject({ 'sycl9.dll': CHANGED, 'ur_adapter_opencl.dll': USERS });
});
