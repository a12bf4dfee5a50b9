// Lists the kernels that a project wrote, and maps each registered name to one of them.
import { groupBy, indexBy } from '../../core/collections.js';
import { isRuntimeKernel, reductionName, sourceName, splitOutsideBrackets } from '../../kernels/names.js';
import type { KernelInventory } from '../harness.js';
import type { KernelLaunch } from './trace.js';

type Binary = KernelInventory['binaries'][number];

export interface Kernel {
  /** The id is the same in every build of the same sources. */
  readonly id: string;
  /** The name as the source spells it. */
  readonly name: string;
}

/** `parallel_for` launches one of these in place of the kernel when it rounds the range up. */
const ROUNDED_RANGE = /^sycl::detail::(?:__pf_kernel_wrapper|RoundedRangeKernel(?:WithKH)?)</;
const IS_ROUNDED_RANGE = /^_ZTSN4sycl3_V16detail\d+(__pf_kernel_wrapper|RoundedRangeKernel)/;
/** This kernel does several reductions over an nd_range. The lambda is its second template argument. */
const MULTI_REDUCTION = /^sycl::detail::reduCGFuncMulti</;

/** Returns the source name of the project's kernel that a runtime kernel stands for. */
export function originalKernelName(mangled: string): string | undefined {
  if (!isRuntimeKernel(mangled)) return undefined;
  const name = sourceName(mangled);
  const argumentsOf = (template: RegExp): string[] =>
    template.test(name) ? splitOutsideBrackets(name.replace(template, ''), ', ') : [];
  return (argumentsOf(ROUNDED_RANGE).at(-1) ?? reductionName(mangled) ?? argumentsOf(MULTI_REDUCTION)[1])?.trim();
}

/** Maps each registered name to the project's kernel. The runtime's own fills and copies are left out. */
export function foldRuntimeKernels(registered: Iterable<string>): Map<string, Kernel> {
  const names = [...registered];
  const own = names.filter((id) => !isRuntimeKernel(id)).map((id) => ({ id, name: sourceName(id) }));
  const byName = groupBy(own, ({ name }) => name);
  const folded = new Map<string, Kernel>(own.map((kernel) => [kernel.id, kernel]));
  for (const mangled of names.filter(isRuntimeKernel)) {
    const isUnreadable = sourceName(mangled) === mangled;
    const name = isUnreadable ? mangled : originalKernelName(mangled);
    if (name === undefined || name.startsWith('sycl::')) continue;
    const sameNameKernels = byName.get(name);
    // Two classes in one function may have one source name, and the demangler cannot read every name.
    const isInDoubt = sameNameKernels?.length !== 1 && IS_ROUNDED_RANGE.test(mangled);
    const original = isInDoubt ? matchByMangledName(mangled, sameNameKernels ?? own) : undefined;
    folded.set(mangled, original ?? sameNameKernels?.[0] ?? { id: name, name });
  }
  return folded;
}

/** A rounded-range kernel's mangled name ends in that of the original, apart from the back-references. */
function matchByMangledName(rounded: string, candidates: readonly Kernel[]): Kernel | undefined {
  const outline = (mangled: string): string => mangled.replace(/^_ZTS|4sycl3_V1(6detail)?|S[\dA-Z]{0,3}_/g, '');
  const end = outline(rounded);
  const fitting = candidates.filter(({ id }) => end.endsWith(`${outline(id)}EE`));
  return fitting.sort((a, b) => b.id.length - a.id.length)[0];
}

export class KernelList {
  /** Sorted by name. */
  readonly kernels: readonly Kernel[];
  private readonly folded: ReadonlyMap<string, Kernel>;
  /** The programs that have each kernel defined within `main`. Such kernels are distinct although they share names. */
  private readonly programsById: ReadonlyMap<string, string[]>;
  private readonly positions: ReadonlyMap<string, number>;

  constructor({ binaries, kernels }: KernelInventory) {
    this.folded = foldRuntimeKernels(kernels);
    const idsInMain = (names: readonly string[]): string[] => {
      const own = names.flatMap((mangled) => this.folded.get(mangled) ?? []);
      return own.filter(({ name }) => name.startsWith('main::')).map(({ id }) => id);
    };
    const holders = indexBy(binaries, (binary) => new Set(idsInMain(binary.kernels)));
    // Programs of one file name are told apart by their paths.
    const byName = groupBy(binaries, ({ name }) => name);
    const nameOf = ({ name, path = name }: Binary): string => (byName.get(name)?.length === 1 ? name : path);
    this.programsById = new Map(Array.from(holders, ([id, all]) => [id, all.map(nameOf)]));
    const all = [...this.folded.values()].flatMap(
      (kernel) => this.programsById.get(kernel.id)?.map((program) => inProgram(kernel, program)) ?? kernel,
    );
    const distinct = [...new Map(all.map((kernel) => [kernel.id, kernel])).values()];
    this.kernels = distinct.sort((a, b) => (a.name + a.id < b.name + b.id ? -1 : 1));
    this.positions = new Map(this.kernels.map(({ id }, position) => [id, position]));
  }

  /** Returns undefined for a kernel from outside the build, such as one of oneMKL. */
  positionOf({ kernel: mangled, program }: KernelLaunch): number | undefined {
    const kernel = this.folded.get(mangled);
    if (kernel === undefined) return undefined;
    const programs = this.programsById.get(kernel.id);
    if (programs === undefined) return this.positions.get(kernel.id);
    const whole = program.replaceAll('\\', '/').toLowerCase();
    const fitting = programs.filter((name) => whole.endsWith(`/${name.toLowerCase()}`));
    // A test may run a copy under another name.
    const [best] = programs.length === 1 ? programs : fitting.sort((a, b) => b.length - a.length);
    return best === undefined ? undefined : this.positions.get(inProgram(kernel, best).id);
  }
}

function inProgram({ id, name }: Kernel, program: string): Kernel {
  return { id: `${id} in ${program}`, name: `${name} in ${program}` };
}
