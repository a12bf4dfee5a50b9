import type { ActionResult } from '../src/core/action-result.js';
import type { Context } from '../src/core/context.js';
import { UsageError } from '../src/core/errors.js';
import { splitLines } from '../src/core/text.js';
import type { Inputs } from '../src/inputs/inputs.js';
import { speedReport, speedResult } from '../src/speed/report.js';
import { type SpeedGate, measureUntilSure } from '../src/speed/sequential.js';
import { type Schedule, type Side, SIZE_PLACEHOLDER, splitAssignments, TimedRounds } from '../src/speed/timed-runs.js';
import { writeJsonReport } from '../src/system/files.js';

export interface Options extends SpeedGate, Schedule {
  readonly commands: Readonly<Record<Side, readonly string[]>>;
}

/** Fewer runs cannot tell a difference from noise. */
const MIN_RUNS = 3;
const SHELL_OPERATOR = /^(\|\|?|&&?|.*;|<|[\d&*]?>.*)$/;

export function readInputs(inputs: Inputs): Options {
  const sizes = readSizes(inputs);
  const maxRatio = readMaxRatio(inputs);
  const reference = readCommand(inputs, 'reference', sizes !== undefined);
  const candidate = readCommand(inputs, 'candidate', sizes !== undefined);
  return {
    commands: { reference, candidate },
    runs: inputs.integer('runs', MIN_RUNS),
    sizes,
    maxRatio,
    timeoutMs: inputs.ifGiven('timeout', 'duration'),
    failIfUnsure: inputs.boolean('fail-if-unsure'),
  };
}

export async function run(options: Options, context: Context): Promise<ActionResult> {
  const rounds = new TimedRounds(options.commands, options, context);
  await rounds.begin();
  const comparison = await measureUntilSure(rounds, options);
  const { outputs, problems = [], ...result } = speedResult(comparison, options.failIfUnsure);
  const report = await writeJsonReport('speed', speedReport(comparison), context);
  return { ...result, problems: context.allow(problems), outputs: { ...outputs, report } };
}

function readMaxRatio(inputs: Inputs): number | undefined {
  const isPercentage = inputs.optional('max-ratio')?.endsWith('%');
  if (isPercentage || inputs.ifGiven('max-ratio', 'number') === 0) {
    throw inputs.invalid('max-ratio', 'a ratio above 0, such as 1.1 for 10% slower');
  }
  return inputs.ifGiven('max-ratio', 'number');
}

function readSizes(inputs: Inputs): number[] | undefined {
  if (inputs.optional('sizes') === undefined) return undefined;
  const items = inputs.words('sizes').flatMap((item) => item.split(/\s+/));
  const sizes = items.map((item) => (/^\d{1,15}$/.test(item) ? Number(item) : NaN)).sort((a, b) => a - b);
  const [small = NaN, large = NaN] = sizes;
  if (sizes.length === 2 && small < large) return sizes;
  throw inputs.invalid('sizes', 'two different whole numbers, such as 2, 48');
}

function readCommand(inputs: Inputs, side: Side, hasSizes: boolean): string[] {
  const args = inputs.arguments(side);
  if (!splitAssignments(args).program[0]) throw inputs.invalid(side, 'a command, with a program to run');
  const syntax = shellSyntaxIn(inputs.text(side), args);
  if (syntax !== undefined) {
    throw new UsageError(
      `The input "${side}" contains ${syntax}, but no shell runs it. Put the command in a script, or name a shell: ` +
        'bash -c "..." or pwsh -Command "...".',
    );
  }
  if (args.some((argument) => argument.includes(SIZE_PLACEHOLDER)) === hasSizes) return args;
  throw new UsageError(
    hasSizes
      ? `"sizes" is set, but the input "${side}" has no ${SIZE_PLACEHOLDER}. Put it where the amount of work goes.`
      : `The input "${side}" has ${SIZE_PLACEHOLDER}, but "sizes" is not set. Set two sizes, such as 2, 48.`,
  );
}

/** Shell syntax would reach the first program as arguments, and only that would be timed. Quoted text is left alone. */
function shellSyntaxIn(text: string, args: readonly string[]): string | undefined {
  const unquoted = new Set(text.split(/\s+/));
  const operator = args.find((argument) => SHELL_OPERATOR.test(argument) && unquoted.has(argument));
  const hasSecondCommand = countCommandBreaks(text) > countCommandBreaks(args.join(' '));
  return operator ?? (hasSecondCommand ? 'a second command on a new line' : undefined);
}

/** A line continues the one above if it starts with an option, or if the one above ends in a continuation mark. */
function countCommandBreaks(text: string): number {
  const lines = splitLines(text)
    .map((line) => line.trim())
    .filter((line) => line !== '');
  return lines.slice(1).filter((line, above) => !line.startsWith('-') && !/\s[\\^`]$/.test(lines[above] ?? '')).length;
}
