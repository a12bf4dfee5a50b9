// The inputs `gpus` and `guarded-kernels`: can each GPU run each kernel, and does it have native code for it?
import { GPU_TARGET } from '../../compiler/device-flags.js';
import { error, type Problem, warning } from '../../core/problem.js';
import { listSome, plural } from '../../core/wording.js';
import { listKernels, namesForAllow } from '../names.js';
import { findMatches } from '../rules/expectations.js';
import { registeredKernels } from '../scan/contents.js';
import { imagesOf, type ScannedFile, type ScannedImage } from '../scan/scanner.js';
import { GUARD_ADVICE } from './left-out.js';
import { classifyKernels, gpusOf, type GpuSupport } from './support.js';

type KernelFilter = (kernel: string) => boolean;

/** The runtime adds a kernel that rounds up the range of a `parallel_for`. The user's kernel is judged by itself. */
const RANGE_ROUNDING = /^_ZTSN4sycl3_V16detail\d+(__pf_kernel_wrapper|RoundedRangeKernel)/;

/** Returns the kernels that `guarded-kernels` matches, and a warning for each pattern that matches none. */
export function findGuarded(
  patterns: readonly string[],
  kernels: ReadonlySet<string>,
): { guarded: ReadonlySet<string>; problems: Problem[] } {
  const { matched, unmatched } = findMatches(patterns, kernels);
  const rounding = patterns.length === 0 ? [] : [...kernels].filter((kernel) => RANGE_ROUNDING.test(kernel));
  const problems = unmatched.map(({ pattern, hint }) => {
    const message = `No kernel matches "${pattern}" in "guarded-kernels".${hint} Correct the name, or remove it.`;
    return warning('unused-guarded-kernel', message);
  });
  return { guarded: new Set([...matched, ...rounding]), problems };
}

export function judgeForGpus(support: readonly GpuSupport[], mustRun: KernelFilter): Problem[] {
  const rules = [judgeFeatures, warnOfUnknownFeatures, judgeNativeCode, warnIfOnlyFamilyKnown];
  return rules.flatMap((rule) => support.flatMap((each) => rule(each, mustRun)));
}

function judgeFeatures({ file, gpu, unmet }: GpuSupport, mustRun: KernelFilter): Problem[] {
  const unable = [...unmet.keys()].filter(mustRun);
  if (unable.length === 0) return [];
  const needsFp64 = unable.some((kernel) => unmet.get(kernel)?.includes('fp64'));
  const hint = needsFp64 ? 'A constant such as 0.1 is a double, where 0.1f is not. ' : '';
  const message =
    `${file.name} has ${plural(unable.length, 'kernel')} that cannot run on ${gpu.name}:\n` +
    `${listKernels(unable, unmet)}\n${hint}Change the kernels, or take ${gpu.name} out of "gpus". ${GUARD_ADVICE}`;
  const details = { title: `Kernels cannot run on ${gpu.name}`, subjects: namesForAllow(unable, file.name) };
  return [error('gpu-lacks-feature', message, details)];
}

function warnOfUnknownFeatures({ file, gpu, undecided }: GpuSupport, mustRun: KernelFilter): Problem[] {
  const unsure = [...undecided.keys()].filter(mustRun);
  if (unsure.length === 0) return [];
  const message =
    `Only its driver knows whether ${gpu.name} has what ${plural(unsure.length, 'kernel')} of ${file.name} need:\n` +
    `${listKernels(unsure, undecided)}\nRun them on it. ${GUARD_ADVICE}`;
  return [warning('gpu-feature-unknown', message)];
}

/** Reports the kernels that have no native code for a GPU, although it has all the features that they need. */
function judgeNativeCode({ file, gpu, unmet, ...kernels }: GpuSupport, mustRun: KernelFilter): Problem[] {
  const jit = kernels.jit.filter(mustRun);
  const cannotRun = kernels.cannotRun.filter((kernel) => mustRun(kernel) && !unmet.has(kernel));
  if (jit.length + cannotRun.length === 0) return [];
  const message = [
    `${file.name} has no native code for ${gpu.name} for ${plural(jit.length + cannotRun.length, 'kernel')}.`,
    ...(cannotRun.length > 0 ? [`These could not run on it at all:\n${listKernels(cannotRun)}`] : []),
    ...(jit.length > 0 ? [`These would fall back to JIT compilation:\n${listKernels(jit)}`] : []),
    kernels.native.length > 0
      ? 'Its other kernels have it. If these come from a ready-made object or a script, compile them with -fsycl-targets=spir64_gen,spir64.'
      : `${describeNativeCode(imagesOf(file))} Add ${gpu.name} to the build action's "gpus", or to the targets of both the compiler and the link.`,
  ].join('\n');
  const subjects = namesForAllow([...cannotRun, ...jit], file.name);
  return [error('no-native-code', message, { title: `No native code for ${gpu.name}`, subjects })];
}

/** The driver would load such code, but nothing shows that it was made for this GPU. */
function warnIfOnlyFamilyKnown({ file, gpu, native }: GpuSupport): Problem[] {
  const exact = imagesOf(file).filter(({ namesOnlyFamily, onlyFor }) => !namesOnlyFamily || onlyFor !== undefined);
  const known = new Set(classifyKernels(exact, gpu).native);
  if (native.every((kernel) => known.has(kernel))) return [];
  const message =
    `${file.name} has native code for the family of ${gpu.name}, but an old ocloc did not record for which GPU of it. ` +
    'Build with a newer ocloc, or for two or more GPUs, to have that checked.';
  return [warning('only-gpu-family-known', message)];
}

function describeNativeCode(images: readonly ScannedImage[]): string {
  if (images.some(({ target, ipVersions, spirv }) => target === GPU_TARGET && ipVersions.length === 0 && !spirv)) {
    return 'It has GPU code in a form that this release cannot read, so update sycl-windows-ci first.';
  }
  const gpus = gpusOf(images);
  return gpus.length === 0 ? 'It has no native code.' : `It has native code for ${listSome(gpus, 20)}.`;
}

/**
 * The kernels of a Linux static library have no images until a program links it. `inputs` are those that need images.
 */
export function judgeUnlinked(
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
  const details = { title: 'Kernels could not be checked', subjects: namesForAllow(waiting) };
  return [error('kernels-not-checked', message, details)];
}
