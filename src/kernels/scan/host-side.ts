// What a file's host code shows about its kernels.
import type { Binary } from '../../binary/binary.js';
import type { Bytes } from '../../binary/bytes.js';
import { parseCompilerVersion } from '../../compiler/compiler.js';
import type { Part } from './contents.js';
import { readHostCode } from './host-code.js';
import { findNameMismatch, launchesWithoutDeviceCode, type NameMismatch } from './host-names.js';

/** An entry of `.tgtimg` is an address and a size. */
const LISTED_IMAGE_BYTES = 16;
const MAX_COMMENT_BYTES = 65_536;

export interface HostSide {
  readonly isShared?: boolean;
  /** The file has images, but nothing runs the initializer that would register them. */
  readonly neverInitialized?: boolean;
  /** The number of listed images for which no registration was found. */
  readonly unaccountedImages?: number;
  /** The host code copies to or from a `device_global`. */
  readonly copiesVariables?: boolean;
  /** The host code launches kernels, but was compiled without -fsycl. */
  readonly lacksDeviceCode?: boolean;
  readonly mismatch?: NameMismatch;
  /** The library of the SYCL runtime that a Windows object was compiled for, such as `sycl8d`. */
  readonly runtimeAskedFor?: string;
  /** The version of the compiler, which only a Linux file records. */
  readonly compiler?: string;
}

export function readHostSide(part: Part, binary: Binary | undefined, bytes: Bytes): HostSide {
  const host = readHostCode(bytes, binary);
  const names = { lacksDeviceCode: launchesWithoutDeviceCode(part, host), mismatch: findNameMismatch(part, host) };
  if (binary === undefined) return names;
  const hasImages = part.images.length > 0;
  const unaccounted = countListedImages(binary) - part.images.length;
  return {
    isShared: binary.isShared,
    neverInitialized: hasImages && binary.lacksEntryPoint,
    // OpenMP lists its images in the same section.
    unaccountedImages: unaccounted > 0 && !binary.imports(/__tgt_register_lib/) ? unaccounted : 0,
    copiesVariables: hasImages && binary.imports(/memcpy(To|From)DeviceGlobal/),
    runtimeAskedFor: binary.defaultLibraries?.find((name) => /^sycl\d/i.test(name)),
    compiler: hasImages ? compilerOf(binary) : undefined,
    ...names,
  };
}

function compilerOf({ sections }: Binary): string | undefined {
  const comment = sections.find(({ name }) => name === '.comment')?.content;
  return parseCompilerVersion(comment?.read(0, Math.min(comment.size, MAX_COMMENT_BYTES)).toString('latin1') ?? '');
}

/** Each registering object lists its images in `.tgtimg`, for tools. An incremental link pads that with zeros. */
function countListedImages({ sections }: Binary): number {
  let count = 0;
  for (const { content } of sections.filter(({ name }) => name === '.tgtimg')) {
    const table = content.read();
    for (let end = LISTED_IMAGE_BYTES; end <= table.length; end += LISTED_IMAGE_BYTES) {
      if (table.readUInt32LE(end - 8) > 0) count++;
    }
  }
  return count;
}
