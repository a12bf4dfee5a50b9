// Neither harness tells a process which test it is, so its command line has to.
import { indexBy } from '../../core/collections.js';
import type { PlannedTest } from '../harness.js';

export interface CommandOfTest {
  readonly test: PlannedTest;
  readonly command?: readonly string[];
}

/** An interpreter goes before a script's command. A wrapper such as `env` goes from a command once it has run. */
const MAX_LEADING_ARGS = 4;

export class TestFinder {
  private readonly byCommand: Map<string, string | undefined>;
  private readonly byEnd: Map<string, string | undefined>;

  constructor(results: readonly CommandOfTest[]) {
    this.byCommand = soleLabels(results, (command) => [bare(command)]);
    this.byEnd = soleLabels(results, endsOf);
  }

  /** The label of the one test that has this command, if one has. */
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

/** Without what depends on the system's quoting. */
function bare(args: readonly string[]): string {
  return args
    .join(' ')
    .replace(/["\\/]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}
