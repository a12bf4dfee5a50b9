// The input `gpus`: what each GPU would do with each kernel.
import { groupBy } from '../../core/collections.js';
import { type Problem, warning } from '../../core/problem.js';
import { listSome, plural } from '../../core/wording.js';
import { unmetRequirements } from '../../devices/abilities.js';
import { findGpu, type Gpu, gpuOfIpVersion, runsOn } from '../../devices/gpus.js';
import { registeredKernels } from '../scan/contents.js';
import { GPU_TARGET } from '../scan/image-code.js';
import { describeNeeds, type LeftOut } from './left-out.js';
import { listKernels } from '../names.js';
import { imagesOf, type ScannedFile, type ScannedImage } from '../scan/scanner.js';

/** The mangled kernels of one file, by how one GPU would run them. */
export interface Coverage {
  readonly file: ScannedFile;
  readonly gpu: Gpu;
  readonly native: readonly string[];
  readonly jit: readonly string[];
  readonly cannotRun: readonly string[];
  /** Why, for those of `cannotRun` that need what the GPU lacks. */
  readonly unmet: ReadonlyMap<string, string>;
  /** Kernels that need what only the GPU's driver can tell. */
  readonly undecided: ReadonlyMap<string, string>;
  /** Kernels that could not run natively for what they need, and that the program does not launch there. */
  readonly guarded: readonly string[];
}

export function coverageOf(
  files: readonly ScannedFile[],
  gpus: readonly Gpu[],
  leftOut: readonly LeftOut[],
  guarded: ReadonlySet<string>,
): Coverage[] {
  const leftOutOf = groupBy(leftOut, ({ file }) => file);
  return files.flatMap((file) => {
    const absent = leftOutOf.get(file) ?? [];
    const hasKernels = absent.length > 0 || imagesOf(file).some(({ kernels }) => kernels.length > 0);
    return hasKernels ? gpus.map((gpu) => coverOne(file, gpu, absent, guarded)) : [];
  });
}

function coverOne(file: ScannedFile, gpu: Gpu, leftOut: readonly LeftOut[], guarded: ReadonlySet<string>): Coverage {
  const images = imagesOf(file);
  const [unmet, undecided] = [new Map<string, string>(), new Map<string, string>()];
  const needing = leftOut.flatMap(({ kernel, requirements }) =>
    requirements ? { kernels: [kernel], requirements } : [],
  );
  for (const { kernels, requirements } of [...images, ...needing]) {
    const found = unmetRequirements(requirements, gpu);
    const unsure = found.undecided.filter((aspect) => aspect !== 'gpu');
    const [table, needs] = found.lacks.length > 0 ? [unmet, found.lacks] : [undecided, unsure];
    if (needs.length > 0) for (const kernel of kernels) table.set(kernel, `needs ${needs.join(' and ')}`);
  }
  const forThisGpu = leftOut.filter((it) => nameOf(it.gpu.ipVersion) === nameOf(gpu.ipVersion));
  for (const it of forThisGpu) if (!it.requirements) unmet.set(it.kernel, describeNeeds(it));

  const excused = new Set([...unmet.keys(), ...forThisGpu.map(({ kernel }) => kernel)].filter((it) => guarded.has(it)));
  for (const kernel of guarded) for (const table of [unmet, undecided]) table.delete(kernel);
  const sorted = sortKernels(images, gpu);
  const registered = registeredKernels([{ images }]);
  const nowhere = leftOut.map(({ kernel }) => kernel).filter((kernel) => !registered.has(kernel));
  const isAble = (kernel: string): boolean => !unmet.has(kernel) && !excused.has(kernel);
  return {
    file,
    gpu,
    native: sorted.native.filter(isAble),
    jit: sorted.jit.filter(isAble),
    cannotRun: [...new Set([...sorted.cannotRun, ...nowhere, ...unmet.keys()])].filter((it) => !excused.has(it)),
    unmet,
    undecided,
    guarded: [...excused],
  };
}

function sortKernels(images: readonly ScannedImage[], gpu: Gpu): Pick<Coverage, 'native' | 'jit' | 'cannotRun'> {
  const kernelsOf = (chosen: readonly ScannedImage[]): Set<string> => new Set(chosen.flatMap(({ kernels }) => kernels));
  const offered = images.filter((image) => image.target === GPU_TARGET && isOfferedTo(image, gpu));
  const aheadOfTime = kernelsOf(offered);
  const native = kernelsOf(offered.filter(({ ipVersions }) => ipVersions.some((version) => runsOn(version, gpu))));
  const rebuilt = kernelsOf(offered.filter(({ jit }) => jit));
  const portable = kernelsOf(images.filter(({ target, jit }) => target === 'spir64' && jit));
  // The runtime prefers a GPU image to a portable one without looking inside it.
  const compiles = (kernel: string): boolean => (aheadOfTime.has(kernel) ? rebuilt : portable).has(kernel);
  const others = [...kernelsOf(images)].filter((kernel) => !native.has(kernel));
  return { native: [...native], jit: others.filter(compiles), cannotRun: others.filter((kernel) => !compiles(kernel)) };
}

/** An image built for `intel_gpu_*` is offered to that GPU alone. */
function isOfferedTo({ onlyFor }: ScannedImage, gpu: Gpu): boolean {
  const only = onlyFor === undefined ? undefined : findGpu(onlyFor);
  return only === undefined || nameOf(only.ipVersion) === nameOf(gpu.ipVersion);
}

/** The GPUs that a file has any native code for. A link for a target that its objects lack leaves an empty image. */
export function gpusOf(images: readonly ScannedImage[]): string[] {
  const used = images.filter(({ kernels, exports }) => kernels.length + exports.length > 0);
  const versions = used.flatMap(({ onlyFor, ipVersions }) => (onlyFor && findGpu(onlyFor)?.ipVersion) ?? ipVersions);
  return [...new Set([...new Set(versions)].map(nameOf))];
}

export function nameOf(ipVersion: string): string {
  return gpuOfIpVersion(ipVersion)?.name ?? ipVersion;
}

/** The kernels that the GPU could run, and that have no native code for it. */
export function judgeCoverage(coverage: readonly Coverage[], matters: (kernel: string) => boolean): Problem[] {
  return coverage.flatMap(({ file, gpu, unmet, ...kernels }) => {
    const [jit, cannotRun] = [
      kernels.jit.filter(matters),
      kernels.cannotRun.filter((it) => matters(it) && !unmet.has(it)),
    ];
    if (jit.length + cannotRun.length === 0) return [];
    const message = [
      `${file.name} has no native code for ${gpu.name} for ${plural(jit.length + cannotRun.length, 'kernel')}.`,
      ...(cannotRun.length > 0 ? [`These could not run on it at all:\n${listKernels(cannotRun)}`] : []),
      ...(jit.length > 0 ? [`These would fall back to JIT compilation:\n${listKernels(jit)}`] : []),
      `${describeNativeCode(imagesOf(file))} Add ${gpu.name} to the build action's "gpus", or to the targets of both the compiler and the link.`,
    ].join('\n');
    return { severity: 'error', title: `No native code for ${gpu.name}`, message };
  });
}

/** The driver would load such code, but nothing shows that it was made for this GPU. */
export function warnIfOnlyFamilyKnown(coverage: readonly Coverage[]): Problem[] {
  return coverage.flatMap(({ file, gpu, native }) => {
    const exact = imagesOf(file).filter(({ namesOnlyFamily, onlyFor }) => !namesOnlyFamily || onlyFor !== undefined);
    const known = new Set(sortKernels(exact, gpu).native);
    if (native.every((kernel) => known.has(kernel))) return [];
    const message =
      `${file.name} has native code for the family of ${gpu.name}, but an old ocloc did not record for which GPU of it. ` +
      'Build with a newer ocloc, or for two or more GPUs, to have that checked.';
    return warning(message);
  });
}

function describeNativeCode(images: readonly ScannedImage[]): string {
  if (images.some(({ target, ipVersions, spirv }) => target === GPU_TARGET && ipVersions.length === 0 && !spirv)) {
    return 'It has GPU code in a form that this release cannot read, so update sycl-windows-ci first.';
  }
  const gpus = gpusOf(images);
  return gpus.length === 0 ? 'It has no native code.' : `It has native code for ${listSome(gpus, 20)}.`;
}

/** The kernels of a Linux static library get their images only when its user links it. `inputs` asked about those. */
export function awaitingDeviceLink(
  kernels: readonly string[],
  files: readonly ScannedFile[],
  inputs: readonly string[],
): Problem[] {
  if (inputs.length === 0) return [];
  const registered = registeredKernels(files.flatMap(({ parts }) => parts));
  const waiting = kernels.filter((kernel) => !registered.has(kernel));
  if (waiting.length === 0) return [];
  const message =
    `${inputs.map((name) => `"${name}"`).join(' and ')} could not be checked for ${plural(waiting.length, 'kernel')} that only a static library holds:\n` +
    `${listKernels(waiting)}\nImages are made when a program is linked, so add one that uses them.`;
  return [{ severity: 'error', title: 'Kernels could not be checked', message }];
}
