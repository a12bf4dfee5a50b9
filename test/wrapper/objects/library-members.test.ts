import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Bytes } from '../../../src/binary/bytes.js';
import { createCoff } from '../../../src/binary/coff-writer.js';
import { CoffObject } from '../../../src/binary/coff.js';
import { Failure } from '../../../src/core/errors.js';
import { readPart, registeredKernels } from '../../../src/kernels/scan/contents.js';
import { readDeviceObject } from '../../../src/wrapper/objects/device-object.js';
import { withRegistrationRef, withSymbol } from '../../../src/wrapper/objects/library-members.js';
import { ADD_ONE, ADD_TWO, fixture } from '../../support/kernel-fixtures.js';

const TIE = { symbol: 'a', plan: 'p', flags: { targets: ['spir64'], devices: [], others: [['-Xs', 'é']] } };
const bytes = (content: Buffer) => Bytes.of(content, 'x.obj');
const windows = (name: string) => bytes(fixture(`windows/${name}`));
const directivesOf = (content: Bytes) => new CoffObject(content).directives();

test.each(['registers-add.obj', 'bigobj.obj'])('%s gains a symbol and still registers its kernels', (name) => {
  const edited = bytes(withSymbol(windows(name).read(), 'a_symbol_with_a_long_name', ['/INCLUDE:next']));
  const part = readPart(edited)!;
  expect(part.linkage.defines).toEqual(['a_symbol_with_a_long_name']);
  expect(part.linkage.needs).toContain('next');
  expect([...registeredKernels([part])].sort()).toEqual([ADD_ONE, ADD_TWO]);
  expect(new CoffObject(edited).sections.filter(({ name }) => name.includes('BUNDLE'))).toEqual([]);
});

test('a tied member asks for the symbol, keeps its directives, and shows the compiler no device code', () => {
  const tied = bytes(withRegistrationRef(TIE, windows('add.obj'), new Map()));
  expect(directivesOf(tied)).toEqual([...directivesOf(windows('add.obj')), '/INCLUDE:a']);
  expect(new CoffObject(tied).sections.filter(({ name }) => name.includes('BUNDLE'))).toEqual([]);
});

test.each(['add.obj', 'no-rdc.obj'])('%s gives back its original device code once it is tied', (name) => {
  const tied = bytes(withRegistrationRef(TIE, windows(name), new Map()));
  expect(readDeviceObject(tied, 'x.obj')).toEqual({
    ...readDeviceObject(windows(name), 'x.obj'),
    registration: TIE,
    symbols: expect.any(Function),
  });
});

test('device code that a newer release has kept is refused', () => {
  const newer = withRegistrationRef(TIE, windows('add.obj'), new Map());
  newer.write('{"version":2,', newer.indexOf('{"version":1,'));
  expect(() => readDeviceObject(bytes(newer), 'x.obj')).toThrow('from a newer release');
});

test('a member without directives gets a section for them', () => {
  const bare = createCoff([{ name: '.a_long_section_name', characteristics: 0x40, content: Buffer.from('kept') }]);
  const tied = bytes(withRegistrationRef(TIE, bytes(bare), new Map()));
  expect(directivesOf(tied)).toEqual(['/INCLUDE:a']);
  const [first] = new CoffObject(tied).sections;
  expect([first.name, first.content.read().toString()]).toEqual(['.a_long_section_name', 'kept']);
});

test.each([
  ['add.obj', ['spir64-unknown-unknown'], 0],
  ['no-rdc.obj', [], 1],
])('the device code of %s is found', (name, bundles, finished) => {
  const object = readDeviceObject(windows(name), name)!;
  expect([object.kernels.toSorted(), [...object.bundles.keys()]]).toEqual([[ADD_ONE, ADD_TWO], bundles]);
  expect(object.finished).toHaveLength(finished);
});

test('a registering object holds nothing to link, and one from the new driver is refused', () => {
  expect(readDeviceObject(windows('registers-add.obj'), 'x')).toBeUndefined();
  expect(() => readDeviceObject(windows('new-driver.obj'), 'x')).toThrow('--offload-new-driver');
});

test('a tied member with any byte of its record changed is read, or refused with a clear error', () => {
  const tied = withRegistrationRef(TIE, windows('add.obj'), new Map());
  const start = tied.indexOf('{"version":1,');
  fc.assert(
    fc.property(fc.nat(tied.indexOf(0, start) - start), fc.nat(255), (at, byte) => {
      const damaged = Buffer.from(tied).fill(byte, start + at, start + at + 1);
      try {
        readDeviceObject(bytes(damaged), 'x.obj');
      } catch (error) {
        expect(error).toBeInstanceOf(Failure);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
