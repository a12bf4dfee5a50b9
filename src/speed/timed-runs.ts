import { showCommand } from '../core/arguments.js';
import { Failure } from '../core/errors.js';
import { formatDuration } from '../core/wording.js';
import { describeFailedRun, type ProcessContext, runProcess } from '../system/process.js';

export type Side = 'reference' | 'candidate';

/** One command at one size. */
export interface Timing {
  readonly side: Side;
  readonly size?: number;
  /** This includes its leading NAME=value arguments. */
  readonly command: readonly string[];
  readonly milliseconds: number[];
}

export interface Schedule {
  readonly runs: number;
  /** The smaller size comes first. */
  readonly sizes?: readonly number[];
  readonly timeoutMs?: number;
}

export const SIZE_PLACEHOLDER = '{n}';
/** Without a timeout, no round beyond `runs` starts that would end later than this. */
export const DEFAULT_BUDGET_MS = 600_000;

/** Separates a command's leading NAME=value arguments from the rest. */
export function splitAssignments(args: readonly string[]): { variables: Record<string, string>; program: string[] } {
  const variables: Record<string, string> = {};
  for (const [at, argument] of args.entries()) {
    const [, name, value = ''] = /^([A-Za-z_]\w*)=(.*)/s.exec(argument) ?? [];
    if (name === undefined) return { variables, program: args.slice(at) };
    variables[name] = value;
  }
  return { variables, program: [] };
}

/** A round times each command once at each size. */
export class TimedRounds {
  /** These are in the order of the sizes, with the reference first. */
  readonly timings: readonly Timing[];
  count = 0;
  private readonly start = performance.now();
  private spentOnRounds = 0;

  constructor(
    commands: Readonly<Record<Side, readonly string[]>>,
    private readonly schedule: Schedule,
    private readonly context: ProcessContext,
  ) {
    this.timings = (schedule.sizes ?? [undefined]).flatMap((size) =>
      (['reference', 'candidate'] as const).map((side): Timing => {
        const command = commands[side].map((argument) => argument.replaceAll(SIZE_PLACEHOLDER, String(size)));
        return { side, size, command, milliseconds: [] };
      }),
    );
  }

  /** Runs the warm-up and the first `runs` rounds, which every verdict needs. */
  async begin(): Promise<void> {
    for (const timing of this.timings) {
      this.context.log.info(`Warming up the ${timing.side}: ${showCommand(timing.command)}`);
      await this.timeOnce(timing, 'its warm-up');
    }
    while (this.count < this.schedule.runs) await this.addRound(this.schedule.runs);
  }

  hasTimeFor(rounds: number): boolean {
    const end = performance.now() + (rounds * this.spentOnRounds) / this.count;
    return end - this.start < (this.schedule.timeoutMs ?? DEFAULT_BUDGET_MS);
  }

  /** Returns false if the time ran out first. */
  async extendTo(count: number): Promise<boolean> {
    try {
      while (this.count < count && this.hasTimeFor(1)) await this.addRound(count);
    } catch (error) {
      if (!(error instanceof OutOfTime)) throw error;
      this.context.log.info(`The time ran out in run ${this.count + 1}, which is not counted.`);
    }
    return this.count >= count;
  }

  private async addRound(total: number): Promise<void> {
    const run = this.count + 1;
    const start = performance.now();
    const times = new Map<Timing, number>();
    // Every other round goes backwards, so that a machine that warms up or a cache that fills favours neither side.
    for (const timing of run % 2 === 1 ? this.timings : this.timings.toReversed()) {
      times.set(timing, await this.timeOnce(timing, `run ${run}`));
    }
    for (const [timing, time] of times) timing.milliseconds.push(time);
    this.count = run;
    this.spentOnRounds += performance.now() - start;
    const shown = this.timings.map((timing) => `${labelOf(timing)} ${formatDuration(times.get(timing) ?? 0)}`);
    this.context.log.info(`Run ${run} of ${total}: ${shown.join(', ')}`);
  }

  private async timeOnce(timing: Timing, runName: string): Promise<number> {
    const { variables, program } = splitAssignments(timing.command);
    const limit = this.schedule.timeoutMs;
    const failed = (cause: string): Failure =>
      new Failure('timed-command-failed', `The ${labelOf(timing)} failed in ${runName}. ${cause}`);
    const env = this.context.env.with(variables);
    const start = performance.now();
    const timeoutMs = limit === undefined ? undefined : Math.max(1, this.start + limit - start);
    // A launcher that returns before its program must not pass for a fast run.
    const options = { env, timeoutMs, output: 'quiet', waitForOrphans: true } as const;
    const result = await runProcess(program, this.context, options).catch((error: unknown) => {
      throw error instanceof Failure ? failed(error.message) : error;
    });
    const time = performance.now() - start;
    if (limit !== undefined && result.stoppedBy === 'timeout') {
      // A run that outlasts two whole rounds is hanging. A shorter one only happened to meet the deadline.
      const Timeout = this.count > 0 && time > (2 * this.spentOnRounds) / this.count ? Failure : OutOfTime;
      throw new Timeout(
        'timed-command-timeout',
        `The time limit of ${formatDuration(limit)} ended the ${labelOf(timing)} in ${runName}, after ` +
          `${formatDuration(time)}. Check that it does not hang, raise "timeout", or lower "runs".`,
      );
    }
    if (result.exitCode !== 0) throw failed(describeFailedRun(showCommand(program), result));
    return time;
  }
}

class OutOfTime extends Failure {}

export function labelOf({ side, size }: Timing): string {
  return size === undefined ? side : `${side} (n = ${size})`;
}
