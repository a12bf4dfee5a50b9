// Checks of the user's selection that both harnesses need.
import type { Context } from '../core/context.js';
import { Failure } from '../core/errors.js';
import { warning } from '../core/problem.js';
import { didYouMean, listSome, plural } from '../core/wording.js';

export function noneDefined(found: string, advice: string): Failure {
  const other =
    'If the project tests by running programs or scripts, list them in "commands" of the one-step action or of command-test.';
  return new Failure('no-tests-defined', `${found} ${advice} ${other}`);
}

export function noneSelected(definedCount: number, advice: string): Failure {
  const message = `Of the ${plural(definedCount, 'test')} in this build, none is selected. ${advice}`;
  return new Failure('no-tests-selected', message);
}

/** Excluding a name that does not exist loses no test, so it is only a warning. */
export function warnOfUnusedExclusions(descriptions: readonly string[], { report }: Pick<Context, 'report'>): void {
  for (const text of descriptions) report(warning('unused-test-exclusion', `An exclusion has no effect. ${text}`));
}

/** A harness silently ignores a name that selects nothing. `kind` is what the name stands for, such as "test". */
export function describeUnknownName(kind: string, typed: string, names: readonly string[]): string {
  const known = [...new Set(names)].filter((name) => name !== '').sort();
  const inOtherCase = known.find((name) => name.toLowerCase() === typed.toLowerCase());
  const hint = inOtherCase === undefined ? didYouMean(typed, known) : ` Did you mean "${inOtherCase}"?`;
  const choices = known.length > 0 ? `The ${kind}s are: ${listSome(known)}.` : `This build has no ${kind}s.`;
  return `There is no ${kind} "${typed}".${hint} ${choices}`;
}
