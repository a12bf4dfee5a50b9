// The test flow: plan, run, judge and report.
import type { Context } from '../core/context.js';
import { Failure } from '../core/errors.js';
import type { Problem } from '../core/problem.js';
import type { Block } from '../core/report.js';
import { formatDuration, listSome } from '../core/wording.js';
import { refreshStagedDlls } from '../dlls/staging/refresh.js';
import { LONGEST_TIMER_MS } from '../system/supervision.js';
import { BuildContents } from './build-contents.js';
import { inspect } from './cases/inspect.js';
import { measureCoverage } from './coverage/measure.js';
import { recordLaunches } from './coverage/recorder.js';
import { writeJunit } from './report/junit.js';
import { LostKernelExplainer } from './diagnosis/lost-kernel.js';
import type { TestOptions } from './options.js';
import { type BatchResult, ResultCollector, type TestResult, type TestRun, withOutcome } from './results.js';
import { schedule } from './schedule.js';
import { requireMinTests } from './selection.js';
import { headlineOf, summarize } from './report/summary.js';
import { type Batch, OUTCOMES, type PlannedTest, HarnessFailure, type TestHarness } from './harness.js';
import { problemsOf, reachVerdict } from './verdict.js';

/** The result of a test action. */
export interface TestReport {
  readonly headline: string;
  readonly outputs: Readonly<Record<string, string | number>>;
  readonly problems: readonly Problem[];
  readonly details: readonly Block[];
  readonly exitCode: number;
}

export async function runTests<Test extends PlannedTest>(
  harness: TestHarness<Test>,
  options: TestOptions,
  context: Context,
): Promise<TestReport> {
  const run = await runUntilDeadline(harness, options, context);
  const verdict = reachVerdict(run, options, harness.wording);
  const junit = await writeJunit(run, verdict, harness.wording, context);
  context.log.info(`JUnit report: ${junit}`);
  const { results, exitCode } = verdict;
  const counts = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, withOutcome(results, outcome).length]));
  return {
    headline: headlineOf(results, run),
    outputs: { planned: results.length, ...counts, 'exit-code': exitCode, junit, ...run.coverage?.outputs },
    problems: problemsOf(verdict),
    details: summarize(run, context),
    exitCode,
  };
}

/** What goes wrong is part of the result, since a report is due anyway. */
async function runUntilDeadline<Test extends PlannedTest>(
  harness: TestHarness<Test>,
  options: TestOptions,
  context: Context,
): Promise<TestRun> {
  const deadline = AbortSignal.timeout(Math.min(Math.ceil(options.timeoutMs), LONGEST_TIMER_MS));
  const interruption = (): TestRun['stop'] => ({
    message: deadline.aborted
      ? `The tests were stopped after ${formatDuration(options.timeoutMs)}. Look for one that hangs, or raise "timeout".`
      : 'The tests were cancelled.',
  });
  const signal = AbortSignal.any([context.signal, deadline]);
  try {
    const run = await planAndRun(harness, options, { ...context, signal });
    // On Windows, Ctrl-C can end the harness before we do.
    const wasStopped = context.signal.aborted || run.batches.some(({ process }) => process.stoppedBy !== undefined);
    return wasStopped ? { ...run, stop: interruption() } : run;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const exitCode = error instanceof HarnessFailure ? error.exitCode : undefined;
    const stop = signal.aborted ? interruption() : { message: error.message, exitCode };
    return { batches: [], spread: options.spread, leftOut: [], stop };
  }
}

async function planAndRun<Test extends PlannedTest>(
  harness: TestHarness<Test>,
  options: TestOptions,
  context: Context,
): Promise<TestRun> {
  const { selected, leftOut, ...plan } = await harness.plan(context);
  const build = options.packedBuild ?? plan.build;
  requireMinTests(selected.length, options.minTests);
  const planned = await schedule(selected, options, context);
  await harness.prepare(planned, context);
  await refreshStagedDlls(options.buildDir, context);
  const runAll = options.spread ? runAtOnce : runInTurn;
  const finished = await runAll(planned, (batch) => runBatch(harness, batch, options, build.folder, context), context);
  // The harness may rebuild by itself, between the first refresh and the tests.
  const old = context.signal.aborted ? [] : await refreshStagedDlls(options.buildDir, context);

  const contents = new BuildContents(build, context);
  const batches = await explainLostKernels(finished, new LostKernelExplainer(contents, harness.wording));
  const isComplete = batches.every(({ process, hasLog }) => hasLog && process.stoppedBy === undefined);
  const coverage = isComplete ? await measureCoverage(batches, contents, options, context) : undefined;
  const run = { batches, spread: options.spread, leftOut, coverage };
  if (old.length === 0) return run;
  const message =
    `The tests ran with an old ${listSome(old)}, which stage-runtime copied before this step rebuilt the original. ` +
    'The copy is now up to date: run the tests again, and build before this step.';
  return { ...run, stop: { message } };
}

async function runInTurn<Each extends Batch>(
  batches: readonly Each[],
  run: (batch: Each) => Promise<BatchResult>,
  { log }: Context,
): Promise<BatchResult[]> {
  const finished: BatchResult[] = [];
  for (const batch of batches) {
    if (batch.device !== undefined) log.info(`Testing on ${batch.device}`);
    finished.push(await run(batch));
  }
  return finished;
}

async function runAtOnce<Each extends Batch>(
  batches: readonly Each[],
  run: (batch: Each) => Promise<BatchResult>,
  { log }: Context,
): Promise<BatchResult[]> {
  log.info(`Spreading the tests over ${batches.map(({ device }) => device).join(', ')}`);
  const running = batches.map(run);
  // One batch's error must not leave the others running.
  await Promise.allSettled(running);
  return Promise.all(running);
}

async function runBatch<Test extends PlannedTest>(
  harness: TestHarness<Test>,
  batch: Batch<Test>,
  { skipPattern, minKernelCoverage }: TestOptions,
  buildDir: string,
  context: Context,
): Promise<BatchResult> {
  const { device } = batch;
  const tests = await harness.expand(batch, context);
  const collector = new ResultCollector(tests, device, (logged) => inspect(logged, skipPattern, buildDir));
  const run = async (runContext: Context): Promise<BatchResult> => {
    const end = await harness.run(batch, (...entry) => collector.record(...entry), runContext);
    return { ...end, device, results: collector.results, unplanned: collector.unplanned };
  };
  const env = device === undefined ? context.env : context.env.with({ ONEAPI_DEVICE_SELECTOR: device });
  return minKernelCoverage === undefined ? run({ ...context, env }) : recordLaunches({ ...context, env }, run);
}

function explainLostKernels(batches: readonly BatchResult[], explainer: LostKernelExplainer): Promise<BatchResult[]> {
  const explained = async (result: TestResult): Promise<TestResult> =>
    result.lostKernel
      ? { ...result, detail: `${await explainer.explain(result.lostKernel)}\n${result.detail}` }
      : result;
  return Promise.all(
    batches.map(async (batch) => ({ ...batch, results: await Promise.all(batch.results.map(explained)) })),
  );
}
