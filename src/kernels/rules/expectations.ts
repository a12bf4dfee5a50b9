// The inputs `min`, `count` and `require`.
import { indexBy } from '../../core/collections.js';
import { isError, type Problem } from '../../core/problem.js';
import { matchesWildcard } from '../../core/text.js';
import { didYouMean, plural } from '../../core/wording.js';
import { functionOfLambda, isRuntimeKernel, reductionName, sourceName, splitOutsideBrackets } from '../names.js';
import type { Subject } from '../subjects/subject.js';

export function judgeCount({ name, kernels, problems }: Subject, min: number, count?: number): Problem[] {
  const found = `${name} registers ${plural(kernels.size, 'kernel')}`;
  const title = 'Unexpected number of kernels';
  if (count === undefined ? kernels.size >= min : kernels.size === count) return [];
  if (kernels.size === 0 && problems.some(isError)) return [];

  const wrappers = [...kernels].filter(isRuntimeKernel).length;
  const share =
    wrappers === 0 ? '' : ` (${wrappers} of them added by the SYCL runtime, which varies with the compiler)`;
  const wanted = count === undefined ? `"min" is ${min}` : `"count" is ${count}`;
  const advice =
    kernels.size === 0
      ? 'Check that its sources are compiled and linked with -fsycl, and that SYCL is switched on in the build.'
      : 'If that is right, change the input. A "baseline" file would name the kernels that came or went.';
  return [{ severity: 'error', title, message: `${found}${share}, but ${wanted}. ${advice}` }];
}

/** Commas separate patterns, but not those within a C++ name. */
export function splitPatterns(line: string): string[] {
  const patterns = splitOutsideBrackets(line, ',');
  const whole = patterns.join(',') === line;
  return whole ? patterns.map((pattern) => pattern.trim()).filter((pattern) => pattern !== '') : [line];
}

/** The kernels that the patterns match, and a problem for each pattern that matches none. */
export function findRequired(
  patterns: readonly string[],
  kernels: ReadonlySet<string>,
): { required: Set<string>; problems: Problem[] } {
  const { matched, unmatched } = findMatches(patterns, kernels);
  const problems = unmatched.map(({ pattern, hint }): Problem => {
    const message =
      `No registered kernel matches "${pattern}" in "require".${hint} ` +
      'Check that its source is built, or correct the name; the report lists every kernel.';
    return { severity: 'error', title: 'A required kernel is missing', message };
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
  const unmatched = patterns.flatMap((pattern) => {
    const wanted = normalize(pattern);
    const byWildcard = (): string[] =>
      [...bySpelling].flatMap(([spelling, named]) => (matchesWildcard(spelling, wanted) ? named : []));
    // The star of `int*` is no wildcard in a name that is given in full.
    const found = bySpelling.get(wanted) ?? (wanted.includes('*') ? byWildcard() : []);
    for (const kernel of found) matched.add(kernel);
    return found.length > 0 ? [] : { pattern, hint: didYouMean(wanted, [...bySpelling.keys()]) };
  });
  return { matched, unmatched };
}

/** A kernel goes by its mangled name, and by its source name or its function's, with or without leading scopes. */
function spellingsOf(kernel: string): Set<string> {
  const name = normalize(reductionName(kernel) ?? sourceName(kernel));
  const tails = [splitOutsideBrackets(name, '::'), functionOfLambda(name)].flatMap((scopes) =>
    scopes.map((_, first) => scopes.slice(first).join('::')),
  );
  return new Set([kernel, name, ...tails]);
}

function normalize(name: string): string {
  return name.replace(/^(class|struct) |^::|_V1::|\s/g, '');
}
