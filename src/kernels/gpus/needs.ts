// The inputs `gpus` and `guarded-kernels`: kernels that need what a GPU lacks.
import { type Problem, warning } from '../../core/problem.js';
import { plural } from '../../core/wording.js';
import { findMatches } from '../rules/expectations.js';
import type { Coverage } from './coverage.js';
import { listKernels } from '../names.js';

/** The runtime wraps a `parallel_for` in one that rounds its range up. The kernel inside is judged by itself. */
const WRAPPER = /^_ZTSN4sycl3_V16detail\d+(__pf_kernel_wrapper|RoundedRangeKernel)/;

/** The kernels that `guarded-kernels` names, and a warning for each pattern that names none. */
export function findGuarded(
  patterns: readonly string[],
  kernels: ReadonlySet<string>,
): { guarded: ReadonlySet<string>; problems: Problem[] } {
  const { matched, unmatched } = findMatches(patterns, kernels);
  const wrappers = patterns.length === 0 ? [] : [...kernels].filter((kernel) => WRAPPER.test(kernel));
  return {
    guarded: new Set([...matched, ...wrappers]),
    problems: unmatched.map(({ pattern, hint }) =>
      warning(`No kernel matches "${pattern}" in "guarded-kernels".${hint} Correct the name, or remove it.`),
    ),
  };
}

export function judgeNeeds(coverage: readonly Coverage[], matters: (kernel: string) => boolean): Problem[] {
  return coverage.flatMap(({ file, gpu, unmet, undecided }) => {
    const [unable, unsure] = [[...unmet.keys()].filter(matters), [...undecided.keys()].filter(matters)];
    const guard = 'If the program asks the device before it launches them, list them in "guarded-kernels".';
    const problems: Problem[] = [];
    if (unable.length > 0) {
      const stray = unable.some((kernel) => unmet.get(kernel)?.includes('fp64'))
        ? 'A constant such as 0.1 is a double, where 0.1f is not. '
        : '';
      const message =
        `${file.name} has ${plural(unable.length, 'kernel')} that cannot run on ${gpu.name}:\n` +
        `${listKernels(unable, unmet)}\n${stray}Change the kernels, or take ${gpu.name} out of "gpus". ${guard}`;
      problems.push({ severity: 'error', title: `Kernels cannot run on ${gpu.name}`, message });
    }
    if (unsure.length > 0) {
      const message =
        `Only its driver knows whether ${gpu.name} has what ${plural(unsure.length, 'kernel')} of ${file.name} need:\n` +
        `${listKernels(unsure, undecided)}\nRun them on it. ${guard}`;
      problems.push(warning(message));
    }
    return problems;
  });
}
