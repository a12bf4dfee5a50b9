// Whether a run is green, and if not, why.
import { groupBy } from '../core/collections.js';
import { isError, isWarning, type Problem, warning } from '../core/problem.js';
import { listSome, plural } from '../core/wording.js';
import { describeEnd } from '../system/process.js';
import type { TestCase } from './cases/framework.js';
import type { TestOptions } from './options.js';
import { lastLines } from './output.js';
import {
  type BatchResult,
  type DeviceResults,
  resultsByDevice,
  skippedCases,
  type TestResult,
  type TestRun,
  withOutcome,
} from './results.js';
import type { HarnessWording } from './harness.js';

export interface TestVerdict {
  /** Of all batches. */
  readonly results: readonly TestResult[];
  /** What is wrong with the run as a whole, and with no one test. */
  readonly runErrors: readonly Problem[];
  readonly warnings: readonly Problem[];
  /** 0 only if all is well. */
  readonly exitCode: number;
}

/** Problems are printed, after the harness has printed the same output. Past this many characters they quote none. */
const MAX_QUOTED_OUTPUT = 500_000;

export function reachVerdict(run: TestRun, options: TestOptions, wording: HarnessWording): TestVerdict {
  const { batches, stop } = run;
  const results = batches.flatMap((batch) => batch.results);
  const problems = [
    ...(stop === undefined ? [] : [error(stop.message)]),
    ...batches.flatMap((batch) => checkBatch(batch, options, wording)),
    ...resultsByDevice(run).flatMap((onOneDevice) => checkThatTestsRan(onOneDevice, options, wording)),
    ...resultsByDevice(run).flatMap((onOneDevice) => checkCases(onOneDevice, options)),
    ...(run.coverage?.problems ?? []),
  ];
  const runErrors = problems.filter(isError);
  const isRed = runErrors.length > 0 || results.some(({ outcome }) => outcome === 'failed' || outcome === 'missing');
  const childCodes = [stop?.exitCode ?? 0, ...batches.map(({ process }) => process.exitCode)];
  const exitCode = childCodes.find((code) => code !== 0) ?? (isRed ? 1 : 0);
  return { results, runErrors, warnings: problems.filter(isWarning), exitCode };
}

/** The harness's exit code and its log must agree with each other, and the log with the plan. */
function checkBatch(batch: BatchResult, { launcher }: TestOptions, wording: HarnessWording): Problem[] {
  const { results, unplanned, hasLog, process, device } = batch;
  if (process.stoppedBy !== undefined) return [];
  const errors: Problem[] = [];
  const ended = `${launcher === undefined ? wording.name : 'The command'} ${describeEnd(process)}${onDevice(device)}`;
  if (!hasLog) {
    errors.push(error(`${ended}, and logged no test. ${explainNoLog(batch, launcher, wording)}`.trim()));
  } else if (process.exitCode !== 0 && withOutcome(results, 'failed').length === 0) {
    // Once tests have run, the harness's output may show their environment, so it is not quoted.
    errors.push(error(`${ended}, though no test is logged as failed. Its output above should say why.`));
  }
  if (unplanned.length > 0) {
    const found = `The log${onDevice(device)} has ${plural(unplanned.length, 'result')} outside the plan`;
    errors.push(
      error(`${found}: ${listSome(unplanned)}. Select and repeat tests through ${wording.selectionInputs} only.`),
    );
  }
  return errors;
}

function explainNoLog(
  { process, noLogReason }: BatchResult,
  launcher: TestOptions['launcher'],
  wording: HarnessWording,
): string {
  if (noLogReason === undefined && launcher !== undefined) {
    return `Check that it passes all its arguments on to "${wording.command}", and that the build works.`;
  }
  return `${noLogReason ?? ''}\n${lastLines(process.tail)}`;
}

function checkThatTestsRan(
  { device, results }: DeviceResults,
  { maxSkipped = Infinity }: TestOptions,
  { environmentSources }: HarnessWording,
): Problem[] {
  const where = onDevice(device);
  const skipped = withOutcome(results, 'skipped').map(({ test }) => test.label);
  const errors: Problem[] = [];
  if (skipped.length === results.length) {
    errors.push(
      error(`Every test was skipped${where}: ${listSome(skipped)}. Give them what they need, such as a device.`),
    );
  } else if (skipped.length > maxSkipped) {
    const counted = `${plural(skipped.length, 'test was', 'tests were')} skipped${where}`;
    errors.push(error(`${counted}, but "max-skipped" is ${maxSkipped}: ${listSome(skipped)}.`));
  }
  if (results.every(({ overrodeDevice }) => overrodeDevice)) {
    const cause = `${environmentSources} changes ONEAPI_DEVICE_SELECTOR`;
    errors.push(error(`No test ran${where || ' on its device'}: ${cause}. Remove that setting.`));
  }
  return errors;
}

function checkCases({ device, results }: DeviceResults, { maxSkippedCases = Infinity }: TestOptions): Problem[] {
  const problems: Problem[] = [];
  const skipped = skippedCases(results);
  if (skipped > maxSkippedCases) {
    const tests = results.flatMap(({ test, cases }) => (cases?.skipped ? `${cases.skipped} in ${test.label}` : []));
    const counted = `${plural(skipped, 'case was', 'cases were')} skipped${onDevice(device)}`;
    problems.push(
      error(
        `${counted}, but "max-skipped-cases" is ${maxSkippedCases}: ${listSome(tests)}. ` +
          'Give them what they need, such as a device.',
      ),
    );
  }
  const unread = results.filter(({ outputIsCut, outcome }) => outputIsCut && outcome !== 'failed').map(titleOf);
  if (unread.length > 0) {
    const message = `These tests print more lines about cases than can be read: ${listSome(unread)}. Split them up.`;
    problems.push(maxSkippedCases === Infinity ? warning(message) : error(message));
  }
  return problems;
}

/** Failed tests come last: there can be so many that they would push the rest out of sight. */
export function problemsOf({ results, runErrors, warnings }: TestVerdict): Problem[] {
  return [
    ...runErrors,
    ...describeMissing(withOutcome(results, 'missing')),
    ...warnIfDeviceOverridden(results),
    ...warnings,
    ...describeFailures(withOutcome(results, 'failed')),
  ];
}

function describeMissing(missing: readonly TestResult[]): Problem[] {
  return [...groupBy(missing, ({ reason }) => reason)].map(([reason, results]) =>
    error(`${plural(results.length, 'planned test')} ${reason}: ${listSome(results.map(titleOf), 50)}.`),
  );
}

/** Tests that choose a device of their own are no error while others use the one asked for, but it must show. */
function warnIfDeviceOverridden(results: readonly TestResult[]): Problem[] {
  const titles = results.filter(({ overrodeDevice }) => overrodeDevice).map(titleOf);
  if (titles.length === 0) return [];
  const counted = plural(titles.length, 'test');
  return [warning(`${counted} ran under another ONEAPI_DEVICE_SELECTOR than shown: ${listSome(titles)}.`)];
}

function describeFailures(failed: readonly TestResult[]): Problem[] {
  const problems: Problem[] = [];
  let outputLength = 0;
  for (const result of failed) {
    const { reason, cases } = result;
    const failedCases = cases?.named.filter(({ outcome }) => outcome === 'failed') ?? [];
    const detail = `${describeCases(failedCases)}\n${result.detail}`.trim();
    const location = failedCases.find((each) => each.location)?.location;
    const title = titleOf(result);
    outputLength += detail.length;
    const isQuoted = outputLength <= MAX_QUOTED_OUTPUT || detail === '';
    const rest = isQuoted ? `\n${detail}` : ' Its output is in the JUnit file.';
    problems.push({ severity: 'error', title, location, message: `${title} ${reason}.${rest}`.trim() });
  }
  return problems;
}

/** The first is the one whose place the annotation has. Its message may be far from the end of the output. */
function describeCases(failed: readonly TestCase[]): string {
  if (failed.length === 0) return '';
  return `Failed: ${listSome(failed.map(({ name }) => name.slice(0, 100)))}\n${failed[0]?.message ?? ''}`.trim();
}

function titleOf({ test, device }: TestResult): string {
  return test.label + onDevice(device);
}

function onDevice(device: string | undefined): string {
  return device === undefined ? '' : ` on ${device}`;
}

function error(message: string): Problem {
  return { severity: 'error', message };
}
