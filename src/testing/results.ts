// What came of a run, of each batch in it, and of each planned test.
import { groupBy } from '../core/collections.js';
import { printable } from '../core/text.js';
import { adviseOn } from './diagnosis/advice.js';
import type { Inspection } from './cases/inspect.js';
import type { CoverageVerdict } from './coverage/report.js';
import type { Launches } from './coverage/trace.js';
import { findLostKernel, type LostKernel } from './diagnosis/lost-kernel.js';
import { lastLines } from './output.js';
import type { BatchEnd, LoggedResult, TestOutcome, PlannedTest } from './harness.js';

export interface TestResult extends Inspection {
  readonly test: PlannedTest;
  readonly device?: string;
  readonly seconds: number;
  /** For a failure: what to do about it, if we know, and the end of its output. */
  readonly detail: string;
  /** The test had another ONEAPI_DEVICE_SELECTOR than `device`. */
  readonly overrodeDevice?: boolean;
  readonly command?: readonly string[];
  readonly lostKernel?: LostKernel;
}

export interface DeviceResults {
  readonly device?: string;
  /** One for each planned test, in the plan's order. */
  readonly results: readonly TestResult[];
}

export interface BatchResult extends DeviceResults, BatchEnd {
  /** The labels of logged results that no planned test was left for. */
  readonly unplanned: readonly string[];
  /** Only with `min-kernel-coverage`. */
  readonly launches?: Launches;
}

export interface TestRun {
  readonly batches: readonly BatchResult[];
  /** The batches divided the tests among them. Otherwise each ran them all. */
  readonly spread: boolean;
  readonly leftOut: readonly string[];
  readonly coverage?: CoverageVerdict;
  /** Why the run did not start, or did not reach its end. */
  readonly stop?: { readonly message: string; readonly exitCode?: number };
}

/** A full set of results for each device. Tests that were spread over several make one set, of no one device. */
export function resultsByDevice({ batches, spread }: TestRun): readonly DeviceResults[] {
  return spread && batches.length > 1 ? [{ results: batches.flatMap(({ results }) => results) }] : batches;
}

export function withOutcome(results: readonly TestResult[], outcome: TestOutcome): TestResult[] {
  return results.filter((result) => result.outcome === outcome);
}

/** Pairs a batch's log with its plan. Labels repeat, so an entry goes to the first test that fits and has no result. */
export class ResultCollector<Test extends PlannedTest> {
  readonly results: TestResult[];
  readonly unplanned: string[] = [];
  /** By label, the last position first. */
  private readonly waiting: Map<string, [position: number, test: Test][]>;

  constructor(
    planned: readonly Test[],
    private readonly device: string | undefined,
    private readonly inspect: (logged: LoggedResult) => Inspection,
  ) {
    const reason = 'left no result in the log';
    this.results = planned.map((test) => ({ test, device, outcome: 'missing', reason, seconds: 0, detail: '' }));
    this.waiting = groupBy([...planned.entries()].reverse(), ([, test]) => test.label);
  }

  record(label: string, read: (test: Test) => LoggedResult, fits?: (test: Test) => boolean): void {
    const sameNameTests = this.waiting.get(label) ?? [];
    // If none fits, -1 takes the first in the plan.
    const [next] = sameNameTests.splice(fits ? sameNameTests.findLastIndex(([, test]) => fits(test)) : -1, 1);
    if (next === undefined) {
      this.unplanned.push(label);
      return;
    }
    const [position, test] = next;
    const logged = read(test);
    const { device } = this;
    // Named one by one, so that the whole output and the environment stay behind.
    const { seconds, env, command, stdout = '', stderr = '' } = logged;
    const inspection = this.inspect(logged);
    const overrodeDevice = device !== undefined && env !== undefined && env.ONEAPI_DEVICE_SELECTOR !== device;
    const failure = inspection.outcome === 'failed' && {
      detail: `${adviseOn(logged) ?? ''}\n${lastLines(stdout, stderr)}`.trim(),
      lostKernel: findLostKernel(logged),
    };
    const reason = printable(inspection.reason);
    this.results[position] = {
      ...inspection,
      test,
      device,
      reason,
      seconds,
      command,
      overrodeDevice,
      detail: '',
      ...failure,
    };
  }
}

export function skippedCases(results: readonly TestResult[]): number {
  return results.reduce((sum, { cases }) => sum + (cases?.skipped ?? 0), 0);
}
