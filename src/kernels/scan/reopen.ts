// A scan keeps no instructions. The rare question that needs them opens the file again.
import { BitcodeGraph } from '../../binary/bitcode-graph.js';
import { isBitcode } from '../../binary/bitcode.js';
import { readBinary } from '../../binary/binary.js';
import type { Bytes } from '../../binary/bytes.js';
import { type Bundle, readBundles } from '../../binary/offload/bundles.js';
import { type DeviceImage, readImages } from '../../binary/offload/descriptor.js';
import { SpirvGraph } from '../../binary/spirv-graph.js';
import { isSpirv } from '../../binary/spirv.js';
import { groupBy } from '../../core/collections.js';
import { examineContents } from './contents.js';
import { type HostCode, readHostCode } from './host-code.js';
import { readImageGraph } from './image-code.js';
import type { ScannedFile, ScannedImage, ScannedPart } from './scanner.js';

export function examineImages<T>(
  { file, name, parts }: ScannedFile,
  wanted: ReadonlySet<ScannedImage>,
  examine: (image: DeviceImage) => T,
): Map<ScannedImage, T> {
  const reopened = examineContents(file, name, (part, _binary, index) =>
    part.images.flatMap((image, position) => {
      const scanned = parts[index]?.images[position];
      return scanned && wanted.has(scanned) ? [[scanned, examine(image)] as const] : [];
    }),
  );
  return new Map(reopened.parts.flat());
}

/** Calls `examine` with the device code of each object or library member. */
export function examineBundles(
  wanted: Iterable<ScannedPart>,
  examine: (bundles: readonly Bundle[], part: ScannedPart, host: () => HostCode) => void,
): void {
  for (const [file, parts] of groupBy(wanted, ({ source }) => source.file)) {
    const byIndex = new Map(parts.map((part) => [part.source.index, part]));
    examineContents(file, parts[0]?.source.name ?? file, (_part, binary, index, bytes) => {
      const part = byIndex.get(index);
      if (part && !binary?.linked)
        examine(readBundles(bytes, binary?.sections), part, () => readHostCode(bytes, binary));
    });
  }
}

/** Under -fno-sycl-rdc a bundle is a registering object, with a graph for each image. */
export function graphsOf(code: Bytes): (BitcodeGraph | SpirvGraph)[] {
  if (isBitcode(code)) return [new BitcodeGraph(code)];
  if (isSpirv(code)) return [new SpirvGraph(code)];
  const object = readBinary(code);
  return object ? readImages(object.registration(), code).flatMap((image) => readImageGraph(image) ?? []) : [];
}
