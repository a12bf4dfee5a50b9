import path from 'node:path';
import { expect, test } from '@jest/globals';
import { compiledKernels, readContents, registeredKernels } from '../../../src/kernels/scan/contents.js';
import { scratch } from '../../support/folders.js';
import { ADD_ONE, ADD_TWO, fixture, FIXTURES, patched, TWICE } from '../../support/kernel-fixtures.js';

const [ADD, ALL] = [
  [ADD_ONE, ADD_TWO],
  [ADD_ONE, ADD_TWO, TWICE],
];
const read = (name: string) => readContents(path.join(FIXTURES, name));
const readBytes = (bytes: Uint8Array) => readContents(path.join(scratch({ app: bytes }), 'app'), 'app');

test.each([
  ['windows/good.exe', 'linked', ALL, ALL],
  ['windows/plain.exe', 'linked', ALL, []],
  ['windows/partial.exe', 'linked', ALL, ADD],
  ['windows/add.dll', 'linked', ADD, ADD],
  ['windows/dropped-native.exe', 'linked', ALL, ALL],
  ['windows/two-gpus.exe', 'linked', [], ALL],
  ['windows/version-3.exe', 'linked', ALL, ALL],
  ['windows/registers-add.obj', 'object', [], ADD],
  ['windows/bigobj.obj', 'object', [], ADD],
  ['windows/add.obj', 'object', ADD, []],
  ['windows/main.obj', 'object', [], []],
  ['windows/no-rdc.obj', 'object', ADD, []],
  ['windows/new-driver.obj', 'object', ADD, []],
  ['windows/spirv.obj', 'object', ADD, []],
  ['windows/lto.obj', 'object', ADD, []],
  ['windows/plain.lib', 'library', ALL, []],
  ['windows/tied.lib', 'library', ALL, ALL],
  ['linux/good', 'linked', ALL, ALL],
  ['linux/pie-lld', 'linked', ALL, ALL],
  ['linux/plain', 'linked', ALL, []],
  ['linux/new-driver', 'linked', [], ALL],
  ['linux/libadd.so', 'linked', ADD, ADD],
  ['linux/registers-add.o', 'object', [], ADD],
  ['linux/openmp.o', 'object', [TWICE], []],
  ['linux/plain.a', 'library', ALL, []],
  ['linux/thin.a', 'library', ADD, []],
])('%s is read for what it holds and what it registers', (name, kind, compiled, registered) => {
  const contents = read(name);
  expect(contents.kind).toBe(kind);
  expect([...compiledKernels(contents.parts)].sort()).toEqual(compiled);
  expect([...registeredKernels(contents.parts)].sort()).toEqual(registered);
});

test('an ELF program needs no section headers', () => {
  const bare = Buffer.from(fixture('linux/pie-lld')).fill(0, 40, 48).fill(0, 60, 64);
  expect(registeredKernels(readBytes(bare).parts).size).toBe(3);
});

test('images that no start-up function hands to the runtime do not count', () => {
  const renamed = patched(fixture('windows/good.exe'), Buffer.from('__sycl_register_lib').toString('hex'), '78');
  expect(registeredKernels(readBytes(renamed).parts).size).toBe(0);
});

test('a member shows what a linker would take for it', () => {
  const members = read('windows/tied.lib').parts;
  expect(members.filter(({ linkage }) => linkage.needs.includes('kernels_anchor'))).toHaveLength(2);
  expect(members.filter(({ linkage }) => linkage.defines.includes('kernels_anchor'))).toHaveLength(1);
});

const DESCRIPTOR = '0100020000000000';
const IMAGE = '0300040200000000';
const ENTRY = '00000000000000000100080000000000';

test.each([
  [DESCRIPTOR, '02', 0, 'app has a SYCL descriptor of version 2, which this release cannot read'],
  [IMAGE, '01', 0, 'app has a device image of version 1, which this release cannot read'],
  [IMAGE, '04', 0, 'app has a device image of version 4, which this release cannot read'],
  [IMAGE, '02', 2, 'app has a device image of kind 2, which this release cannot read'],
  [ENTRY, '02', 8, 'app has kernel entries of an unknown layout'],
  ['488d0d', '90', 0, 'app has a call of __sycl_register_lib in an unknown form'],
  [DESCRIPTOR, 'ffff', 2, /^app (is damaged|has a device image of)/],
  [DESCRIPTOR, 'ffffffffffffffff', 8, 'app is damaged or cut short: its SYCL descriptor points outside the file'],
  [IMAGE, 'ffffffffffffff7f', 56, 'app is damaged or cut short'],
])('a descriptor changed at %s to %s (+%d) is an error, never a count', (found, replacement, offset, message) => {
  expect(() => readBytes(patched(fixture('windows/version-3.exe'), found, replacement, offset))).toThrow(message);
});

test.each([
  ['an empty file', Buffer.alloc(0), 'app is empty'],
  ['text', Buffer.from('#!/bin/sh\n'), 'app is not a program, a library or an object'],
  ['a 32-bit ELF file', patched(fixture('linux/good'), '7f454c46', '01', 4), 'app is not a 64-bit little-endian ELF'],
])('%s is refused by name', (_what, bytes, message) => {
  expect(() => readBytes(bytes)).toThrow(message);
});

test.each(['windows/good.exe', 'windows/registers-add.obj', 'windows/tied.lib', 'linux/good', 'linux/plain.a'])(
  '%s is refused wherever it is cut',
  (name) => {
    const whole = fixture(name);
    for (let size = 21; size < whole.length - 1; size += 397) {
      expect(() => readBytes(whole.subarray(0, size))).toThrow(/^app is damaged or cut short/);
    }
  },
);

test.each(['windows/tied.lib', 'linux/plain.a'])('%s is refused when cut between two members', (name) => {
  const whole = fixture(name);
  expect(() => readBytes(whole.subarray(0, whole.lastIndexOf('`\n') - 58))).toThrow('lists members that are not there');
});

test('a thin archive names the member that is gone', () => {
  expect(() => readBytes(fixture('linux/thin.a'))).toThrow('app(add.o) does not exist');
});
