// Reports the names, labels and fixtures that do not exist, which ctest would silently ignore.
import path from 'node:path';
import type { Context } from '../../core/context.js';
import { Failure } from '../../core/errors.js';
import { error, warning } from '../../core/problem.js';
import { splitLines } from '../../core/text.js';
import { didYouMean, listSome } from '../../core/wording.js';
import { readTextFile } from '../../system/files.js';
import { stopUnlessAllowed } from '../../testing/harness.js';
import { describeUnknownName, warnOfUnusedExclusions } from '../../testing/selection.js';
import { type CtestArguments, wildcardExpression } from './arguments.js';
import type { CtestDefinition } from './ctest.js';
import { branchesOf, matchesExpression } from './expressions.js';

/** gtest_discover_tests and similar functions define such a test if they could not run the program. */
const NOT_BUILT = /_NOT_BUILT(-\w+)?$/;

/** Throws if a requested test or label does not exist, or if one of `mustBeBuilt` stands for an unbuilt program. */
export async function checkSelection(
  args: CtestArguments,
  defined: readonly CtestDefinition[],
  mustBeBuilt: readonly CtestDefinition[],
  buildDir: string,
  context: Pick<Context, 'report'>,
): Promise<void> {
  const names = defined.map(({ name }) => name);
  const labels = [...new Set(defined.flatMap((test) => test.labels))];
  const unknownExclusions = [
    ...describeUnmatched('test', args.excludedNameExpressions.flatMap(branchesOf), names),
    ...describeUnmatched('label', args.excludedLabelExpressions.flatMap(branchesOf), labels),
  ];
  warnOfUnusedExclusions(unknownExclusions, context);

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
  const unbuilt = mustBeBuilt
    .map(({ name }) => name)
    .filter((name) => NOT_BUILT.test(name) && !args.excludedNameExpressions.some((it) => matchesExpression(it, name)));
  if (unbuilt.length > 0) {
    const found = `These programs are not built, so their tests are unknown: ${listSome(unbuilt)}.`;
    const message = `${found} Build them, or leave them out with -E in "args".`;
    throw new Failure('test-program-not-built', [message, ...unknown].join('\n'));
  }
  if (unknown.length > 0) throw new Failure('unknown-test-name', unknown.join('\n'));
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
  context: Pick<Context, 'allow' | 'report'>,
): void {
  const provided = [...new Set(defined.flatMap((test) => [...test.fixturesSetUp, ...test.fixturesCleanedUp]))];
  const required = new Set(selected.flatMap((test) => test.fixturesRequired));
  for (const fixture of [...required].filter((name) => !provided.includes(name))) {
    const users = selected.filter((test) => test.fixturesRequired.includes(fixture)).map(({ name }) => name);
    const message = `No test sets up the fixture "${fixture}", so these would run without it: ${listSome(users)}.`;
    const hint = didYouMean(fixture, provided);
    const problem = hint === '' ? warning : error;
    const subjects = users.map((name) => [name, fixture]);
    stopUnlessAllowed([problem('fixture-not-set-up', message + hint, { subjects })], context);
  }
}
