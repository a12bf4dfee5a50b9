// What is compiled into a file, and what it registers. The wrapper loads this on every link, so it must stay light.
import { isArchive, mapMembers } from '../../binary/archive.js';
import { type Binary, readBinary } from '../../binary/binary.js';
import { Bytes } from '../../binary/bytes.js';
import { type DeviceCode, isBundleFile, readBundleFile, readDeviceCode } from '../../binary/offload/bundles.js';
import { type DeviceImage, readImages } from '../../binary/offload/descriptor.js';
import { Failure } from '../../core/errors.js';

/** A program, a shared library, an object, or one member of a static library. */
export interface Part extends Pick<Binary, 'system' | 'linkage' | 'loads'> {
  /** The name in messages, such as `build/app.exe` or `libx.a(add.obj)`. */
  readonly name: string;
  /** Its host code is bitcode, so its linkage is not known. */
  readonly opaque?: boolean;
  /** Code that needs a device link, whether or not it has had one. */
  readonly compiled: readonly DeviceCode[];
  /** The images that it registers at start-up. Their `code` can be read only inside `examineContents`. */
  readonly images: readonly DeviceImage[];
}

export interface Contents<P = Part> {
  readonly kind: 'linked' | 'object' | 'library';
  readonly name: string;
  readonly bytes: number;
  /** Members of a library that are not objects, such as import records, are left out. */
  readonly parts: readonly P[];
}

export class NotABinary extends Failure {}

/** `name` is what messages call the file. */
export function readContents(file: string, name = file): Contents {
  return examineContents(file, name, (part) => part);
}

/** Like `readContents`, and lets `examine` read more of each part while the file is open. */
export function examineContents<P>(
  file: string,
  name: string,
  examine: (part: Part, binary: Binary | undefined, index: number, bytes: Bytes) => P,
): Contents<P> {
  const read = (bytes: Bytes): Contents<P> => {
    let count = 0;
    const examined = (content: Bytes, binary = readBinary(content)): P[] => {
      const part = readPart(content, binary);
      return part === undefined ? [] : [examine(part, binary, count++, content)];
    };
    if (isArchive(bytes)) {
      const parts = mapMembers(bytes, file, (member) => examined(member)).flat();
      return { kind: 'library', name, bytes: bytes.size, parts };
    }
    const binary = readBinary(bytes);
    const parts = examined(bytes, binary);
    if (parts.length === 0) throw notABinary(bytes);
    return { kind: binary?.linked ? 'linked' : 'object', name, bytes: bytes.size, parts };
  };
  return Bytes.withFile(file, read, name);
}

/** Returns undefined for another format, such as a resource file. */
export function readPart(bytes: Bytes, binary = readBinary(bytes)): Part | undefined {
  const { name } = bytes;
  if (binary === undefined) {
    if (!isBundleFile(bytes)) return undefined;
    const { system, compiled } = readBundleFile(bytes);
    return { name, system, compiled, opaque: true, images: [], linkage: { defines: [], needs: [] }, loads: [] };
  }
  const { system, linkage, loads } = binary;
  const compiled = readDeviceCode(binary);
  return { name, system, compiled, images: readImages(binary.registration(), bytes), linkage, loads };
}

/** Returns the mangled names of the kernels in images, or in code that needs a device link. */
export function kernelsOf(holders: readonly { readonly kernels: readonly string[] }[]): Set<string> {
  return new Set(holders.flatMap(({ kernels }) => kernels));
}

/** Returns the kernels that `sycl::get_kernel_ids()` would list. */
export function registeredKernels(parts: readonly { images: readonly Pick<DeviceImage, 'kernels'>[] }[]): Set<string> {
  return kernelsOf(parts.flatMap(({ images }) => images));
}

export function compiledKernels(parts: readonly Pick<Part, 'compiled'>[]): Set<string> {
  return kernelsOf(parts.flatMap(({ compiled }) => compiled));
}

function notABinary(bytes: Bytes): Failure {
  if (bytes.size === 0) return new NotABinary('damaged-file', `${bytes.name} is empty. Build it again.`);
  if (bytes.startsWith('version https://git-lfs.')) {
    const advice = 'Fetch it with "lfs: true" on actions/checkout, or with git lfs pull.';
    return new NotABinary(
      'unsupported-binary',
      `${bytes.name} is a Git LFS pointer, and not the file itself. ${advice}`,
    );
  }
  return new NotABinary(
    'unsupported-binary',
    `${bytes.name} is not a program, a library or an object (PE, ELF, COFF or ar): ` +
      `it starts with the bytes ${bytes.read(0, Math.min(bytes.size, 8)).toString('hex')}. Check the path.`,
  );
}
