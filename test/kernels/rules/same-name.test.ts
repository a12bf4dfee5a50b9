import { expect, test } from '@jest/globals';
import { isLocalToSource } from '../../../src/kernels/names.js';
import { compareCopies, functorsOf } from '../../../src/kernels/rules/kernel-copies.js';
import { scratch } from '../../support/folders.js';
import { check, fixture } from '../../support/kernel-fixtures.js';
import { mesonDirectory } from '../../support/meson-directory.js';

const TITLE = 'Two kernels have one name';

async function clashes(inputs: Record<string, string>, workspace?: string) {
  const { problems = [] } = await check(inputs, workspace === undefined ? {} : { workspace });
  return problems.filter(({ title }) => title === TITLE).map(({ severity, message }) => `${severity}: ${message}`);
}

const linking = (from: string) => mesonDirectory({ 'app.exe': { is: 'windows/twins-alike.dll', from } });

test('static functions of one name whose kernels differ in a constant fail, and the template beside them does not', async () => {
  expect(await clashes({}, linking('twin.obj twin-step.obj'))).toEqual([
    expect.stringMatching(
      /^error: build\/twin-step.obj, build\/twin.obj have .*:\n {2}local\(int\*\)::step\nGive each/,
    ),
  ]);
});

test('the same kernels among other code are no fault', async () => {
  expect(await check({}, { workspace: linking('twin.obj twin-alike.obj') })).toMatchObject({
    errors: '',
    warnings: '',
  });
});

test('at another optimisation level a template is no fault, and a static function cannot be told', async () => {
  expect(await clashes({}, linking('twin.obj twin-debug.obj'))).toEqual([
    expect.stringMatching(/^warning: .*unless it is the same source.*:\n {2}local\(int\*\)::step\nGive each/),
  ]);
});

test('kernels that never meet in one program may share a name', async () => {
  const is = 'windows/twins-alike.dll';
  const workspace = mesonDirectory({ 'a.exe': { is, from: 'twin.obj' }, 'b.exe': { is, from: 'twin-step.obj' } });
  expect(await clashes({}, workspace)).toEqual([]);
});

test('one name class for two operations fails in a library, alone or in a build', async () => {
  const found = [expect.stringMatching(/^error: .*minus.obj\), .*plus.obj\) have .*:\n {2}Named\nGive/)];
  expect(await clashes({ path: 'windows/one-name.lib' })).toEqual(found);
  expect(await clashes({}, mesonDirectory({ 'libk.a': { is: 'windows/one-name.lib' } }))).toEqual(found);
});

test('two device links in one file are compared by their images', async () => {
  expect(await clashes({ path: 'windows/twins-alike.dll' })).toEqual([]);
  expect(await clashes({ path: 'windows/twins-differ.dll' })).toEqual([
    expect.stringMatching(/^error: Two images of windows\/twins-differ.dll have .*:\n {2}local\(int\*\)::step\nGive/),
  ]);
});

test.each([
  ['twin-step.dll', [expect.stringMatching(/^error: app, functions.dll have .*:\n {2}local\(int\*\)::step\nGive/)]],
  ['twins-alike.dll', []],
])('a program and its DLL %s are compared too', async (dll, found) => {
  const workspace = scratch({ app: fixture('windows/twin.dll'), 'functions.dll': fixture(`windows/${dll}`) });
  expect(await clashes({ path: 'app' }, workspace)).toEqual(found);
});

test.each([
  ['_ZTSZL3runPiE1k', true],
  ['_ZTSZN2ns5innerL3runEPiEUlvE_', true],
  ['_ZTSN12_GLOBAL__N_11KE', true],
  ['_ZTSN4sycl3_V16detail19__pf_kernel_wrapperIZL3runPiE1kEE', true],
  ['_ZTSZ3runPiE1k', false],
  ['_ZTSZN5SL3ab3runEvE1k', false],
  ['_ZTS1KIL5Color1EE', false],
])('that %s belongs to one source is %s', (name, expected) => {
  expect(isLocalToSource(name)).toBe(expected);
});

const TABLE = '_ZTVN4sycl3_V16detail10HostKernelIZ';

test.each([
  ['nothing else', [], [], [], [], 'unsure'],
  ['irregular numbers of their own', [0x11223344], [0x55667788], [], [], 'different'],
  ['a number and its multiple', [1_000_003], [3_000_009], [], [], 'unsure'],
  ['a number and its neighbour', [1_000_003], [1_000_010], [], [], 'unsure'],
  ['masks', [0xff_ffff], [0x7fff_0000], [], [], 'unsure'],
  ['launches in other functions', [], [], ['5firstvE3$_0E'], ['6secondvE3$_0E'], 'different'],
  [
    'a launch in one header, whose lambda has other numbers',
    [],
    [],
    ['L4stepvE3$_0E'],
    ['L4stepvE4$_12E', '1fvE'],
    'unsure',
  ],
])('bodies with other options and %s are told apart only on evidence', (_what, ours, theirs, left, right, verdict) => {
  const copy = (settings, largeNumbers, tables) => ({
    holder: settings,
    body: { code: settings.length, shape: 0, imports: [], settings, largeNumbers },
    functors: functorsOf(tables.map((table) => TABLE + table)),
  });
  expect(compareCopies('_ZTS6Kernel', copy('-O1', ours, left), copy('-Ofast', theirs, right))).toBe(verdict);
});
