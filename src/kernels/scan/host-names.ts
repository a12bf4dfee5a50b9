// An unnamed kernel is named after its lambda's number. A lambda that only the host pass sees shifts the numbers, and
// the host then asks the runtime for a name that the device code lacks.
//
// The host's side of a launch leaves two things in an object: a HostKernel<Lambda> table, and the device's name as a
// string, if the two passes agree on it. Dead code leaves neither. So a table too many means a launch with no name.
import { BitcodeGraph } from '../../binary/bitcode-graph.js';
import { isBitcode } from '../../binary/bitcode.js';
import { groupBy } from '../../core/collections.js';
import { compiledKernels, type Part } from './contents.js';
import type { HostCode } from './host-code.js';
import { functionOfLambda, isRuntimeKernel, sourceName } from '../names.js';

/** Matches a lambda of `sycl::handler` itself, which a copy or fill launches only if the back end needs it. */
const FALLBACK_TABLE = /ZNS\w{0,2}_7handler\d|@handler@/;
const LAMBDA_TABLE = /Ul|\$_\d|<lambda_/;
/** An optimiser may store a string this short in instructions, where it cannot be seen. */
const MAX_INLINED_LENGTH = 8;
/** Matches the range-rounding kernel for a name class that is local to a function. */
const ROUNDS_LOCAL_KERNEL = /__pf_kernel_wrapperIZ/;
const MAX_SUSPECTS = 1000;

export interface NameMismatch {
  /** The mangled device names that the host never asks for, although it launches a kernel from their function. */
  readonly kernels: readonly string[];
  /** Whether a mismatch is the only explanation. */
  readonly certain: boolean;
}

/** Without -fsycl the host side still compiles, with an empty name for every kernel. */
export function launchesWithoutDeviceCode({ compiled, images }: Part, host: HostCode): boolean {
  if (compiled.length > 0 || images.length > 0) return false;
  if (host.tables.every((table) => FALLBACK_TABLE.test(table))) return false;
  // A build may run the two passes itself, and give the host compiler the names in a header.
  return host.kernelNames().size === 0;
}

export function findNameMismatch(part: Part, host: HostCode): NameMismatch | undefined {
  const { tables } = host;
  const kernels = [...compiledKernels([part])];
  if (tables.length === 0 || kernels.length === 0) return undefined;

  const strings = host.kernelNames();
  const present = kernels.filter((name) => strings.has(name));
  const absent = kernels.filter((name) => !strings.has(name));
  const lambdas = absent.filter((name) => name.includes('Ul'));
  if (lambdas.length === 0) return undefined;

  // Some absent lambdas may be dead code. Counting tables and names for each function tells them apart.
  const suspects = groupBy(lambdas.filter((name) => !isRuntimeKernel(name)).slice(0, MAX_SUSPECTS), enclosingFunction);
  const countMentions = (names: readonly string[], ...fragments: string[]): number =>
    names.filter((it) => fragments.some((fragment) => it.includes(fragment))).length;
  // A name class that is declared outside any function may name a lambda in any function.
  const freeNames = present.filter(
    (name) => !name.startsWith('_ZTSZ') && !name.includes('Ul') && !ROUNDS_LOCAL_KERNEL.test(name),
  );
  const counted = Array.from(suspects, ([name, held]) => {
    const mangled = `${Buffer.byteLength(name)}${name}`;
    const surplus = countMentions(tables, mangled, `?${name}@`, `?$${name}@`) - countMentions(present, mangled);
    return { held, surplus: name === '' ? 0 : surplus };
  }).filter(({ surplus }) => surplus > 0);
  // A functor with two names hides a nameless launch in the object's count, but not in its function's count.
  const mayShareFunctor = counted.length > 0 && freeNames.length > 1 && !tables.every((it) => LAMBDA_TABLE.test(it));
  const freeKernels = mayShareFunctor ? countUniqueBodies(freeNames, host) : freeNames.length;
  const inFunctions = counted.reduce((sum, { surplus }) => sum + surplus, 0) - freeKernels;
  const nameless = Math.max(tables.length - present.length, inFunctions);
  if (nameless <= 0) return undefined;

  const bestMatches = counted.flatMap(({ held }) => held);
  const maybeInlined = absent.filter((name) => name.length <= MAX_INLINED_LENGTH);
  return { kernels: bestMatches.length > 0 ? bestMatches : lambdas, certain: nameless > maybeInlined.length };
}

/** Counts the kernels with unique device code. Kernels that share their code are taken to be names of one functor. */
function countUniqueBodies(kernels: readonly string[], host: HostCode): number {
  const bundle = host.bundles().find(({ code }) => isBitcode(code));
  const graph = bundle && new BitcodeGraph(bundle.code);
  const byCode = groupBy(kernels, (kernel) => graph?.bodyOf(kernel)?.code ?? kernel);
  return [...byCode.values()].filter((names) => names.length === 1).length;
}

/** Returns the function's bare name, which both Microsoft's and the Itanium mangling spell out. */
function enclosingFunction(mangled: string): string {
  return functionOfLambda(sourceName(mangled)).at(-1) ?? '';
}
