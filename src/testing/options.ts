// The inputs that every test action has.
import { messageOf } from '../core/errors.js';
import { parseSelector } from '../devices/selector.js';
import type { Slice, TestedBuild } from './harness.js';

export interface TestOptions {
  readonly buildDir: string;
  /** The project's own command, which stands in for the harness's. */
  readonly launcher?: readonly string[];
  readonly shard: Slice;
  /** Values for ONEAPI_DEVICE_SELECTOR. */
  readonly devices: readonly string[];
  readonly spread: boolean;
  readonly timeoutMs: number;
  readonly minTests: number;
  readonly maxSkipped?: number;
  readonly maxSkippedCases?: number;
  /** Matches a line that the project prints for a skipped case. */
  readonly skipPattern?: RegExp;
  /** A percentage. Without it, launches are not recorded. */
  readonly minKernelCoverage?: number;
  /** For a pack, whose build directory has only the tests. */
  readonly packedBuild?: TestedBuild;
}

/** For a harness that only plans. */
export const PLAN_ONLY_OPTIONS = {
  shard: { index: 1, count: 1 },
  devices: [],
  spread: false,
  timeoutMs: Infinity,
  minTests: 1,
};

/** The part of an action's `Inputs` that is used here. That class lies above this folder in the import order. */
interface InputReader {
  optional(name: string): string | undefined;
  boolean(name: string): boolean;
  integer(name: string, min?: number): number;
  duration(name: string): number;
  lines(name: string): string[];
  arguments(name: string): string[];
  invalid(name: string, expected: string): Error;
}

export function readTestOptions(inputs: InputReader, buildDir: string): TestOptions {
  const command = inputs.arguments('command');
  return {
    buildDir,
    launcher: command.length > 0 ? command : undefined,
    shard: readShard(inputs),
    devices: readDevices(inputs),
    spread: inputs.boolean('spread'),
    timeoutMs: inputs.duration('timeout'),
    minTests: inputs.integer('min-tests', 1),
    maxSkipped: inputs.optional('max-skipped') === undefined ? undefined : inputs.integer('max-skipped'),
    maxSkippedCases:
      inputs.optional('max-skipped-cases') === undefined ? undefined : inputs.integer('max-skipped-cases'),
    skipPattern: readSkipPattern(inputs),
    minKernelCoverage: readMinCoverage(inputs),
  };
}

export function readMinCoverage(inputs: InputReader): number | undefined {
  const typed = inputs.optional('min-kernel-coverage');
  if (typed === undefined) return undefined;
  const percentage = Number(/^(\d{1,3}(?:\.\d+)?) ?%?$/.exec(typed)?.[1]);
  if (percentage <= 100) return percentage;
  throw inputs.invalid('min-kernel-coverage', 'a percentage from 0 to 100');
}

function readSkipPattern(inputs: InputReader): RegExp | undefined {
  const source = inputs.lines('skip-pattern').join('|');
  if (source === '') return undefined;
  // Typed as it is printed, [SKIP] would match every line that has one of these letters.
  const word = /(?<!\\)\[( *[a-z]{4,} *)\]/i.exec(source)?.[1];
  if (word !== undefined)
    throw inputs.invalid('skip-pattern', `a regular expression, with \\[${word}\\] for [${word}]`);
  let pattern: RegExp;
  try {
    pattern = new RegExp(source);
  } catch (error) {
    throw inputs.invalid('skip-pattern', `a regular expression (${messageOf(error).split(': ').at(-1) ?? ''})`);
  }
  if (pattern.test('')) throw inputs.invalid('skip-pattern', 'a regular expression that an empty line does not match');
  return pattern;
}

function readShard(inputs: InputReader): Slice {
  const match = /^(\d{1,6}) *\/ *(\d{1,6})$/.exec(inputs.optional('shard') ?? '1/1');
  const index = Number(match?.[1]);
  const count = Number(match?.[2]);
  if (index >= 1 && index <= count) return { index, count };
  throw inputs.invalid('shard', 'like 2/4, with a first number from 1 to the second');
}

/** A selector has commas of its own, as in level_zero:0,1. A new one starts only where a back end follows. */
function readDevices(inputs: InputReader): string[] {
  const typed = inputs.lines('devices').flatMap((line) => line.split(/,(?=[\s\w*]{1,40}:|$)/));
  const selectors = typed.map((selector) => selector.trim().toLowerCase()).filter((selector) => selector !== '');
  // Throws on a malformed one.
  for (const selector of selectors) parseSelector(selector);
  return [...new Set(selectors)];
}
