// Wilcoxon's signed-rank test over rounds. It needs more rounds than the median test to say anything, but then finds
// smaller differences. Whatever slows both sides of a round cancels out, and a stalled run counts only by its rank.
import type { Estimate, Samples } from './statistics.js';

/** The search covers the ratios from 1 / MAX_RATIO to MAX_RATIO. */
const MAX_RATIO = 1e9;
const BISECTIONS = 24;

/** Returns the ratios that the rounds do not rule out. Each end is wrong with a probability of at most `errorRate`. */
export function ratioRange(reference: Samples, candidate: Samples, errorRate: number): Omit<Estimate, 'value'> {
  const score = (ratio: number): number => rankScore(candidate.map((work, at) => work - ratio * (reference[at] ?? 0)));
  const critical = normalQuantile(errorRate);
  return {
    low: lastRatioWhere((ratio) => score(ratio) > critical),
    high: lastRatioWhere((ratio) => score(ratio) > -critical),
  };
}

/** Sums the signed ranks, in standard deviations. The sum has thinner tails than the normal distribution. */
function rankScore(differences: number[]): number {
  const count = differences.length;
  const sum = differences
    .sort((a, b) => a * a - b * b)
    .reduce((total, difference, at) => total + (difference > 0 ? at + 1 : -at - 1), 0);
  return sum / Math.sqrt((count * (count + 1) * (2 * count + 1)) / 6);
}

function lastRatioWhere(holds: (ratio: number) => boolean): number {
  let low = 1 / MAX_RATIO;
  let high = MAX_RATIO;
  if (!holds(low)) return 0;
  if (holds(high)) return Infinity;
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = Math.sqrt(low * high);
    if (holds(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/** Solves density(z) / z = `tail`. That is a little more than the true tail, so the result errs on the safe side. */
function normalQuantile(tail: number): number {
  let z = 3;
  for (let step = 0; step < 8; step++) z = Math.sqrt(-2 * Math.log(tail * z * Math.sqrt(2 * Math.PI)));
  return z;
}
