// Looks inside a test. Its exit code does not show the cases that it skipped or never reached.
import { printable, splitLines } from '../../core/text.js';
import { plural } from '../../core/wording.js';
import { isFile, resolveUserPath } from '../../system/files.js';
import { NO_KERNEL } from '../diagnosis/lost-kernel.js';
import { CUT_MARK } from '../output.js';
import { type LoggedResult, overrule, type TestJudgement } from '../harness.js';
import { catch2 } from './catch2.js';
import { doctest } from './doctest.js';
import type { Cases, TestCase } from './framework.js';
import { googleTest } from './googletest.js';
import { tap } from './tap.js';

const FRAMEWORKS = [googleTest, catch2, doctest, tap];

export interface Inspection extends TestJudgement {
  /** Undefined if the output shows no cases. */
  readonly cases?: Cases;
  /** Part of the output is lost, so its cases are unknown. */
  readonly outputIsCut?: boolean;
}

/** Returns the patterns whose lines the flow must see even in the middle of a huge output. */
export function notableOutput(skipPattern: RegExp | undefined): RegExp[] {
  return [NO_KERNEL, ...FRAMEWORKS.map(({ notable }) => notable), ...(skipPattern ? [skipPattern] : [])];
}

/** The result is never better than the harness's judgement. Source paths are relative to `buildDir`. */
export function inspect(logged: LoggedResult, skipPattern: RegExp | undefined, buildDir: string): Inspection {
  const { outcome, reason, id, outcomeIfAllowed, stdout = '', stderr = '', command = [], cwd } = logged;
  const unchanged = { outcome, reason, ...(id && { id, outcomeIfAllowed }) };
  if (logged.isExpectedToFail) return unchanged;
  if ([stdout, stderr].some((text) => text.startsWith(CUT_MARK))) return { ...unchanged, outputIsCut: true };

  const output = printable(`${stdout}\n${stderr}`);
  const candidates = FRAMEWORKS.filter(({ notable }) => notable.test(output));
  const lines = candidates.length > 0 || skipPattern ? splitLines(output) : [];
  const found = candidates.flatMap((framework) => framework.read(lines, command) ?? []);
  const cases = withOwnSkips(found.length > 0 ? sum(found, [buildDir, cwd]) : undefined, lines, skipPattern);
  if (found.length === 0 && logged.lacksReport && outcome === 'passed') {
    return structuredClone({ outcome: 'skipped', reason: 'reported no case', cases });
  }
  if (cases === undefined) return unchanged;
  // Without a framework the cases that ran are not counted, so any other line is taken as a sign of one.
  const didWork = found.length > 0 ? cases.passed > 0 : lines.some((line) => line.trim() && !skipPattern?.test(line));
  // Text cut from the output would keep the whole of it in memory.
  return structuredClone({ ...(judge(logged, cases, didWork) ?? unchanged), cases });
}

/** Returns undefined if the cases agree with the harness's judgement. */
function judge({ outcome, exitCode = 0 }: LoggedResult, cases: Cases, didWork: boolean): TestJudgement | undefined {
  if (outcome === 'failed' || outcome === 'missing') return undefined;
  if (cases.failed > 0) {
    const though = outcome === 'passed' && exitCode === 0 ? 'exited with 0' : `was logged as ${outcome}`;
    return overrule('hidden-test-failure', outcome, `has ${plural(cases.failed, 'failed case')}, though it ${though}`);
  }
  if (outcome === 'skipped') return undefined;
  if (cases.unfinished !== undefined && exitCode === 0) {
    return overrule('test-ended-early', outcome, `exited with 0 before its end: ${cases.unfinished}`);
  }
  if (didWork || cases.unfinished !== undefined) return undefined;
  return { outcome: 'skipped', reason: cases.skipped === 0 ? 'ran no case' : 'skipped every case' };
}

function sum(found: readonly Cases[], folders: readonly string[]): Cases {
  const total = (count: 'passed' | 'failed' | 'skipped'): number => found.reduce((sum, each) => sum + each[count], 0);
  return {
    passed: total('passed'),
    failed: total('failed'),
    skipped: total('skipped'),
    named: found.flatMap(({ named }) => named.map((each) => withFullPath(each, folders))),
    unfinished: found.find(({ unfinished }) => unfinished !== undefined)?.unfinished,
  };
}

function withFullPath(testCase: TestCase, folders: readonly string[]): TestCase {
  const { location } = testCase;
  if (location === undefined) return testCase;
  const files = folders.map((folder) => resolveUserPath(location.file, folder));
  return { ...testCase, location: { ...location, file: files.find(isFile) ?? files[0] ?? location.file } };
}

/** Each matching line is a skipped case. Under a framework, that is a case which returned early and so passed. */
function withOwnSkips(cases: Cases | undefined, lines: readonly string[], pattern?: RegExp): Cases | undefined {
  if (pattern === undefined) return cases;
  // The framework's own skips are counted already, in its marks and in its messages.
  const counted = new Set(cases?.named.flatMap(({ message = '' }) => splitLines(message).map((line) => line.trim())));
  const isCounted = (line: string): boolean =>
    cases !== undefined && (counted.has(line.trim()) || FRAMEWORKS.some(({ notable }) => notable.test(line)));
  const own = lines
    .filter((line) => pattern.test(line) && !isCounted(line))
    .map((line): TestCase => ({ name: line.trim().slice(0, 200), outcome: 'skipped' }));
  if (own.length === 0) return cases;
  if (cases === undefined) return { passed: 0, failed: 0, skipped: own.length, named: own };
  const moved = Math.min(own.length, cases.passed);
  return { ...cases, passed: cases.passed - moved, skipped: cases.skipped + moved, named: [...cases.named, ...own] };
}
