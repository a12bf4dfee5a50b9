// The input `gpus`: what each GPU would do with each kernel.
import { GPU_TARGET, PORTABLE_TARGET } from '../../compiler/device-flags.js';
import { groupBy } from '../../core/collections.js';
import { unmetRequirements } from '../../devices/abilities.js';
import { findGpu, type Gpu, gpuNameOf, isSameGpu, runsOn } from '../../devices/gpus.js';
import { kernelsOf } from '../scan/contents.js';
import { describeNeeds, type LeftOut } from './left-out.js';
import { imagesOf, type ScannedFile, type ScannedImage } from '../scan/scanner.js';

/** The mangled kernels of one file, grouped by how one GPU would run them. */
export interface GpuSupport {
  readonly file: ScannedFile;
  readonly gpu: Gpu;
  readonly native: readonly string[];
  readonly jit: readonly string[];
  readonly cannotRun: readonly string[];
  /** The reason for each kernel of `cannotRun` that needs a feature which the GPU lacks. */
  readonly unmet: ReadonlyMap<string, string>;
  /** The kernels that need a feature of which only the driver knows whether the GPU has it. */
  readonly undecided: ReadonlyMap<string, string>;
  /** The kernels that need a feature which the GPU lacks, and that the program does not launch on it. */
  readonly guarded: readonly string[];
}

export function findGpuSupport(
  files: readonly ScannedFile[],
  gpus: readonly Gpu[],
  leftOut: readonly LeftOut[],
  guarded: ReadonlySet<string>,
): GpuSupport[] {
  const leftOutOf = groupBy(leftOut, ({ file }) => file);
  return files
    .filter((file) => leftOutOf.has(file) || imagesOf(file).some(({ kernels }) => kernels.length > 0))
    .flatMap((file) => gpus.map((gpu) => supportOf(file, gpu, leftOutOf.get(file) ?? [], guarded)));
}

function supportOf(file: ScannedFile, gpu: Gpu, leftOut: readonly LeftOut[], guarded: ReadonlySet<string>): GpuSupport {
  const images = imagesOf(file);
  const unmet = new Map<string, string>();
  const undecided = new Map<string, string>();
  const absent = leftOut.map(({ kernel, requirements }) => ({ kernels: [kernel], requirements }));
  for (const { kernels, requirements } of [...images, ...absent]) {
    if (requirements === undefined) continue;
    const found = unmetRequirements(requirements, gpu);
    const table = found.lacks.length > 0 ? unmet : undecided;
    const needs = found.lacks.length > 0 ? found.lacks : found.undecided.filter((aspect) => aspect !== 'gpu');
    if (needs.length > 0) for (const kernel of kernels) table.set(kernel, `needs ${needs.join(' and ')}`);
  }
  const forThisGpu = leftOut.filter((it) => isSameGpu(it.gpu, gpu));
  for (const it of forThisGpu) if (!it.requirements) unmet.set(it.kernel, describeNeeds(it));

  const excused = new Set([...unmet.keys(), ...forThisGpu.map(({ kernel }) => kernel)].filter((it) => guarded.has(it)));
  for (const kernel of guarded) for (const table of [unmet, undecided]) table.delete(kernel);
  const classified = classifyKernels(images, gpu);
  const registered = kernelsOf(images);
  const unregistered = leftOut.map(({ kernel }) => kernel).filter((kernel) => !registered.has(kernel));
  const canRun = (kernel: string): boolean => !unmet.has(kernel) && !excused.has(kernel);
  const native = classified.native.filter(canRun);
  const jit = classified.jit.filter(canRun);
  const unable = new Set([...classified.cannotRun, ...unregistered, ...unmet.keys()]);
  const cannotRun = [...unable].filter((kernel) => !excused.has(kernel));
  return { file, gpu, native, jit, cannotRun, unmet, undecided, guarded: [...excused] };
}

export function classifyKernels(
  images: readonly ScannedImage[],
  gpu: Gpu,
): Pick<GpuSupport, 'native' | 'jit' | 'cannotRun'> {
  const offered = images.filter((image) => image.target === GPU_TARGET && isOfferedTo(image, gpu));
  const aheadOfTime = kernelsOf(offered);
  const native = kernelsOf(offered.filter(({ ipVersions }) => ipVersions.some((version) => runsOn(version, gpu))));
  const rebuilt = kernelsOf(offered.filter(({ jit }) => jit));
  const portable = kernelsOf(images.filter(({ target, jit }) => target === PORTABLE_TARGET && jit));
  // The runtime prefers a GPU image to a portable one without looking inside it.
  const compiles = (kernel: string): boolean => (aheadOfTime.has(kernel) ? rebuilt : portable).has(kernel);
  const others = [...kernelsOf(images)].filter((kernel) => !native.has(kernel));
  return { native: [...native], jit: others.filter(compiles), cannotRun: others.filter((kernel) => !compiles(kernel)) };
}

/** An image built for `intel_gpu_*` is offered to that GPU alone. */
function isOfferedTo({ onlyFor }: ScannedImage, gpu: Gpu): boolean {
  const only = onlyFor === undefined ? undefined : findGpu(onlyFor);
  return only === undefined || isSameGpu(only, gpu);
}

/**
 * Names the GPUs that have native code. Empty images, which a link makes for a target that its objects lack, do not
 * count.
 */
export function gpusOf(images: readonly ScannedImage[]): string[] {
  const used = images.filter(({ kernels, exports }) => kernels.length + exports.length > 0);
  const versions = used.flatMap(({ onlyFor, ipVersions }) => (onlyFor && findGpu(onlyFor)?.ipVersion) ?? ipVersions);
  return [...new Set([...new Set(versions)].map(gpuNameOf))];
}
