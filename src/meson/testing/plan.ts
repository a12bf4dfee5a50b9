// Finds the tests that a build defines, and those that the arguments select.
import { indexBy } from '../../core/collections.js';
import { Failure } from '../../core/errors.js';
import { splitLines } from '../../core/text.js';
import { type ProcessContext, runProcess } from '../../system/process.js';
import { lastLines } from '../../testing/output.js';
import { describeUnknownName, noneDefined, noneSelected, warnOfUnusedExclusions } from '../../testing/selection.js';
import { type Plan, type PlannedTest, HarnessFailure } from '../../testing/harness.js';
import { introspect } from '../introspection.js';
import type { TestArguments } from './arguments.js';

/** A `test()` of meson.build. */
interface MesonTestDefinition {
  readonly name: string;
  readonly project: string;
  /** The names lack the project's prefix. A test without a suite is in the suite ''. */
  readonly suites: readonly string[];
  readonly protocol: string;
  readonly workdir: string | null;
  readonly cmd: readonly string[];
  readonly env: Readonly<Record<string, string>>;
}

export type MesonTest = MesonTestDefinition & PlannedTest;

type MesonTestSelection = Omit<Plan<MesonTest>, 'build'>;

interface IntrospectedTest extends Pick<MesonTestDefinition, 'name' | 'protocol' | 'workdir' | 'cmd' | 'env'> {
  /** Each is `project` or `project:suite`. */
  readonly suite: readonly string[];
}

/** Asks Meson which tests these arguments select. Throws if they select none. */
export async function planTests(
  meson: readonly string[],
  buildDir: string,
  args: TestArguments,
  context: ProcessContext,
): Promise<MesonTestSelection> {
  const command = [...meson, 'test', '-C', buildDir, ...args.argv, '--list'];
  const listing = await runProcess(command, context, { output: 'capture' });
  const isEmpty = /^No (suitable )?tests defined\./m.test(listing.tail);
  const hasUnknownName = listing.tail.includes('does not match any test');
  const failure = new HarnessFailure('test-listing-failed', 'The tests could not be listed', 'Meson', listing);
  // For these two, the checks below have better messages than Meson.
  if (listing.exitCode !== 0 && !isEmpty && !hasUnknownName) throw failure;

  // Listing reconfigures a build whose meson.build has changed, so only now is the introspection current.
  const defined = await readDefinitions(buildDir, args.benchmarks ? 'benchmarks' : 'tests');
  checkSelection(args, defined, context);
  if (isEmpty) {
    const advice = 'Check "suites", "tests" and "args", and the exclude_suites of the test setup.';
    throw noneSelected(defined.length, advice);
  }
  if (listing.exitCode !== 0) throw failure;
  const plan = matchListing(listing.stdout, defined);
  if (plan.selected.length > 0) return plan;
  const message = 'Meson lists its tests in a form that is new to us. Please report it.';
  throw new Failure('test-listing-unreadable', `${message}\n${lastLines(listing.stdout)}`);
}

async function readDefinitions(buildDir: string, kind: 'tests' | 'benchmarks'): Promise<MesonTestDefinition[]> {
  const tests = await introspect<IntrospectedTest[]>(buildDir, kind);
  if (tests.length === 0) {
    const advice = 'Check the option that enables them, and that Meson found what they depend on.';
    throw noneDefined(`This build defines no ${kind}.`, advice);
  }
  return tests.map(({ name, suite, protocol, workdir, cmd, env }) => ({
    name,
    project: splitAtColon(suite[0] ?? '')[0],
    suites: suite.map((qualified) => splitAtColon(qualified)[1]),
    protocol,
    workdir,
    cmd,
    env,
  }));
}

/** The listing may contain other lines, such as "Activating VS". A test dropped here shows up as unplanned. */
function matchListing(listing: string, defined: readonly MesonTestDefinition[]): MesonTestSelection {
  const byLabel = indexBy(defined.toReversed(), labelsOf);
  const selected: MesonTest[] = [];
  const leftOut = new Set(defined);
  for (const label of splitLines(listing)) {
    const test = byLabel.get(label)?.pop();
    if (test === undefined) continue;
    selected.push({ ...test, label });
    leftOut.delete(test);
  }
  return { selected, leftOut: [...leftOut].map((test) => labelsOf(test)[0]) };
}

/** Returns the test's possible labels: the form of Meson 1.10 and later, and two older forms. */
function labelsOf({ name, project, suites }: MesonTestDefinition): [current: string, ...older: string[]] {
  const namedSuites = suites.filter((suite) => suite !== '').join('+');
  const allSuites = suites.join('+');
  const current = namedSuites === '' ? `${project}:${name}` : `${namedSuites} - ${project}:${name}`;
  const older = allSuites === '' ? `${project} / ${name}` : `${project}:${allSuites} / ${name}`;
  return [current, older, name];
}

/** Throws if a requested suite or test does not exist. */
function checkSelection(args: TestArguments, defined: readonly MesonTestDefinition[], context: ProcessContext): void {
  // Meson matches test names as it would file names.
  const foldCase = (name: string): string => (context.platform === 'win32' ? name.toLowerCase() : name);
  const spellings = defined.flatMap(({ name, project }) => [name, `:${name}`, `${project}:${name}`, `${project}:`]);
  const known = new Set(spellings.map(foldCase));
  const suiteNames = defined.flatMap(({ suites }) => suites);
  const testNames = defined.map(({ name }) => name);
  const describeUnknown = (suites: readonly string[], tests: readonly string[]): string[] => [
    ...suites
      .filter((suite) => !defined.some((test) => isInSuite(test, suite)))
      .map((suite) => describeUnknownName('suite', suite, suiteNames)),
    ...tests.filter((test) => !known.has(foldCase(test))).map((test) => describeUnknownName('test', test, testNames)),
  ];
  warnOfUnusedExclusions(describeUnknown(args.excludedSuites, args.excludedTests), context);
  // Meson itself refuses a pattern that matches nothing.
  const plainNames = args.tests.filter((test) => !/[*?[]/.test(test));
  const unknown = describeUnknown(args.suites, plainNames);
  if (unknown.length > 0) throw new Failure('unknown-test-name', unknown.join('\n'));
}

function isInSuite({ project, suites }: MesonTestDefinition, typed: string): boolean {
  const [first, second] = splitAtColon(typed);
  if (second === '') return first === project || suites.includes(first);
  return (first === project || first === '') && suites.includes(second);
}

function splitAtColon(text: string): [before: string, after: string] {
  const colon = text.indexOf(':');
  return colon < 0 ? [text, ''] : [text.slice(0, colon), text.slice(colon + 1)];
}
