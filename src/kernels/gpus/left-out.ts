// For an intel_gpu_* target, the device link leaves out a kernel that needs a feature which the GPU is not known to
// have.
import { BitcodeGraph } from '../../binary/bitcode-graph.js';
import { isBitcode } from '../../binary/bitcode.js';
import type { Requirements } from '../../binary/offload/descriptor.js';
import { groupBy, indexBy } from '../../core/collections.js';
import { error, type Problem, warning } from '../../core/problem.js';
import { listSome, plural } from '../../core/wording.js';
import { unmetRequirements } from '../../devices/abilities.js';
import { findGpu, type Gpu } from '../../devices/gpus.js';
import { compiledKernels, kernelsOf } from '../scan/contents.js';
import { isRuntimeKernel, listKernels, namesForAllow, reductionName } from '../names.js';
import { examineBundles } from '../scan/reopen.js';
import type { ScannedFile, ScannedPart } from '../scan/scanner.js';

const ONE_GPU = /^spir64_gen-unknown-unknown-(\w+)$/;
export const GUARD_ADVICE = 'If the program asks the device before it launches them, list them in "guarded-kernels".';

export interface LeftOut {
  /** The file that lacks the kernel. */
  readonly file: ScannedFile;
  readonly kernel: string;
  /** The target that the kernel was compiled for. */
  readonly target: string;
  readonly gpu: Gpu;
  /** This is undefined if neither an image nor an object has the kernel. */
  readonly requirements?: Requirements;
}

/**
 * `inputs` are the parts that were linked into the file. `running` are the parts whose images it can use. `kept` are
 * the inputs as if they had been compiled without the kernels that were left out.
 */
export function findLeftOut(
  file: ScannedFile,
  inputs = file.parts,
  running = file.parts,
): { leftOut: LeftOut[]; kept: readonly ScannedPart[] } {
  const absent = absentForGpus(inputs, running);
  if (absent.length === 0) return { leftOut: [], kept: inputs };
  const known = readRequirements(new Set(absent.map(({ kernel }) => kernel)), inputs, running);
  const leftOut = absent.flatMap(({ wasLinked, ...found }) => {
    const requirements = known.get(found.kernel);
    const unmet = requirements && unmetRequirements(requirements, found.gpu);
    const isExplained = unmet ? unmet.lacks.length + unmet.undecided.length > 0 : wasLinked;
    return isExplained ? { file, ...found, requirements } : [];
  });

  const keys = new Set(leftOut.map(({ target, kernel }) => `${target} ${kernel}`));
  const kept = inputs.map((part) => ({
    ...part,
    compiled: part.compiled.map(({ target, kernels }) => ({
      target,
      kernels: kernels.filter((it) => !keys.has(`${target} ${it}`)),
    })),
  }));
  return { leftOut, kept };
}

/** `registered` are the kernels that have an image for any device. Without one, every launch of a kernel throws. */
export function judgeLeftOut(leftOut: readonly LeftOut[], registered: ReadonlySet<string>): Problem[] {
  // A reduction has several kernels, of which the runtime picks one that the device can run.
  const reductions = new Set(leftOut.length === 0 ? [] : Array.from(registered, reductionName));
  const isLost = ({ kernel }: LeftOut): boolean => {
    const reduction = reductionName(kernel);
    return !registered.has(kernel) && (reduction === undefined ? !isRuntimeKernel(kernel) : !reductions.has(reduction));
  };
  const lost = [...groupBy(leftOut.filter(isLost), ({ file }) => file)].map(([file, group]) => {
    const needs = new Map(group.map((it) => [it.kernel, describeNeeds(it)]));
    const gpus = listSome([...new Set(group.map(({ gpu }) => gpu.name))]);
    const message =
      `${file.name} has no code for any device for ${plural(needs.size, 'kernel')}, so each launch throws. ` +
      `The compiler left out what it does not know ${gpus} to have:\n${listKernels(needs.keys(), needs)}\n` +
      `Change the kernels, or add spir64 to -fsycl-targets. ${GUARD_ADVICE}`;
    const details = { title: 'Kernels have no code', subjects: namesForAllow(needs.keys(), file.name) };
    return error('kernel-without-code', message, details);
  });
  const failed = new Set(leftOut.filter(isLost).map(({ file }) => file));
  return [...lost, ...warnOfLeftOut(leftOut.filter((it) => registered.has(it.kernel) || !failed.has(it.file)))];
}

function warnOfLeftOut(leftOut: readonly LeftOut[]): Problem[] {
  return [...groupBy(leftOut, ({ file, gpu }) => `${gpu.name} ${file.name}`).values()].flatMap((group) => {
    const [first] = group;
    if (first === undefined) return [];
    const needs = new Map(group.map((it) => [it.kernel, describeNeeds(it)]));
    const doubt = group.some(({ requirements }) => !requirements)
      ? ' They may also have missed the device link. Only the objects can tell, so check the build directory.'
      : '';
    const message =
      `${first.file.name} has no code for ${first.gpu.name} for ${plural(needs.size, 'kernel')}. ` +
      'The compiler leaves out a kernel that needs what it does not know the GPU to have:\n' +
      `${listKernels(needs.keys(), needs)}\n${GUARD_ADVICE}${doubt}`;
    return warning('kernels-left-out', message);
  });
}

export function describeNeeds({ requirements, gpu }: LeftOut): string {
  const unmet = requirements && unmetRequirements(requirements, gpu);
  return unmet ? `needs ${[...unmet.lacks, ...unmet.undecided].join(' and ')}` : 'may need fp64 or a sub-group size';
}

function absentForGpus(
  inputs: readonly ScannedPart[],
  running: readonly ScannedPart[],
): (Pick<LeftOut, 'kernel' | 'target' | 'gpu'> & { wasLinked: boolean })[] {
  const images = running.flatMap((part) => part.images);
  const deviceCode = inputs.flatMap(({ compiled }) => compiled);
  const byTarget = groupBy(deviceCode, ({ target }) => target);
  // One command that compiles and links leaves no list of kernels, but another target's images have them.
  if (byTarget.size === 0) {
    const own = inputs.flatMap((part) => part.images);
    const kernels = [...kernelsOf(own)];
    for (const target of new Set(own.flatMap(({ onlyFor }) => onlyFor ?? [])))
      byTarget.set(target, [{ target, kernels }]);
  }
  return [...byTarget].flatMap(([target, compiled]) => {
    const gpu = findGpu(ONE_GPU.exec(target)?.[1] ?? target);
    if (gpu === undefined || images.length === 0) return [];
    const own = images.filter(({ onlyFor }) => onlyFor && findGpu(onlyFor)?.ipVersion === gpu.ipVersion);
    const present = kernelsOf(own);
    const absent = [...kernelsOf(compiled)].filter((kernel) => !present.has(kernel));
    return absent.map((kernel) => ({ kernel, target, gpu, wasLinked: own.length > 0 }));
  });
}

/** Reads each kernel's requirements from its image for another target, or else from its bitcode. */
function readRequirements(
  kernels: ReadonlySet<string>,
  inputs: readonly ScannedPart[],
  running: readonly ScannedPart[],
): Map<string, Requirements> {
  const images = running.flatMap((part) => part.images);
  const known = new Map(images.flatMap((image) => image.kernels.map((kernel) => [kernel, image.requirements])));
  const unknown = [...kernels].filter((kernel) => !known.has(kernel));
  const holders = indexBy(inputs, (part) => compiledKernels([part]));
  examineBundles(new Set(unknown.flatMap((kernel) => holders.get(kernel) ?? [])), (bundles) => {
    for (const { code } of bundles.filter((it) => ONE_GPU.test(it.target) && isBitcode(it.code))) {
      for (const [kernel, requirements] of new BitcodeGraph(code).requirementsOf(unknown))
        known.set(kernel, requirements);
    }
  });
  return known;
}
