import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { formatMachineFile, MachineSettings } from '../../../src/meson/building/machine-file.js';

const cppIn = (...texts: string[]) =>
  new MachineSettings(
    texts.map((text) => ({ file: 'x.ini', text })),
    '/src',
  ).get('binaries', 'cpp');

test.each([
  ["[binaries]\r\n# cpp = 'no'\r\ncpp='C:\\a b\\icx.exe' # why\r\n", ['C:\\a b\\icx.exe']],
  ["[binaries]\n  cpp = ['ccache',\n    'icx-cl',\n    ]\n  c = 'cl'", ['ccache', 'icx-cl']],
  [
    "[binaries]\ncpp = [bin / 'icx' + '-cl'] + flags\n[constants]\nbin = '@GLOBAL_SOURCE_ROOT@'\nflags = ['-x']",
    ['/src/icx-cl', '-x'],
  ],
  ["[binaries]\nc = 'icx'\ncpp = (c)\nother = not for us to judge", ['icx']],
  ["[properties]\ncpp = 'icx'", undefined],
])('%j gives %j', (text, value) => {
  expect(cppIn(text)).toEqual(value);
});

test('a later file wins', () => {
  expect(cppIn("[binaries]\ncpp = 'a'", "[binaries]\ncpp = 'b'")).toEqual(['b']);
});

test.each(['icx-cl', '"icx-cl"', "['a'", "'a' 'b'", '', 'cpp', 'a\na = cpp', '['.repeat(10_000)])(
  'the bad value %# is refused by its line',
  (value) => {
    expect(() => cppIn(`[binaries]\ncpp = ${value}`)).toThrow(/x\.ini, line \d/);
  },
);

test('what we write is read back', () => {
  const word = fc.stringMatching(/^[a-z]([ \\/#é%=]|[a-z]'[a-z])*$/);
  const survive = (cpp: string[]) => expect(cppIn(formatMachineFile({ binaries: { cpp } }))).toEqual(cpp);
  fc.assert(fc.property(fc.array(word), survive), { seed: 1 });
});
