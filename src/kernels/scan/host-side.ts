// What a file's host code shows about its kernels.
import type { Binary } from '../../binary/binary.js';
import type { Part } from './contents.js';
import { findNameMismatch, launchesWithoutDeviceCode, type NameMismatch } from './host-names.js';

/** An entry of `.tgtimg` is an address and a size. */
const LISTED_IMAGE_BYTES = 16;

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
}

export function readHostSide(part: Part, binary: Binary): HostSide {
  const hasImages = part.images.length > 0;
  const unaccounted = countListedImages(binary) - part.images.length;
  return {
    isShared: binary.isShared,
    neverInitialized: hasImages && binary.lacksEntryPoint,
    // OpenMP lists its images in the same section.
    unaccountedImages: unaccounted > 0 && !binary.imports(/__tgt_register_lib/) ? unaccounted : 0,
    copiesVariables: hasImages && binary.imports(/memcpy(To|From)DeviceGlobal/),
    lacksDeviceCode: launchesWithoutDeviceCode(part, binary),
    mismatch: findNameMismatch(part, binary),
  };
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
