// The inputs `min`, `count` and `require`.
import { indexBy } from '../../core/collections.js';
import { error, isError, type Problem } from '../../core/problem.js';
import { matchesWildcard } from '../../core/text.js';
import { didYouMean, plural } from '../../core/wording.js';
import { isRuntimeKernel, normalizeName, spellingsOf, splitOutsideBrackets } from '../names.js';
import type { Subject } from '../subjects/subject.js';

export function judgeCount({ name, kernels, problems }: Subject, min: number, count?: number): Problem[] {
  if (count === undefined ? kernels.size >= min : kernels.size === count) return [];
  if (kernels.size === 0 && problems.some(isError)) return [];

  const added = [...kernels].filter(isRuntimeKernel).length;
  const share = added === 0 ? '' : ` (${added} of them added by the SYCL runtime, which varies with the compiler)`;
  const wanted = count === undefined ? `"min" is ${min}` : `"count" is ${count}`;
  const advice =
    kernels.size === 0
      ? 'Check that its sources are compiled and linked with -fsycl, and that SYCL is switched on in the build.'
      : 'If that is right, change the input. A "baseline" file would name the kernels that were added or removed.';
  const message = `${name} registers ${plural(kernels.size, 'kernel')}${share}, but ${wanted}. ${advice}`;
  return [error('unexpected-kernel-count', message, { title: 'Unexpected number of kernels', subjects: [[name]] })];
}

/** Commas separate patterns, but not those within a C++ name. */
export function splitPatterns(line: string): string[] {
  const patterns = splitOutsideBrackets(line, ',');
  const isBalanced = patterns.join(',') === line;
  return isBalanced ? patterns.map((pattern) => pattern.trim()).filter((pattern) => pattern !== '') : [line];
}

/** Returns the kernels that the patterns match, and an error for each pattern that matches none. */
export function findRequired(
  patterns: readonly string[],
  kernels: ReadonlySet<string>,
): { required: Set<string>; problems: Problem[] } {
  const { matched, unmatched } = findMatches(patterns, kernels);
  const problems = unmatched.map(({ pattern, hint }): Problem => {
    const message =
      `No registered kernel matches "${pattern}" in "require".${hint} ` +
      'Check that its source is built, or correct the name; the report lists every kernel.';
    return error('required-kernel-missing', message, { title: 'A required kernel is missing', subjects: [[pattern]] });
  });
  return { required: matched, problems };
}

/** A `hint` is a sentence that names a near miss, or is empty. */
export function findMatches(
  patterns: readonly string[],
  kernels: ReadonlySet<string>,
): { matched: Set<string>; unmatched: { pattern: string; hint: string }[] } {
  const bySpelling = indexBy(patterns.length === 0 ? [] : kernels, spellingsOf);
  const matched = new Set<string>();
  const unmatched: { pattern: string; hint: string }[] = [];
  for (const pattern of patterns) {
    const wanted = normalizeName(pattern);
    const byWildcard = (): string[] =>
      [...bySpelling].filter(([spelling]) => matchesWildcard(spelling, wanted)).flatMap(([, named]) => named);
    // An exact match comes first, since the star in a name such as `f(int*)` is not a wildcard.
    const found = bySpelling.get(wanted) ?? (wanted.includes('*') ? byWildcard() : []);
    for (const kernel of found) matched.add(kernel);
    if (found.length === 0) unmatched.push({ pattern, hint: didYouMean(wanted, [...bySpelling.keys()]) });
  }
  return { matched, unmatched };
}
