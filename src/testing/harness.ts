// Where the test flow meets a build system's test program. The flow decides what runs where, and what is green.
import type { Context } from '../core/context.js';
import { Failure } from '../core/errors.js';
import type { Target } from '../kernels/subjects/build-directory.js';
import { describeEnd, type ProcessResult } from '../system/process.js';
import { lastLines } from './output.js';

export interface TestHarness<Test extends PlannedTest = PlannedTest> {
  readonly wording: HarnessWording;
  /** The tests that the user's selection gives, which must be at least one. */
  plan(context: Context): Promise<Plan<Test>>;
  /** One test for each result that the batch must log: with repeats, and with the tests that its own pull in. */
  expand(batch: Batch<Test>, context: Context): Promise<readonly Test[]>;
  /** What must be checked or built once, before the first batch. */
  prepare(batches: readonly Batch<Test>[], context: Context): Promise<void>;
  /** Runs a batch in `context.env` until it ends or `context.signal` aborts, and records each result of its log. */
  run(batch: Batch<Test>, record: RecordResult<Test>, context: Context): Promise<BatchEnd>;
}

/** The harness's own words, for the flow's messages. */
export interface HarnessWording {
  /** As the subject of a sentence. */
  readonly name: string;
  /** What a user types to run the tests, and a launcher stands in for. */
  readonly command: string;
  readonly buildAction: string;
  readonly testAction: string;
  /** The inputs that select and repeat tests, quoted and listed. */
  readonly selectionInputs: string;
  /** The places where a project can set a test's environment, listed with "or". */
  readonly environmentSources: string;
}

export interface PlannedTest {
  /** The name in the harness's output and log. Two tests may share one. */
  readonly label: string;
  readonly project: string;
}

export interface Plan<Test extends PlannedTest = PlannedTest> {
  /** In the harness's order, before any slicing or repeating. */
  readonly selected: readonly Test[];
  /** The labels of tests that the build defines and the selection leaves out. */
  readonly leftOut: readonly string[];
  readonly build: TestedBuild;
}

export interface TestedBuild {
  /** The top build directory, from which compilers name sources. */
  readonly folder: string;
  /** Nothing if the directory does not list them, as that of an IDE's generator. */
  readTargets(): Promise<readonly Target[] | undefined>;
  /** If the folder holds only some of the binaries. */
  readonly inventory?: KernelInventory;
}

/** The mangled names of a build's kernels. */
export interface KernelInventory {
  readonly kernels: readonly string[];
  /** Those that each binary registers, by the name of its file. */
  readonly binaries: readonly { readonly name: string; readonly kernels: readonly string[] }[];
  /** The files of default targets that are missing, so that their kernels are unknown. */
  readonly unbuilt: readonly string[];
}

/** Every `count`th test, from number `index` on. `index` starts at 1. */
export interface Slice {
  readonly index: number;
  readonly count: number;
}

/** The tests for one start of the harness. */
export interface Batch<Test extends PlannedTest = PlannedTest> {
  /** Which of the selected tests these are, for a harness that slices by itself. */
  readonly slice: Slice;
  readonly tests: readonly Test[];
  /** Its value of ONEAPI_DEVICE_SELECTOR, which the flow puts into the environment. */
  readonly device?: string;
  /** Other batches run at the same time, so this one must build nothing, and run one test at a time. */
  readonly concurrent: boolean;
}

export interface BatchEnd {
  /** The launcher's, if there is one. */
  readonly process: ProcessResult;
  /** Whether this batch wrote a log. An older one does not count. */
  readonly hasLog: boolean;
  /** A sentence on why it wrote none, if the harness knows. */
  readonly noLogReason?: string;
}

/**
 * The flow finds the planned test for `label`; among several, one that `fits`. Only with that test's settings can
 * `read` judge the log's entry.
 */
export type RecordResult<Test> = (
  label: string,
  read: (test: Test) => LoggedResult,
  fits?: (test: Test) => boolean,
) => void;

/** The worst first. */
export const OUTCOMES = ['failed', 'missing', 'skipped', 'passed'] as const;
export type TestOutcome = (typeof OUTCOMES)[number];

export interface TestJudgement {
  readonly outcome: TestOutcome;
  /** Completes a sentence whose subject is the test. */
  readonly reason: string;
}

/** What a log says of one test. The optional parts are those that some logs lack. */
export interface LoggedResult extends TestJudgement {
  readonly seconds: number;
  readonly exitCode?: number;
  /** A huge output may be cut to its end and the lines of `notableOutput`. */
  readonly stdout?: string;
  readonly stderr?: string;
  readonly command?: readonly string[];
  readonly cwd: string;
  /** The test's whole environment, secrets included. It must reach no report. */
  readonly env?: Readonly<Record<string, string>>;
  /** The project says that it must fail, so failed cases are no fault. */
  readonly isExpectedToFail?: boolean;
  /** Its protocol has it write a report of its cases, and it wrote none. */
  readonly lacksReport?: boolean;
  /** What to do about a failure, shown unless the flow knows its cause. */
  readonly advice?: string;
}

/** The harness failed before any test ran. Its exit code becomes ours. */
export class HarnessFailure extends Failure {
  readonly exitCode: number;

  constructor(what: string, harnessName: string, result: ProcessResult) {
    super(`${what}: ${harnessName} ${describeEnd(result)}.\n${lastLines(result.tail)}`.trim());
    this.exitCode = result.exitCode;
  }
}
