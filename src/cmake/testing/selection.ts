// ctest passes over a name, a label or a fixture that does not exist. These checks do not.
import path from 'node:path';
import type { Context } from '../../core/context.js';
import { Failure } from '../../core/errors.js';
import { warning } from '../../core/problem.js';
import { splitLines } from '../../core/text.js';
import { didYouMean, listSome } from '../../core/wording.js';
import { readTextFile } from '../../system/files.js';
import { describeUnknownName } from '../../testing/selection.js';
import { type CtestArguments, wildcardExpression } from './arguments.js';
import type { CtestDefinition } from './ctest.js';
import { branchesOf, matchesExpression } from './expressions.js';

/** What gtest_discover_tests and its like define for a program that they could not ask for its tests. */
const NOT_BUILT = /_NOT_BUILT(-\w+)?$/;

/** Fails on what was asked for and does not exist. Excluding it loses no test, so that only warns. */
export async function checkSelection(
  args: CtestArguments,
  defined: readonly CtestDefinition[],
  buildDir: string,
  { report }: Pick<Context, 'report'>,
): Promise<void> {
  const names = defined.map(({ name }) => name);
  const labels = [...new Set(defined.flatMap((test) => test.labels))];
  const unknownExclusions = [
    ...describeUnmatched('test', args.excludedNameExpressions.flatMap(branchesOf), names),
    ...describeUnmatched('label', args.excludedLabelExpressions.flatMap(branchesOf), labels),
  ];
  for (const message of unknownExclusions) report(warning(`An exclusion has no effect. ${message}`));

  const files = await Promise.all(args.testListFiles.map((file) => readTextFile(path.resolve(buildDir, file))));
  const known = new Set(names);
  const unlisted = files.flatMap(splitLines).filter((name) => name !== '' && !known.has(name));
  const unknown = [
    ...describeUnmatched('test', args.tests, names, wildcardExpression),
    ...describeUnmatched('label', args.labels, labels, wildcardExpression),
    ...describeUnmatched('test', args.nameExpressions.flatMap(branchesOf), names),
    ...describeUnmatched('label', args.labelExpressions.flatMap(branchesOf), labels),
    ...unlisted.slice(0, 10).map((name) => describeUnknownName('test', name, names)),
  ];
  const unbuilt = names.filter(
    (name) => NOT_BUILT.test(name) && !args.excludedNameExpressions.some((it) => matchesExpression(it, name)),
  );
  if (unbuilt.length > 0) {
    unknown.unshift(
      `These programs are not built, so their tests are unknown: ${listSome(unbuilt)}. ` +
        'Build them, or leave them out with -E in "args".',
    );
  }
  if (unknown.length > 0) throw new Failure(unknown.join('\n'));
}

function describeUnmatched(
  kind: string,
  typed: readonly string[],
  names: readonly string[],
  expressionOf = (text: string): string => text,
): string[] {
  return typed
    .filter((text) => !names.some((name) => matchesExpression(expressionOf(text), name)))
    .map((text) => describeUnknownName(kind, text, names));
}

/** A set-up may be left out on purpose, so only a name that is close to another is an error. */
export function checkFixtures(
  selected: readonly CtestDefinition[],
  defined: readonly CtestDefinition[],
  { report }: Pick<Context, 'report'>,
): void {
  const provided = [...new Set(defined.flatMap((test) => [...test.fixturesSetUp, ...test.fixturesCleanedUp]))];
  const required = new Set(selected.flatMap((test) => test.fixturesRequired));
  for (const fixture of [...required].filter((name) => !provided.includes(name))) {
    const users = selected.filter((test) => test.fixturesRequired.includes(fixture)).map(({ name }) => name);
    const message = `No test sets up the fixture "${fixture}", so these would run without it: ${listSome(users)}.`;
    const hint = didYouMean(fixture, provided);
    if (hint !== '') throw new Failure(message + hint);
    report(warning(message));
  }
}
