// The kernel check. Every action that judges kernels calls it, so all have the same rules.
import type { Context } from '../core/context.js';
import { distinctProblems, type Problem } from '../core/problem.js';
import { type Gpu, isSameGpu } from '../devices/gpus.js';
import { type BaselineChange, compareBaseline } from './baseline/check.js';
import { judgeFunctions } from './rules/device-functions.js';
import { judgeVariables } from './rules/device-variables.js';
import { findRequired, judgeCount } from './rules/expectations.js';
import { findGuarded, judgeForGpus, judgeUnlinked } from './gpus/verdicts.js';
import { findGpuSupport, type GpuSupport } from './gpus/support.js';
import { type LeftOut, warnOfLeftOut } from './gpus/left-out.js';
import { type GpuDriver, driverOfEnvironment, judgeForLts } from './gpus/lts-driver.js';
import { processesOf } from './rules/processes.js';
import { judgeImageBodies } from './rules/same-name.js';
import { filesOf, type Subject } from './subjects/subject.js';

/** What the user asks for, beyond the rules that always hold. */
export interface Expectations {
  readonly min: number;
  readonly count?: number;
  readonly require: readonly string[];
  readonly baseline?: string;
  readonly gpus: readonly Gpu[];
  /** Patterns for the kernels that the project launches only on devices that have what they need. */
  readonly guardedKernels: readonly string[];
  readonly driver?: GpuDriver;
}

export interface KernelCheckResult {
  readonly subjects: readonly Subject[];
  readonly kernels: ReadonlySet<string>;
  readonly gpuSupport: readonly GpuSupport[];
  readonly baseline?: BaselineChange;
  /** The input `allow` has been applied to them. */
  readonly problems: readonly Problem[];
}

export async function checkKernels(
  subjects: readonly Subject[],
  expected: Expectations,
  context: Context,
): Promise<KernelCheckResult> {
  const files = filesOf(subjects);
  const kernels = new Set(subjects.flatMap((subject) => [...subject.kernels]));
  const leftOut = subjects.flatMap((subject) => subject.leftOut);
  const { required, problems: missing } = findRequired(expected.require, kernels);
  const mustRun = (kernel: string): boolean => expected.require.length === 0 || required.has(kernel);
  const compiled = new Set([...kernels, ...leftOut.map(({ kernel }) => kernel)]);
  const { guarded, problems: unmatchedGuards } = findGuarded(expected.guardedKernels, compiled);
  const gpuSupport = findGpuSupport(files, expected.gpus, leftOut, guarded);
  const baseline =
    expected.baseline === undefined ? undefined : await compareBaseline(expected.baseline, kernels, context);
  const isLts = (expected.driver ?? driverOfEnvironment(context)) === 'lts';
  const inputsAboutImages = [
    ...(expected.gpus.length > 0 ? ['gpus'] : []),
    ...(expected.driver === 'lts' ? ['driver'] : []),
  ];
  const isFailedByGpus = ({ gpu, kernel }: LeftOut): boolean =>
    mustRun(kernel) && expected.gpus.some((listed) => isSameGpu(listed, gpu));
  const processes = processesOf(files, new Set(subjects.map(({ name }) => name)));
  const problems = [
    ...subjects.flatMap((subject) => {
      // An error that explains why there are no kernels replaces the count's error, unless it is allowed.
      const problems = context.allow(subject.problems);
      return [...problems, ...judgeCount({ ...subject, problems }, expected.min, expected.count)];
    }),
    ...judgeFunctions(processes),
    ...judgeVariables(processes),
    ...judgeImageBodies(processes),
    ...missing,
    ...unmatchedGuards,
    ...(baseline?.problems ?? []),
    ...judgeForGpus(gpuSupport, mustRun),
    ...warnOfLeftOut(leftOut.filter((it) => !guarded.has(it.kernel) && !isFailedByGpus(it))),
    ...judgeUnlinked([...kernels].filter(mustRun), files, inputsAboutImages),
    ...(isLts ? files.flatMap(judgeForLts) : []),
  ];
  return { subjects, kernels, gpuSupport, baseline, problems: distinctProblems(context.allow(problems)) };
}
