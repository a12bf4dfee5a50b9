// The inputs that every test action has.
import { messageOf } from '../core/errors.js';
import { parseSelector } from '../devices/selector.js';
import type { Inputs } from '../inputs/inputs.js';
import type { Slice, TestedBuild } from './harness.js';

/** The options that a harness reads. The flow reads the others. */
export type HarnessOptions = Pick<TestOptions, 'buildDir' | 'launcher' | 'skipPattern'>;

export interface TestOptions {
  readonly buildDir: string;
  /** The project's own command, which replaces the harness's command. */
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
  /** A percentage. Without it, a run is red only if its tests hide that no kernel ran. */
  readonly minKernelCoverage?: number;
  /** Set for a pack, whose build directory has only the tests. */
  readonly packedBuild?: TestedBuild;
}

export function readTestOptions(inputs: Inputs, buildDir: string): TestOptions {
  const command = inputs.has('command') ? inputs.arguments('command') : [];
  return {
    buildDir,
    launcher: command.length > 0 ? command : undefined,
    shard: readShard(inputs),
    devices: readDevices(inputs),
    spread: inputs.boolean('spread'),
    timeoutMs: inputs.duration('timeout'),
    minTests: inputs.integer('min-tests', 1),
    maxSkipped: inputs.ifGiven('max-skipped', 'integer'),
    maxSkippedCases: inputs.ifGiven('max-skipped-cases', 'integer'),
    skipPattern: readSkipPattern(inputs),
    minKernelCoverage: readMinCoverage(inputs),
  };
}

export function readMinCoverage(inputs: Inputs): number | undefined {
  const typed = inputs.optional('min-kernel-coverage');
  if (typed === undefined) return undefined;
  const percentage = Number(/^(\d{1,3}(?:\.\d+)?) ?%?$/.exec(typed)?.[1]);
  if (percentage <= 100) return percentage;
  throw inputs.invalid('min-kernel-coverage', 'a percentage from 0 to 100');
}

function readSkipPattern(inputs: Inputs): RegExp | undefined {
  const source = inputs.lines('skip-pattern').join('|');
  if (source === '') return undefined;
  // Without backslashes, [SKIP] would match every line that has one of these letters.
  const tag = /(?<!\\)\[( *[a-z]{4,} *)\]/i.exec(source)?.[1];
  if (tag !== undefined) throw inputs.invalid('skip-pattern', `a regular expression, with \\[${tag}\\] for [${tag}]`);
  let pattern: RegExp;
  try {
    pattern = new RegExp(source);
  } catch (error) {
    throw inputs.invalid('skip-pattern', `a regular expression (${messageOf(error).split(': ').at(-1) ?? ''})`);
  }
  if (pattern.test('')) throw inputs.invalid('skip-pattern', 'a regular expression that an empty line does not match');
  return pattern;
}

function readShard(inputs: Inputs): Slice {
  const match = /^(\d{1,6}) *\/ *(\d{1,6})$/.exec(inputs.optional('shard') ?? '1/1');
  const index = Number(match?.[1]);
  const count = Number(match?.[2]);
  if (index >= 1 && index <= count) return { index, count };
  throw inputs.invalid('shard', 'like 2/4, with a first number from 1 to the second');
}

/** A selector has commas of its own, as in level_zero:0,1. A new one starts only where a back end follows. */
function readDevices(inputs: Inputs): string[] {
  const typed = inputs.lines('devices').flatMap((line) => line.split(/,(?=[\s\w*]{1,40}:|$)/));
  const selectors = typed.map((selector) => selector.trim().toLowerCase()).filter((selector) => selector !== '');
  // Parsing throws if a selector is malformed.
  for (const selector of selectors) parseSelector(selector);
  return [...new Set(selectors)];
}
