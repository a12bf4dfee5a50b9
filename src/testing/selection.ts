// What to say of a selection that gives too few tests.
import { Failure } from '../core/errors.js';
import { didYouMean, listSome, plural } from '../core/wording.js';

export function requireMinTests(selected: number, minTests: number): void {
  if (selected >= minTests) return;
  throw new Failure(
    `Expected at least ${plural(minTests, 'test')}, but found ${selected}. ` +
      'Check that the build found what the others depend on, or lower "min-tests".',
  );
}

/** For a name that selects nothing, which harnesses pass over without a word. `kind` is what it names, such as "test". */
export function describeUnknownName(kind: string, typed: string, names: readonly string[]): string {
  const known = [...new Set(names)].filter((name) => name !== '').sort();
  const inOtherCase = known.find((name) => name.toLowerCase() === typed.toLowerCase());
  const hint = inOtherCase === undefined ? didYouMean(typed, known) : ` Did you mean "${inOtherCase}"?`;
  const choices = known.length > 0 ? `The ${kind}s are: ${listSome(known)}.` : `This build has no ${kind}s.`;
  return `There is no ${kind} "${typed}".${hint} ${choices}`;
}
