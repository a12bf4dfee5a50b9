// Neither harness tells a process which test it is, so we find the test from the command line.
import { indexBy } from '../../core/collections.js';
import type { PlannedTest } from '../harness.js';

export interface CommandOfTest {
  readonly test: PlannedTest;
  readonly command?: readonly string[];
}

/** A script's command line gains an interpreter in front, and a test wrapper such as `env` drops out of it. */
const MAX_LEADING_ARGS = 4;

export class TestFinder {
  private readonly byCommand: Map<string, string | undefined>;
  private readonly byEnd: Map<string, string | undefined>;

  constructor(results: readonly CommandOfTest[]) {
    this.byCommand = soleLabels(results, (command) => [bare(command)]);
    this.byEnd = soleLabels(results, endsOf);
  }

  /** Returns the label of the test that has this command, or undefined unless exactly one has it. */
  find(commandLine: string): string | undefined {
    const ends = endsOf(commandLine.split(' '));
    const whole = ends.find((end) => this.byCommand.has(end));
    return whole === undefined ? this.byEnd.get(ends[0] ?? '') : this.byCommand.get(whole);
  }
}

function soleLabels(
  results: readonly CommandOfTest[],
  keysOf: (command: readonly string[]) => string[],
): Map<string, string | undefined> {
  const index = indexBy(results, ({ command }) => (command ? keysOf(command) : []));
  return new Map(
    Array.from(index, ([key, found]) => {
      const labels = new Set(found.map(({ test }) => test.label));
      return [key, labels.size === 1 ? found[0]?.test.label : undefined];
    }),
  );
}

function endsOf(args: readonly string[]): string[] {
  return args
    .slice(0, MAX_LEADING_ARGS + 1)
    .map((_, first) => bare(args.slice(first)))
    .filter((end) => end !== '');
}

/** Removes the characters that depend on the system's quoting. */
function bare(args: readonly string[]): string {
  return args
    .join(' ')
    .replace(/["\\/]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}
