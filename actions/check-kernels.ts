import { findReader } from '../src/build-directories.js';
import type { ActionResult } from '../src/core/action-result.js';
import type { Context } from '../src/core/context.js';
import { UsageError } from '../src/core/errors.js';
import { isError, warning } from '../src/core/problem.js';
import { resolveGpus } from '../src/devices/gpus.js';
import { readBaseline, updateBaseline } from '../src/kernels/baseline/check.js';
import { buildSubject } from '../src/kernels/subjects/build-directory.js';
import { checkKernels, type Expectations } from '../src/kernels/check.js';
import { splitPatterns } from '../src/kernels/rules/expectations.js';
import { headline, jsonReport, nameKernels, summary } from '../src/kernels/report.js';
import { Scanner } from '../src/kernels/scan/scanner.js';
import { fileSubject, folderSubject, type Subject } from '../src/kernels/subjects/subject.js';
import type { Inputs } from '../src/inputs/inputs.js';
import { isFolder, showPath, writeJsonReport } from '../src/system/files.js';
import { selectPaths } from '../src/system/globs.js';

export interface Options extends Expectations {
  readonly paths: readonly string[];
  readonly updateBaseline: boolean;
}

export function readInputs(inputs: Inputs): Options {
  const options = {
    paths: inputs.lines('path'),
    min: inputs.integer('min'),
    count: inputs.ifGiven('count', 'integer'),
    require: inputs.lines('require').flatMap(splitPatterns),
    baseline: inputs.ifGiven('baseline', 'path'),
    updateBaseline: inputs.boolean('update-baseline'),
    gpus: resolveGpus(inputs.lines('gpus')),
    guardedKernels: inputs.lines('guarded-kernels').flatMap(splitPatterns),
    driver: inputs.optional('driver') === undefined ? undefined : inputs.choice('driver', ['rolling', 'lts']),
  };
  if (options.updateBaseline && options.baseline === undefined) {
    throw new UsageError('The input "update-baseline" needs "baseline", the file to write.');
  }
  if (options.count !== undefined && options.min > Math.max(options.count, 1)) {
    throw inputs.invalid('count', `at least "min" (${options.min})`);
  }
  return options;
}

export async function checkFiles(
  { baseline, updateBaseline: willBeReplaced }: Options,
  context: Context,
): Promise<void> {
  if (baseline !== undefined) await readBaseline(baseline, willBeReplaced, context);
}

export async function run(options: Options, context: Context): Promise<ActionResult> {
  const subjects = await readSubjects(options.paths, context);
  const baseline = options.updateBaseline ? undefined : options.baseline;
  const outcome = await checkKernels(subjects, { ...options, baseline }, context);
  if (options.updateBaseline && options.baseline !== undefined) {
    if (!outcome.problems.some(isError)) await updateBaseline(options.baseline, outcome.kernels, context);
    else context.report(warning('baseline-not-updated', 'The baseline is left as it was, since the check failed.'));
  }

  const named = nameKernels(outcome.kernels);
  const report = await writeJsonReport('kernels', jsonReport(outcome, named), context);
  return {
    headline: headline(outcome),
    outputs: { count: outcome.kernels.size, report, 'proposed-baseline': outcome.baseline?.proposed ?? '' },
    problems: outcome.problems,
    details: summary(outcome, named),
  };
}

async function readSubjects(patterns: readonly string[], context: Context): Promise<Subject[]> {
  const scanner = new Scanner(context);
  const subjects: Subject[] = [];
  const { paths, isExcluded } = await selectPaths(patterns, context);
  for (const match of paths) {
    const targets = (await findReader(match)?.readTargets(match))?.filter(({ file }) => !isExcluded(file));
    if (targets) subjects.push(buildSubject(match, targets, scanner, context));
    else if (isFolder(match)) subjects.push(folderSubject(match, showPath(match, context), scanner, isExcluded));
    else subjects.push(fileSubject(match, scanner));
  }
  return subjects;
}
