// Decides when to stop measuring. Each look at the timings is another chance of a false alarm, so all looks share the
// rate that the first would have alone. The second gets a quarter of it, the third an eighth, and so on.
import { ratioRange } from './signed-ranks.js';
import { estimateWork, judge, type RatioVerdict, medianTest, MIN_WORK_MS, type Samples } from './statistics.js';
import type { Side, TimedRounds, Timing } from './timed-runs.js';

type Rounds = Pick<TimedRounds, 'timings' | 'count' | 'hasTimeFor' | 'extendTo'>;

export interface SpeedGate {
  /** The number of rounds before the first look. */
  readonly runs: number;
  readonly maxRatio?: number;
  readonly failIfUnsure: boolean;
}

export interface SpeedComparison extends RatioVerdict {
  readonly timings: readonly Timing[];
  readonly maxRatio?: number;
  /** The milliseconds that a run takes, or that one unit of size takes if `perUnit` is set. */
  readonly costs: Readonly<Record<Side, number>>;
  readonly perUnit: boolean;
}

/** With fewer rounds, the signed-rank test cannot reach the error rates that it is given. */
const MIN_SECOND_LOOK = 20;
/** A first verdict of "slower" by less than this factor is measured again. That offsets the later looks' errors. */
const CLEAR_MARGIN = 1.25;

/** Keeps doubling the first `runs` rounds until there is a verdict or the time is up. */
export async function measureUntilSure(rounds: Rounds, gate: SpeedGate): Promise<SpeedComparison> {
  const { timings } = rounds;
  const { runs, maxRatio, failIfUnsure } = gate;
  let comparison = compareTimings(timings, maxRatio);
  const isNarrow =
    maxRatio !== undefined &&
    comparison.verdict === 'slower' &&
    compareTimings(timings, maxRatio * CLEAR_MARGIN).verdict !== 'slower';
  const isGate = maxRatio !== undefined || failIfUnsure;
  let target = Math.max(2 * runs, MIN_SECOND_LOOK);
  if (!isGate || !(isNarrow || needsMoreRuns(comparison)) || !rounds.hasTimeFor(target - runs)) return comparison;

  for (let errorRate = medianTest(runs).falseAlarmRate / 4; ; errorRate /= 2, target *= 2) {
    const isComplete = await rounds.extendTo(target);
    // If the time ran out before there were enough rounds for a second look, the first verdict stands.
    if (rounds.count < MIN_SECOND_LOOK) return comparison;
    comparison = compareTimings(timings, maxRatio, errorRate);
    if (!isComplete || comparison.verdict !== 'too-noisy' || !rounds.hasTimeFor(1)) return comparison;
  }
}

/** Without `errorRate` this is the first look, by the median test. */
export function compareTimings(timings: readonly Timing[], maxRatio?: number, errorRate?: number): SpeedComparison {
  const reference = estimateWork(samplesOf(timings, 'reference'));
  const candidate = estimateWork(samplesOf(timings, 'candidate'));
  const range = errorRate
    ? ratioRange(workByRound(timings, 'reference'), workByRound(timings, 'candidate'), errorRate)
    : undefined;
  const small = timings[0]?.size;
  const large = timings.at(-1)?.size;
  const perUnit = small !== undefined && large !== undefined;
  const units = perUnit ? large - small : 1;
  const costs = { reference: reference.value / units, candidate: candidate.value / units };
  return { ...judge(reference, candidate, maxRatio, range), timings, maxRatio, costs, perUnit };
}

/** More rounds do not make a run longer. But with sizes, noise alone can make the work look too short at first. */
function needsMoreRuns({ verdict, timings }: SpeedComparison): boolean {
  const mayBeLong = (side: Side): boolean => estimateWork(samplesOf(timings, side)).high >= MIN_WORK_MS;
  return verdict === 'too-short' ? mayBeLong('reference') && mayBeLong('candidate') : verdict === 'too-noisy';
}

function workByRound(timings: readonly Timing[], side: Side): Samples {
  const [first = [], second] = samplesOf(timings, side);
  return second?.map((large, round) => large - (first[round] ?? NaN)) ?? first;
}

function samplesOf(timings: readonly Timing[], side: Side): Samples[] {
  return timings.filter((timing) => timing.side === side).map(({ milliseconds }) => milliseconds);
}
