// An unnamed kernel is named after its lambda's number. A lambda that only the host pass sees shifts the numbers, and
// the host then asks the runtime for a name that the device code lacks.
//
// The host's side of a launch leaves two things in an object: a HostKernel<Lambda> table, and the device's name as a
// string, if the two passes agree on it. Dead code leaves neither. So a table too many means a launch with no name.
import type { Binary } from '../../binary/binary.js';
import { BitcodeGraph } from '../../binary/bitcode-graph.js';
import { isBitcode } from '../../binary/bitcode.js';
import { readBundles } from '../../binary/offload/bundles.js';
import { groupBy } from '../../core/collections.js';
import { compiledKernels, type Part } from '../scan/contents.js';
import { functionOfLambda, isRuntimeKernel, sourceName } from '../names.js';

const HOST_KERNEL_TABLES = ['_ZTVN4sycl3_V16detail10HostKernelI', '??_7?$HostKernel@'];
/** A lambda of `sycl::handler` itself. Its copies and fills launch one only if the back end cannot do without. */
const FALLBACK_TABLE = /ZNS\w{0,2}_7handler\d|@handler@/;
const LAMBDA_TABLE = /Ul|\$_\d|<lambda_/;
const READ_ONLY_DATA = /^\.(rodata|rdata)/;
/** An optimiser may store a string this short in instructions, where it cannot be seen. */
const MAX_INLINED_LENGTH = 8;
/** The runtime's wrapper of a kernel whose name class is local to a function. */
const WRAPS_LOCAL = /__pf_kernel_wrapperIZ/;
const MAX_SUSPECTS = 1000;

export interface NameMismatch {
  /** Mangled device names that the host never asks for, though it launches a kernel from their function. */
  readonly kernels: readonly string[];
  /** Whether no other reading of the object explains it. */
  readonly certain: boolean;
}

/** Without -fsycl the host side still compiles, with an empty name for every kernel. */
export function launchesWithoutDeviceCode({ compiled, images }: Part, object: Binary): boolean {
  if (compiled.length > 0 || images.length > 0) return false;
  if (hostKernelTables(object).every((table) => FALLBACK_TABLE.test(table))) return false;
  // A build may run the two passes itself, and give the host compiler the names in a header.
  return kernelNameStrings(object).size === 0;
}

export function findNameMismatch(part: Part, object: Binary): NameMismatch | undefined {
  const tables = hostKernelTables(object);
  const kernels = [...compiledKernels([part])];
  if (tables.length === 0 || kernels.length === 0) return undefined;

  const strings = kernelNameStrings(object);
  const present = kernels.filter((name) => strings.has(name));
  const absent = kernels.filter((name) => !strings.has(name));
  const lambdas = absent.filter((name) => name.includes('Ul'));
  if (lambdas.length === 0) return undefined;

  // Some may be dead code. The same count, taken for each function, tells them apart.
  const suspects = groupBy(lambdas.filter((name) => !isRuntimeKernel(name)).slice(0, MAX_SUSPECTS), enclosingFunction);
  const mentions = (names: readonly string[], ...words: string[]): number =>
    names.filter((it) => words.some((word) => it.includes(word))).length;
  // A name class that is declared outside any function may name a lambda of any.
  const freeNames = present.filter(
    (name) => !name.startsWith('_ZTSZ') && !name.includes('Ul') && !WRAPS_LOCAL.test(name),
  );
  const counted = Array.from(suspects, ([name, held]) => {
    const mangled = `${Buffer.byteLength(name)}${name}`;
    const surplus = mentions(tables, mangled, `?${name}@`, `?$${name}@`) - mentions(present, mangled);
    return { held, surplus: name === '' ? 0 : surplus };
  }).filter(({ surplus }) => surplus > 0);
  // One functor under two names hides a nameless launch from the count of the whole object, but not from its function's.
  const mayShareFunctor = counted.length > 0 && freeNames.length > 1 && !tables.every((it) => LAMBDA_TABLE.test(it));
  const freeKernels = mayShareFunctor ? countOfOwnCode(freeNames, object) : freeNames.length;
  const inFunctions = counted.reduce((sum, { surplus }) => sum + surplus, 0) - freeKernels;
  const nameless = Math.max(tables.length - present.length, inFunctions);
  if (nameless <= 0) return undefined;

  const likeliest = counted.flatMap(({ held }) => held);
  const maybeInlined = absent.filter((name) => name.length <= MAX_INLINED_LENGTH);
  return { kernels: likeliest.length > 0 ? likeliest : lambdas, certain: nameless > maybeInlined.length };
}

/** The names of one functor have the same device code, so those that share theirs are taken for a functor's. */
function countOfOwnCode(kernels: readonly string[], { bytes, sections }: Binary): number {
  const bundle = readBundles(bytes, sections).find(({ code }) => isBitcode(code));
  const graph = bundle && new BitcodeGraph(bundle.code);
  const byCode = groupBy(kernels, (kernel) => graph?.bodyOf(kernel)?.code ?? kernel);
  return [...byCode.values()].filter((names) => names.length === 1).length;
}

function hostKernelTables({ symbolNames }: Binary): string[] {
  return [...new Set(symbolNames.filter((name) => HOST_KERNEL_TABLES.some((it) => name.startsWith(it))))];
}

/** Its bare name, which both Microsoft's and the Itanium mangling spell out. */
function enclosingFunction(mangled: string): string {
  return functionOfLambda(sourceName(mangled)).at(-1) ?? '';
}

/** Every string of the host's read-only data that could name a kernel. */
function kernelNameStrings({ sections }: Binary): Set<string> {
  const found = new Set<string>();
  for (const { content } of sections.filter(({ name }) => READ_ONLY_DATA.test(name))) {
    const data = content.read();
    for (let start = data.indexOf('_ZTS'); start >= 0;) {
      const end = data.indexOf(0, start);
      if (end < 0) break;
      found.add(data.toString('utf8', start, end));
      start = data.indexOf('_ZTS', end);
    }
  }
  return found;
}
