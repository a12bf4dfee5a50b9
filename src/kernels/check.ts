// The kernel check. Every action that judges kernels calls it, so all have the same rules.
import type { Context } from '../core/context.js';
import { distinctProblems, type Problem } from '../core/problem.js';
import type { Gpu } from '../devices/gpus.js';
import { type BaselineChange, compareBaseline } from './baseline/check.js';
import { judgeFunctions } from './rules/device-functions.js';
import { judgeVariables } from './rules/device-variables.js';
import { findRequired, judgeCount } from './rules/expectations.js';
import {
  awaitingDeviceLink,
  type Coverage,
  coverageOf,
  judgeCoverage,
  nameOf,
  warnIfOnlyFamilyKnown,
} from './gpus/coverage.js';
import { findGuarded, judgeNeeds } from './gpus/needs.js';
import { type LeftOut, warnOfLeftOut } from './gpus/left-out.js';
import { type Driver, driverOfEnvironment, judgeForLts } from './gpus/lts-driver.js';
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
  readonly driver?: Driver;
}

export interface Outcome {
  readonly subjects: readonly Subject[];
  readonly kernels: ReadonlySet<string>;
  readonly coverage: readonly Coverage[];
  readonly baseline?: BaselineChange;
  readonly problems: readonly Problem[];
}

export async function checkKernels(
  subjects: readonly Subject[],
  expected: Expectations,
  context: Context,
): Promise<Outcome> {
  const files = filesOf(subjects);
  const kernels = new Set(subjects.flatMap((subject) => [...subject.kernels]));
  const leftOut = subjects.flatMap((subject) => subject.leftOut);
  const { required, problems: missing } = findRequired(expected.require, kernels);
  const matters = (kernel: string): boolean => expected.require.length === 0 || required.has(kernel);
  const compiled = new Set([...kernels, ...leftOut.map(({ kernel }) => kernel)]);
  const { guarded, problems: misspelt } = findGuarded(expected.guardedKernels, compiled);
  const coverage = coverageOf(files, expected.gpus, leftOut, guarded);
  const baseline =
    expected.baseline === undefined ? undefined : await compareBaseline(expected.baseline, kernels, context);
  const isLts = (expected.driver ?? driverOfEnvironment(context)) === 'lts';
  const aboutImages = [...(expected.gpus.length > 0 ? ['gpus'] : []), ...(expected.driver === 'lts' ? ['driver'] : [])];
  const isFailedByGpus = ({ gpu, kernel }: LeftOut): boolean =>
    matters(kernel) && expected.gpus.some(({ ipVersion }) => nameOf(ipVersion) === nameOf(gpu.ipVersion));
  const processes = processesOf(files, new Set(subjects.map(({ name }) => name)));
  const problems = [
    ...subjects.flatMap((subject) => [...subject.problems, ...judgeCount(subject, expected.min, expected.count)]),
    ...judgeFunctions(processes),
    ...judgeVariables(processes),
    ...judgeImageBodies(processes),
    ...missing,
    ...misspelt,
    ...(baseline?.problems ?? []),
    ...judgeNeeds(coverage, matters),
    ...judgeCoverage(coverage, matters),
    ...warnOfLeftOut(leftOut.filter((it) => !guarded.has(it.kernel) && !isFailedByGpus(it))),
    ...warnIfOnlyFamilyKnown(coverage),
    ...awaitingDeviceLink([...kernels].filter(matters), files, aboutImages),
    ...(isLts ? files.flatMap(judgeForLts) : []),
  ];
  return { subjects, kernels, coverage, baseline, problems: distinctProblems(problems) };
}
