// What native code says about each of its kernels, in the section .ze_info. The format is specified in
// intel/intel-graphics-compiler (IGC/ZEBinWriter/zebin/spec). It is YAML, but LLVM writes each value on a line of its own,
// and a YAML parser would take most of the check's time.
import { createHash } from 'node:crypto';
import { compareVersions } from '../../core/version.js';
import type { ElfFile } from '../elf.js';

const MAX_INFO_BYTES = 256_000_000;
/** Every kernel ends with moves to no register, which hold a hash of its whole module. */
// eslint-disable-next-line no-control-regex
const MODULE_HASH = /a\0[^][\0\x80] B\x01\0{5}[^]{4}/g;

/** Sizes are in bytes. */
export interface NativeKernel {
  /** The work-items in one hardware thread. It is 1 for an ESIMD kernel. */
  readonly simd: number;
  readonly registers: number;
  /** These two are for one hardware thread. Scratch is all the memory that it gets, for spills and for private arrays. */
  readonly spill: number;
  readonly scratch: number;
  /** The driver limits each scratch buffer by itself. A private array that is too large for one lies in global memory. */
  readonly largestScratchBuffer: number;
  /** The part that the kernel fixes. A local_accessor adds to it at the launch. */
  readonly localMemory: number;
  readonly workGroupSize?: number;
  readonly tracesRays: boolean;
  /** The reason why the driver will refuse to launch it, such as `uses-fp64-math`. */
  readonly invalid?: string;
  readonly codeBytes: number;
  /** This changes with the kernel's own instructions. */
  readonly digest: string;
}

export interface ZeInfo {
  /** The version of the format, which rises with ocloc's releases. */
  readonly format: string;
  readonly kernels: ReadonlyMap<string, NativeKernel>;
}

/** Returns undefined for the format of older releases of ocloc, which has no such section. */
export function readZeInfo({ sections }: ElfFile): ZeInfo | undefined {
  const section = sections.find(({ name }) => name === '.ze_info')?.content;
  if (section === undefined) return undefined;
  if (section.size > MAX_INFO_BYTES) throw section.damaged(`its .ze_info passes the limit of ${MAX_INFO_BYTES} bytes`);
  const text = section.read().toString().replaceAll('\r', '');
  const format = valueIn(text, 'version');
  if (format === undefined) throw section.damaged('its .ze_info has no version');

  const code = new Map(sections.map(({ name, content }) => [name, content]));
  const kernels = new Map<string, NativeKernel>();
  for (const block of partOf(text, '', 'kernels').split('\n  - ').slice(1)) {
    const name = valueIn(block, 'name') ?? '';
    const instructions = code.get(`.text.${name}`)?.read().toString('latin1') ?? '';
    const digest = createHash('sha1').update(instructions.replace(MODULE_HASH, ''), 'latin1').digest('hex');
    const figures = readFigures(block, compareVersions(format, '1.39') < 0);
    if (!(figures.simd > 0) || Object.values(figures).some((it) => typeof it === 'number' && !(it >= 0))) {
      throw section.damaged('its .ze_info has a kernel whose figures cannot be read');
    }
    kernels.set(name, { ...figures, codeBytes: instructions.length, digest: digest.slice(0, 16) });
  }
  return { format, kernels };
}

function readFigures(kernel: string, isOld: boolean): Omit<NativeKernel, 'codeBytes' | 'digest'> {
  const execution = partOf(kernel, '    ', 'execution_env');
  const simd = numberIn(execution, 'simd_size');
  const buffers = partOf(kernel, '    ', 'per_thread_memory_buffers')
    .split('\n      - ')
    .slice(1)
    .map((buffer) => ({
      isScratch: valueIn(buffer, 'type') === 'scratch',
      isFirst: numberIn(buffer, 'slot') === 0,
      size: numberIn(buffer, 'size') * (valueIn(buffer, 'is_simt_thread') === 'true' ? simd : 1),
    }));
  const sumOf = (some: typeof buffers): number => some.reduce((sum, { size }) => sum + size, 0);
  const dimensions = valueIn(execution, 'required_work_group_size')?.match(/\d+/g);
  return {
    simd,
    registers: numberIn(execution, 'grf_count'),
    // An old format has no figure for spills, and the driver then takes the first scratch buffer for them.
    spill: isOld ? sumOf(buffers.filter((it) => it.isScratch && it.isFirst)) : numberIn(execution, 'spill_size'),
    scratch: sumOf(buffers),
    largestScratchBuffer: buffers.reduce((most, { isScratch, size }) => Math.max(most, isScratch ? size : 0), 0),
    localMemory: numberIn(execution, 'slm_size'),
    workGroupSize: dimensions?.reduce((product, size) => product * Number(size), 1),
    tracesRays: valueIn(execution, 'has_rtcalls') === 'true',
    invalid: valueIn(partOf(kernel, '    ', 'user_attributes'), 'invalid_kernel'),
  };
}

/** Returns the lines that are nested under a key with this indent. */
function partOf(text: string, indent: string, key: string): string {
  const heading = `\n${indent}${key}:`;
  const start = text.indexOf(heading);
  if (start < 0) return '';
  const rest = text.slice(start + heading.length);
  const end = rest.search(indent === '' ? /\n\S/ : /\n {0,4}\S/);
  return end < 0 ? rest : rest.slice(0, end);
}

/** Returns the value of the first such key. */
function valueIn(text: string, key: string): string | undefined {
  for (let at = text.indexOf(`${key}:`); at >= 0; at = text.indexOf(`${key}:`, at + 1)) {
    if (at > 0 && !' \n'.includes(text.charAt(at - 1))) continue;
    const end = text.indexOf('\n', at);
    const value = text.slice(at + key.length + 1, end < 0 ? undefined : end).trim();
    return /^['"]/.test(value) ? value.slice(1, -1) : value;
  }
  return undefined;
}

/** A figure that is left out is 0. */
function numberIn(text: string, key: string): number {
  return Number(valueIn(text, key) ?? 0);
}
