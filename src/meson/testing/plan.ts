// Which tests a build defines, and which of them the arguments select.
import { indexBy } from '../../core/collections.js';
import { Failure } from '../../core/errors.js';
import { warning } from '../../core/problem.js';
import { splitLines } from '../../core/text.js';
import { plural } from '../../core/wording.js';
import { type ProcessContext, runProcess } from '../../system/process.js';
import { lastLines } from '../../testing/output.js';
import { describeUnknownName } from '../../testing/selection.js';
import { type Plan, type PlannedTest, HarnessFailure } from '../../testing/harness.js';
import { introspect } from '../introspection.js';
import type { TestArguments } from './arguments.js';

/** A `test()` of meson.build. */
interface MesonTestDefinition {
  readonly name: string;
  readonly project: string;
  /** Without the project's name. A test that has none is in the suite ''. */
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

/** Asks Meson which tests these arguments select. That must be at least one. */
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
  const failure = new HarnessFailure('The tests could not be listed', 'Meson', listing);
  // For these two, the checks below have better messages than Meson.
  if (listing.exitCode !== 0 && !isEmpty && !hasUnknownName) throw failure;

  // Listing reconfigures a build whose meson.build has changed, so only now is the introspection current.
  const defined = await readDefinitions(buildDir, args.benchmarks ? 'benchmarks' : 'tests');
  checkSelection(args, defined, context);
  if (isEmpty) {
    throw new Failure(
      `Of the ${plural(defined.length, 'test')} in this build, none is selected. ` +
        'Check "suites", "tests" and "args", and the exclude_suites of the test setup.',
    );
  }
  if (listing.exitCode !== 0) throw failure;
  const plan = matchListing(listing.stdout, defined);
  if (plan.selected.length === 0) {
    throw new Failure(
      `Meson lists its tests in a form that is new to us. Please report it.\n${lastLines(listing.stdout)}`,
    );
  }
  return plan;
}

async function readDefinitions(buildDir: string, kind: 'tests' | 'benchmarks'): Promise<MesonTestDefinition[]> {
  const tests = await introspect<IntrospectedTest[]>(buildDir, kind);
  if (tests.length === 0) {
    throw new Failure(
      `This build defines no ${kind}. Check the option that enables them, and that Meson found what they depend on.`,
    );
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

/** Other lines can stand among the names, such as "Activating VS". A test dropped here shows up as unplanned. */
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

/** The names that Meson may give the test in its lists and logs: from 1.10 on, and the two before. */
function labelsOf({ name, project, suites }: MesonTestDefinition): [current: string, ...older: string[]] {
  const namedSuites = suites.filter((suite) => suite !== '').join('+');
  const allSuites = suites.join('+');
  const current = namedSuites === '' ? `${project}:${name}` : `${namedSuites} - ${project}:${name}`;
  const older = allSuites === '' ? `${project} / ${name}` : `${project}:${allSuites} / ${name}`;
  return [current, older, name];
}

/** Fails on a suite or test that was asked for and does not exist. Excluding one loses no test, so that only warns. */
function checkSelection(
  args: TestArguments,
  defined: readonly MesonTestDefinition[],
  { report, platform }: ProcessContext,
): void {
  const unknownExclusions = [
    ...describeUnknownSuites(args.excludedSuites, defined),
    ...describeUnknownTests(args.excludedTests, defined, platform),
  ];
  for (const message of unknownExclusions) report(warning(`An exclusion has no effect. ${message}`));
  // Meson itself refuses a pattern that matches nothing.
  const plainNames = args.tests.filter((test) => !/[*?[]/.test(test));
  const unknown = [
    ...describeUnknownSuites(args.suites, defined),
    ...describeUnknownTests(plainNames, defined, platform),
  ];
  if (unknown.length > 0) throw new Failure(unknown.join('\n'));
}

function describeUnknownSuites(typed: readonly string[], defined: readonly MesonTestDefinition[]): string[] {
  const names = defined.flatMap(({ suites }) => suites);
  return typed
    .filter((suite) => !defined.some((test) => isInSuite(test, suite)))
    .map((suite) => describeUnknownName('suite', suite, names));
}

function describeUnknownTests(
  typed: readonly string[],
  defined: readonly MesonTestDefinition[],
  platform: NodeJS.Platform,
): string[] {
  // Meson matches test names as it would file names.
  const foldCase = (name: string): string => (platform === 'win32' ? name.toLowerCase() : name);
  const spellings = defined.flatMap(({ name, project }) => [name, `:${name}`, `${project}:${name}`, `${project}:`]);
  const known = new Set(spellings.map(foldCase));
  const names = defined.map(({ name }) => name);
  return typed.filter((test) => !known.has(foldCase(test))).map((test) => describeUnknownName('test', test, names));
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
