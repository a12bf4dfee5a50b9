import { expect, test } from '@jest/globals';
import { Bytes } from '../../src/binary/bytes.js';
import { decompressFrame } from '../../src/binary/zstd.js';

const unpack = (hex: string, limit = 1000) =>
  Buffer.from(decompressFrame(Bytes.of(Buffer.from(hex.replaceAll(' ', ''), 'hex'), 'app.exe'), limit)).toString();

// The magic number, flags and content size; then one last block that repeats "a" five times.
const FRAME = '28b52ffd 20 05 2b0000 61';

test('a frame is unpacked', () => {
  expect(unpack(FRAME)).toBe('aaaaa');
});

test.each([
  ['expands past the limit', '28b52ffd e0 0000000001000000 2b0000 61', 'expands to 4.3 GB, over the limit of 1.0 kB'],
  ['states no size', '28b52ffd 00 f8 2b0000 61', 'does not state its size'],
  ['is followed by another', `${FRAME} 28b52ffd e0 0000000001000000 2b0000 61`, 'is not one whole zstd frame'],
  ['is cut', '28b52ffd 20 05 290000 61', 'is not one whole zstd frame'],
  ['has a block of no known type', '28b52ffd 20 05 0f0000 61', 'cannot be unpacked'],
  ['has a table that never ends', '28b52ffd 20 04 550000 428001 04f003ffff01 00', 'cannot be unpacked.*timed out'],
  ['is something else', '03022307', 'is not a zstd frame'],
])('a frame that %s is refused, naming the file', (_what, hex, message) => {
  expect(() => unpack(hex)).toThrow(new RegExp(`^app.exe .*${message}`));
});
