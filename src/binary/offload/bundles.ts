// The device code that -fsycl leaves in an object for the device link. See Clang's pages "Clang Offload Bundler" and
// "Clang Offload Packager"; .tgtsym is Intel's addition.
import { groupBy } from '../../core/collections.js';
import { type Binary, readBinary } from '../binary.js';
import { isBitcode, symbolsOfBitcode } from '../bitcode.js';
import type { Bytes } from '../bytes.js';
import { isSpirv, readSpirv } from '../spirv.js';
import { isServiceKernel, readImages, unknownLayout } from './descriptor.js';

export const BUNDLE_MAGIC = '__CLANG_OFFLOAD_BUNDLE__';
const SYCL = 'sycl-';
const KEPT_SECTION = '.sycl.ci';
const PACKAGE_SECTION = '.llvm.offloading';
const PACKAGE_MAGIC = '\x10\xff\x10\xad';
/** OFK_SYCL, before and after the kinds became flags. */
const PACKAGE_KINDS = [4, 8];

/** What one compilation made for one target. It may hold no kernel. */
export interface DeviceCode {
  /** As the compiler spells it: `spir64-unknown-unknown`, `spir64_gen-unknown-unknown-bmg_g21`. */
  readonly target: string;
  /** The mangled names. */
  readonly kernels: readonly string[];
}

/** The device code for one target, as the compiler wrote it: bitcode, SPIR-V or a registering object. */
export interface Bundle {
  readonly target: string;
  readonly code: Bytes;
}

/** A linked file keeps only `.tgtsym`, which is enough to name what its objects held. */
export function readDeviceCode({ sections, linked }: Pick<Binary, 'sections' | 'linked'>): DeviceCode[] {
  const listed = readListedKernels(sections);
  if (linked) return listed;
  const isListed = ({ target }: Bundle): boolean => listed.some((code) => code.target === target);
  const unlisted = sections.flatMap((section) =>
    bundlesIn(section).filter((it) => holdsPackages(section) || !isListed(it)),
  );
  return [...listed, ...unlisted.map(listKernels)];
}

/**
 * Returns all the device code of an object. A member that the wrapper edited keeps its original after a line of JSON.
 */
export function readBundles(bytes: Bytes, sections: Binary['sections'] | undefined): Bundle[] {
  if (sections === undefined) return readBundleEntries(bytes).bundles;
  const kept = sections.flatMap(({ name, content }) => {
    const header = name === KEPT_SECTION && content.size > 0 ? content.cString(0) : '';
    const original = /"section":"([^"]+)"/.exec(header)?.[1];
    return original === undefined ? [] : { name: original, content: content.slice(Buffer.byteLength(header) + 1) };
  });
  return (kept.length > 0 ? kept : sections).flatMap(bundlesIn);
}

function bundlesIn(section: Binary['sections'][number]): Bundle[] {
  const target = bundleTarget(section);
  if (target !== undefined) return [{ target, code: section.content }];
  return holdsPackages(section) ? readPackages(section.content) : [];
}

/** Returns the target of a section with device code. A registering object's images have such names without a triple. */
export function bundleTarget({ name }: { readonly name: string }): string | undefined {
  const target = name.startsWith(BUNDLE_MAGIC + SYCL) ? name.slice((BUNDLE_MAGIC + SYCL).length) : '';
  return target.includes('-') ? target : undefined;
}

/** Whether `--offload-new-driver` wrote the section. With OpenMP, the old compiler driver puts bare bitcode there. */
export function holdsPackages({ name, content }: Binary['sections'][number]): boolean {
  return name === PACKAGE_SECTION && !isBitcode(content);
}

/** Whether a table of section names includes a section with device code. */
export function namesDeviceCode(names: Buffer): boolean {
  return names.includes(BUNDLE_MAGIC + SYCL) || names.includes(PACKAGE_SECTION);
}

/** With link-time optimisation, an object is not a COFF or ELF file but a bundle of host and device bitcode. */
export function isBundleFile(bytes: Bytes): boolean {
  return bytes.startsWith(BUNDLE_MAGIC);
}

export function readBundleFile(bytes: Bytes): { system: Binary['system']; compiled: DeviceCode[] } {
  const { system, bundles } = readBundleEntries(bytes);
  return { system, compiled: bundles.map(listKernels) };
}

export function readBundleEntries(bytes: Bytes): { system: Binary['system']; bundles: Bundle[]; host?: Bytes } {
  const bundles: Bundle[] = [];
  let host: Bytes | undefined;
  let system: Binary['system'] = 'linux';
  let offset = BUNDLE_MAGIC.length + 8;
  for (let left = bytes.u64(BUNDLE_MAGIC.length); left > 0; left--) {
    const content = bytes.slice(bytes.u64(offset), bytes.u64(offset + 8));
    const id = bytes.read(offset + 24, bytes.u64(offset + 16));
    const name = id.toString();
    if (name.startsWith(SYCL)) bundles.push({ target: name.slice(SYCL.length), code: content });
    else if (name.includes('-windows-')) system = 'windows';
    if (name.startsWith('host-')) host = content;
    offset += 24 + id.length;
  }
  return { system, bundles, host };
}

/** Reads `.tgtsym`, which lists the kernels, and the functions and variables that other objects may use. */
export function readSymbolTable(sections: Binary['sections']): { target: string; name: string }[] {
  const tables = sections.filter(({ name }) => name === '.tgtsym').map(({ content }) => content.read().toString());
  return tables
    .flatMap((table) => table.split('\0'))
    .filter((entry) => entry.startsWith(SYCL) && entry.includes('.'))
    .map((entry) => {
      const dot = entry.indexOf('.');
      return { target: entry.slice(SYCL.length, dot), name: entry.slice(dot + 1) };
    });
}

function readListedKernels(sections: Binary['sections']): DeviceCode[] {
  // A kernel is named after a type, or after a free function.
  const isKernel = (name: string): boolean => /^_ZTS|__sycl_kernel_/.test(name) && !isServiceKernel(name);
  const byTarget = groupBy(readSymbolTable(sections), ({ target }) => target);
  return [...byTarget].map(([target, entries]) => ({
    target,
    kernels: entries.map(({ name }) => name).filter(isKernel),
  }));
}

/** `--offload-new-driver` writes one package after another, each with one entry. */
function readPackages(section: Bytes): Bundle[] {
  const found: Bundle[] = [];
  for (let offset = 0; offset < section.size;) {
    const rest = section.slice(offset);
    if (!rest.startsWith(PACKAGE_MAGIC) || rest.u32(4) !== 1 || rest.u64(8) === 0) {
      throw unknownLayout(section, 'device code in an unknown kind of package');
    }
    const entry = rest.slice(rest.u64(16));
    const pairs = Array.from(rest.slice(entry.u64(8), entry.u64(16) * 16).records(16));
    const strings = new Map(pairs.map((pair) => [rest.cString(pair.u64(0)), rest.cString(pair.u64(8))]));
    const arch = strings.get('arch') ?? '';
    const target = `${strings.get('triple') ?? ''}${['', 'generic'].includes(arch) ? '' : `-${arch}`}`;
    if (PACKAGE_KINDS.includes(entry.u16(2))) {
      found.push({ target, code: rest.slice(entry.u64(24), entry.u64(32)) });
    }
    offset += Math.ceil(rest.u64(8) / 8) * 8;
  }
  return found;
}

function listKernels({ target, code }: Bundle): DeviceCode {
  return { target, kernels: kernelsIn(code).filter((name) => !isServiceKernel(name)) };
}

/** Device code is bitcode, SPIR-V or, under -fno-sycl-rdc, a whole registering object. */
function kernelsIn(code: Bytes): string[] {
  if (isBitcode(code)) {
    const kernels = symbolsOfBitcode(code).filter(({ role }) => role === 'kernel');
    return kernels.map(({ name }) => name);
  }
  if (isSpirv(code)) return [...readSpirv(code).entryPoints.values()];
  const object = readBinary(code);
  if (object === undefined) throw unknownLayout(code, 'device code in an unknown form');
  return readImages(object.registration(), code).flatMap(({ kernels }) => kernels);
}
