// One Zstandard frame (RFC 8878), as --offload-compress writes it.
import { type Context, createContext, runInContext } from 'node:vm';
import { decompress } from 'fzstd';
import { Failure, messageOf } from '../core/errors.js';
import { formatBytes } from '../core/wording.js';
import type { Bytes } from './bytes.js';

const RUN_LENGTH_BLOCK = 1;
const BASE_MILLISECONDS = 3000;
const SLOWEST_BYTES_PER_MILLISECOND = 1000;

/** Checks the frame's outline first, since the decoder allocates whatever a header asks for. */
export function decompressFrame(frame: Bytes, maxBytes: number): Uint8Array {
  if (!frame.startsWith('\x28\xb5\x2f\xfd')) throw frame.damaged('a compressed image is not a zstd frame');
  const flags = frame.u8(4);
  const singleSegment = (flags >> 5) & 1;
  const sizeOffset = 6 - singleSegment + ([0, 1, 2, 4][flags & 3] ?? 0);
  const sizeWidth = flags >> 6 === 0 ? singleSegment : 1 << (flags >> 6);
  // The SYCL runtime refuses such a frame too.
  if (sizeWidth === 0) throw frame.damaged('a compressed image does not state its size');
  const field = frame.read(sizeOffset, sizeWidth);
  const size = field.reduceRight((value, byte) => value * 256 + byte, 0) + (sizeWidth === 2 ? 256 : 0);
  if (size > maxBytes) {
    throw new Failure(
      'device-image-too-large',
      `${frame.name} has a compressed image that expands to ${formatBytes(size)}, over the limit of ` +
        `${formatBytes(maxBytes)}. Split its device code with -fsycl-device-code-split=per_source.`,
    );
  }
  const end = endOfBlocks(frame, sizeOffset + sizeWidth) + (flags & 4);
  if (size === 0 || end !== frame.size) throw frame.damaged('a compressed image is not one whole zstd frame');
  try {
    return decompressWithin(frame.read(), BASE_MILLISECONDS + Math.ceil(size / SLOWEST_BYTES_PER_MILLISECOND));
  } catch (error) {
    throw frame.damaged(`a compressed image cannot be unpacked (${messageOf(error)})`);
  }
}

let sandbox: Context | undefined;

/** fzstd loops for ever on some damaged tables, and only a script's time-out can stop synchronous code. */
function decompressWithin(frame: Uint8Array, timeout: number): Uint8Array {
  sandbox ??= createContext({ decompress });
  sandbox.frame = frame;
  return runInContext('decompress(frame)', sandbox, { timeout }) as Uint8Array;
}

function endOfBlocks(frame: Bytes, start: number): number {
  for (let offset = start; ;) {
    const header = frame.read(offset, 3).readUIntLE(0, 3);
    offset += 3 + (((header >> 1) & 3) === RUN_LENGTH_BLOCK ? 1 : header >> 3);
    if (header & 1) return offset;
  }
}
