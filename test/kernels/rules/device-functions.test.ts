import { expect, test } from '@jest/globals';
import { isSupplied } from '../../../src/kernels/rules/supplied.js';
import { scratch } from '../../support/folders.js';
import { check, fixture } from '../../support/kernel-fixtures.js';

const NAMED =
  /provides:\n {2}mix\(int\)\n {2}intel_gpu::blend\(int\)\n[^]*:\n {2}calls\(int\*\)::deep\n {2}calls\(int\*\)::direct\n/;
const inFolders = (layout: Record<string, string>) => ({
  workspace: scratch(Object.fromEntries(Object.entries(layout).map(([to, from]) => [to, fixture(`windows/${from}`)]))),
});

test.each(['windows/undefined.dll', 'linux/libundefined.so', 'windows/undefined-native.obj'])(
  '%s fails for the functions that nothing defines, and names their callers',
  async (path) => {
    const { errors, problems } = await check({ path });
    expect(errors).toMatch(NAMED);
    expect(errors).not.toContain('innocent');
    expect(problems).toHaveLength(1);
  },
);

test('native code without SPIR-V shows them in its relocations', async () => {
  const { errors } = await check({ path: 'windows/undefined-no-ir.obj' });
  expect(errors).toMatch(/2 device functions.*:\n {2}mix\(int\)\n {2}intel_gpu::blend\(int\)\n[^]*::direct\n/);
});

test('two leading underscores excuse nothing', async () => {
  expect((await check({ path: 'windows/undefined.dll' })).errors).toMatch(/ {2}__mine\n[^]*::reserved\n/);
});

test('what the driver or a device library has is no fault', async () => {
  expect(fixture('windows/supplied.dll').toString()).toMatch(/_Z3mixfff[^]*erff/);
  expect(await check({ path: 'windows/supplied.dll' })).toMatchObject({ errors: '', warnings: '', count: 2 });
});

test.each([
  ['erff _wassert __imf_umul24 _Z3mixfff _Z3mixDv4_fS_S_ _Z13get_global_idj llvm.genx.lane.id', true],
  [
    '_Z20__spirv_ocl_prefetchPU3AS1Kcm __builtin_IB_get_sr0 _Z36intel_sub_group_i8_i8_matrix_mad_k32Dv8_sDv8_iS0_',
    true,
  ],
  ['_Z3mixi _Z3dot4VecfS_ _Z4erffi mix _ZN2my3mixEfff intel_mine _Z10intel_minei __imf_mine __devicelib_mine', false],
])('that %s are supplied is %s', (names, supplied) => {
  expect(names.split(' ').filter((name) => isSupplied(name) !== supplied)).toEqual([]);
});

test.each([
  ['beside it', { 'bin/app.dll': 'imports.dll', 'bin/functions.dll': 'functions.dll' }, 'bin/app.dll'],
  ['elsewhere in the folder', { 'b/app.dll': 'imports.dll', 'b/lib/FUNCTIONS.dll': 'functions.dll' }, 'b'],
])('a DLL %s provides the functions that it exports', async (_where, layout, path) => {
  expect(await check({ path }, inFolders(layout))).toMatchObject({ errors: '', warnings: '', count: 3 });
});

test.each([
  ['is absent', { 'b/app.dll': 'imports.dll' }, 'add it to "path"'],
  ['exports no device code', { 'b/app.dll': 'imports.dll', 'b/functions.dll': 'add.dll' }, 'link the DLL'],
  ['is not imported from', { 'b/app.dll': 'no-imports.dll', 'b/functions.dll': 'functions.dll' }, 'linked without'],
  [
    'has another target',
    { 'b/app.dll': 'imports-native.dll', 'b/functions.dll': 'functions.dll' },
    'the same -fsycl-targets',
  ],
])('the check fails if that DLL %s', async (_what, layout, advice) => {
  const { errors } = await check({ path: 'b' }, inFolders(layout));
  expect(errors).toMatch(/^b\/app.dll needs 2 device functions[^]*::direct\n/);
  expect(errors).toContain(advice);
});

test('a plug-in that the program may load itself gives a warning', async () => {
  const layout = { 'b/app.dll': 'imports.dll', 'b/plug-in.dll': 'functions.dll' };
  const { errors, warnings } = await check({ path: 'b' }, inFolders(layout));
  expect([errors, warnings]).toEqual([
    '',
    expect.stringContaining('b/plug-in.dll exports it, so the kernels run only once'),
  ]);
});
