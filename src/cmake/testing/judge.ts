import { splitLines } from '../../core/text.js';
import { isCrash } from '../../system/exit-status.js';
import { crashedOrDidNotStart, describeExit } from '../../testing/diagnosis/exit-codes.js';
import { type LoggedResult, overrule, type TestJudgement } from '../../testing/harness.js';
import type { CtestDefinition } from './ctest.js';
import { matchesExpression } from './expressions.js';
import { type Attempts, type Ending, isCrashOrTimeout } from './progress-log.js';
import type { TestEntry } from './results-file.js';

const CRASH_ADVICE = 'A crash is not an expected failure. If the test is meant to crash, let a script check that.';

/** `endings` are those of all its attempts. `env` is what ctest gives every test. */
export function resultOf(
  entry: TestEntry,
  test: CtestDefinition,
  endings: readonly Ending[],
  env: Readonly<Record<string, string>>,
): LoggedResult {
  const { status, measurements, output } = entry;
  const exitCode = exitCodeOf(entry);
  return {
    ...judge(entry, test, endings),
    seconds: Number(measurements.get('Execution Time') ?? 0),
    exitCode,
    stdout: output,
    command: test.command,
    cwd: test.workingDirectory,
    env: { ...env, ...ownVariables(entry) },
    isExpectedToFail: test.willFail || test.passExpressions.some(expectsFailure),
    isCrashOrTimeout: endings.some(isCrashOrTimeout) || crashedOrDidNotStart(exitCode),
    advice: status === 'passed' && crashedOrDidNotStart(exitCode) ? CRASH_ADVICE : undefined,
  };
}

/** `0 failed` and `Failures: 0` expect the opposite. */
function expectsFailure(expression: string): boolean {
  const withoutZeros = expression.replace(/\b(0|no|zero)\s[a-z\s]{0,20}?fail|fail\w*[\s:=]{0,3}0\b/gi, '');
  return /fail|not ok/i.test(withoutZeros);
}

/** Used only when ctest did not finish, so the run is red anyway. */
export function resultOfAttempts({ endings, seconds }: Attempts, test: CtestDefinition): LoggedResult {
  const ending = endings.at(-1) ?? 'failed';
  const outcome = ending === 'passed' || ending === 'skipped' ? ending : 'failed';
  const reason = ending === 'skipped' ? 'was skipped' : ending;
  return { outcome, reason, seconds, cwd: test.workingDirectory, isCrashOrTimeout: endings.some(isCrashOrTimeout) };
}

/** Agrees with ctest, except where ctest takes a crash for a good result. */
function judge(entry: TestEntry, test: CtestDefinition, endings: readonly Ending[]): TestJudgement {
  if (entry.status === 'notrun') return judgeNotRun(entry, test, endings);
  if (entry.status !== 'passed') return { outcome: 'failed', reason: describeFailure(entry, test) };
  const exitCode = exitCodeOf(entry);
  if (crashedOrDidNotStart(exitCode)) {
    return overrule('hidden-test-crash', 'passed', `${describeExit(exitCode)}, though ctest logged a pass`);
  }
  const hidden = endings.at(-1) === 'passed' && endings.find(isCrashOrTimeout);
  if (hidden) return overrule('flaky-test', 'passed', `${hidden}, and passed only when ctest ran it again`);
  return { outcome: 'passed', reason: exitCode === 0 ? 'passed' : `${describeExit(exitCode)}, as expected` };
}

function judgeNotRun(
  { measurements, output = '' }: TestEntry,
  test: CtestDefinition,
  endings: readonly Ending[],
): TestJudgement {
  const why = measurements.get('Completion Status') ?? 'no reason is logged';
  if (why === 'Disabled') return { outcome: 'skipped', reason: 'is disabled' };
  // With <CTestDetails> a test replaces the status by words of its own, and only the console shows the skip.
  const hasDetails = !why.startsWith('SKIP_');
  if (hasDetails && endings.at(-1) !== 'skipped') return { outcome: 'failed', reason: `did not start (${why})` };
  const isSkippedByOutput = test.skipExpressions.some((expression) => matchesExpression(expression, output));
  const matched = test.failExpressions.find((expression) => matchesExpression(expression, output));
  if (matched === undefined || !(isSkippedByOutput || why.startsWith('SKIP_REGULAR'))) {
    return { outcome: 'skipped', reason: hasDetails ? `was skipped: ${why.slice(0, 200)}` : 'was skipped' };
  }
  const reason = `matched its FAIL_REGULAR_EXPRESSION "${matched}", though ctest logged a skip`;
  return overrule('hidden-test-failure', 'skipped', reason);
}

function describeFailure(entry: TestEntry, test: CtestDefinition): string {
  const ending = entry.measurements.get('Exit Code') ?? 'Failed';
  const exitCode = exitCodeOf(entry);
  if (ending === 'Timeout') return 'timed out';
  if (ending !== 'Failed') return isCrash(exitCode) ? describeExit(exitCode) : `crashed (${ending.trim()})`;
  const [expression] = splitLines(entry.measurements.get('Fail Reason') ?? '');
  if (expression) return `failed by its output: ${expression.replace(/\]?$/, ']')}`;
  return test.willFail ? 'passed, but is expected to fail' : describeExit(exitCode);
}

/** Windows statuses are unsigned here. */
function exitCodeOf({ measurements }: TestEntry): number {
  return Number(measurements.get('Exit Value') ?? 0) >>> 0;
}

function ownVariables({ measurements }: TestEntry): Record<string, string> {
  const lines = splitLines(measurements.get('Environment') ?? '');
  // A variable that the test's properties remove is logged as "#NAME=".
  const pairs = lines.map((line) => /^#?([^=]+)=(.*)$/.exec(line)).filter((match) => match !== null);
  return Object.fromEntries(pairs.map(([, name = '', value = '']) => [name, value]));
}
