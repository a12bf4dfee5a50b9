// Are two bodies under one name the same source, compiled in two ways, or two kernels?
import type { KernelBody } from '../../binary/kernel-body.js';
import { isLocalToSource, sourceName } from '../names.js';
import { isSupplied } from './supplied.js';

/** NDEBUG and -fsycl-id-queries-fit-in-int add these calls, and leave no other trace. */
const ADDED_BY_OPTIONS = /assert|^llvm\.assume|^__[amt]san_/;
/** An optimiser makes one constant from another by a small step, or by a factor. */
const SMALL_STEP = 2 ** 16;
const MAX_COMPARED_NUMBERS = 200;

export interface KernelCopy {
  /** The object or file that holds it. */
  readonly holder: string;
  readonly body?: KernelBody;
  /** If the object's host code launches the kernel, these are the lambdas and functors of all its launches. */
  readonly functors?: ReadonlySet<string>;
}

type Verdict = 'same' | 'unsure' | 'different';
type ReadableCopy = KernelCopy & { readonly body: KernelBody };

/** A lambda in a header has other numbers in each source, and an unnamed namespace has another hash. */
export function functorsOf(tables: readonly string[]): Set<string> {
  return new Set(tables.map((symbol) => symbol.replace(/\?A0x\w+|<lambda_\w+>|\d/g, '')));
}

export function compareCopies(kernel: string, left: ReadableCopy, right: ReadableCopy): Verdict {
  const verdict = compareBodies(kernel, left.body, right.body);
  if (verdict !== 'unsure' || isOneType(kernel)) return verdict;
  return launchNothingAlike(left, right) || haveUnrelatedNumbers(left.body, right.body) ? 'different' : 'unsure';
}

/** In C++, a type inside an inline function or a template is the same in all sources. A name class proves nothing. */
function isOneType(kernel: string): boolean {
  return !isLocalToSource(kernel) && /^_ZTS(Z|\d+__usm)|Ul/.test(kernel);
}

/** Decides whether two bodies with different code could have come from the same source. */
function compareBodies(kernel: string, left: KernelBody, right: KernelBody): Verdict {
  const options = ({ settings, imports }: KernelBody): string =>
    [settings, ...imports.filter((name) => ADDED_BY_OPTIONS.test(name))].join();
  if (options(left) !== options(right)) {
    return isLocalToSource(kernel) || !(isOneType(kernel) || sourceName(kernel).includes('<')) ? 'unsure' : 'same';
  }
  // One source may define a function, and so inline it, where the other only declares it.
  const declared = ({ imports }: KernelBody): string => imports.filter((name) => !isSupplied(name)).join();
  const inlinedAlike =
    left.helpers !== undefined && left.helpers === right.helpers && declared(left) === declared(right);
  if (!inlinedAlike) return isOneType(kernel) ? 'same' : 'unsure';
  // An option that we cannot see may change instructions, but only a macro changes the constants alone.
  return isOneType(kernel) && left.shape !== right.shape ? 'unsure' : 'different';
}

/** Two sources that launch a kernel from one header have that launch's lambda in common. */
function launchNothingAlike({ functors: left }: KernelCopy, { functors: right }: KernelCopy): boolean {
  if (!left?.size || !right?.size) return false;
  return ![...left].some((functor) => right.has(functor));
}

/** Neither inlining nor optimising gives each body an irregular number that has nothing to do with the other's. */
function haveUnrelatedNumbers(left: KernelBody, right: KernelBody): boolean {
  const [ours = [], theirs = []] = [left, right].map(({ largeNumbers = [] }) =>
    largeNumbers.slice(0, MAX_COMPARED_NUMBERS),
  );
  // Masks, powers of two and limits have few runs of ones.
  const isIrregular = (number: number): boolean => (number.toString(2).match(/1+/g)?.length ?? 0) >= 4;
  const areRelated = (a: number, b: number): boolean => Math.abs(a - b) < SMALL_STEP || a % b === 0 || b % a === 0;
  if (!ours.some(isIrregular) || !theirs.some(isIrregular)) return false;
  return !ours.filter(isIrregular).some((a) => theirs.filter(isIrregular).some((b) => areRelated(a, b)));
}
