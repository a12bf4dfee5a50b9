import { parseArgs } from 'node:util';
import { UsageError } from '../../core/errors.js';

/** Arguments for `meson test`, and what they mean for the plan. */
export interface TestArguments {
  /** The arguments to pass to Meson. */
  readonly argv: readonly string[];
  /** Names or patterns. */
  readonly tests: readonly string[];
  readonly suites: readonly string[];
  readonly excludedSuites: readonly string[];
  readonly excludedTests: readonly string[];
  readonly repeat: number;
  readonly benchmarks: boolean;
  readonly rebuilds: boolean;
  readonly wrapper?: string;
  readonly setup?: string;
}

const LONG_OPTIONS = (
  'benchmark exclude gdb gdb-path help interactive list logbase max-lines maxfail no-rebuild no-stdsplit no-suite ' +
  'num-processes print-errorlogs quiet repeat setup slice suite test-args timeout-multiplier verbose wrapper'
).split(' ');
const WITHOUT_VALUE = /^(benchmark|gdb|help|interactive|list|no-rebuild|no-stdsplit|print-errorlogs|quiet|verbose)$/;
const SHORT_OPTIONS: Readonly<Record<string, string>> = {
  'build-dir': 'C',
  help: 'h',
  interactive: 'i',
  maxfail: 'k',
  'num-processes': 'j',
  'timeout-multiplier': 't',
};

const NO_LOG = 'Meson then writes no log, so nothing shows that the tests ran.';
const REFUSED: Readonly<Record<string, string>> = {
  'build-dir': 'Use the input "build-dir".',
  slice: 'Use the input "shard".',
  logbase: 'Each run uses a new log name, so that an older log is never read by mistake.',
  gdb: NO_LOG,
  help: NO_LOG,
  interactive: NO_LOG,
  list: NO_LOG,
};

/** Rejects arguments that would make the run prove nothing or never end. */
export function readTestArguments(
  suites: readonly string[],
  args: readonly string[],
  tests: readonly string[],
): TestArguments {
  const selection = [...suites.map((suite) => `--suite=${suite}`), ...args];
  const options = parseOptions(selection);
  const values = (name: string): string[] => options.filter((option) => option.name === name).map(({ value }) => value);
  for (const { name, typed, value } of options) {
    if (Object.hasOwn(REFUSED, name)) {
      throw new UsageError(`The input "args" must not contain ${typed}. ${REFUSED[name] ?? ''}`);
    }
    if (['repeat', 'num-processes'].includes(name) && !/^0*[1-9]\d{0,5}$/.test(value)) {
      throw new UsageError(`In the input "args", ${typed} must be a whole number from 1 to 999999, but is "${value}".`);
    }
  }
  if (args.includes('--'))
    throw new UsageError('The input "args" must not contain "--". Name tests in the input "tests".');
  return {
    // To Meson ":name" is the same as "name", and it cannot be taken for an option.
    argv: [...selection, ...tests.map((test) => test.replace(/^-/, ':-'))],
    tests,
    suites: values('suite'),
    excludedSuites: values('no-suite'),
    excludedTests: values('exclude'),
    repeat: Number(values('repeat').at(-1) ?? 1),
    benchmarks: values('benchmark').length > 0,
    rebuilds: values('no-rebuild').length === 0,
    wrapper: values('wrapper').at(-1),
    setup: values('setup').at(-1),
  };
}

/** Unknown options are left for Meson to judge. */
function parseOptions(args: string[]): { name: string; typed: string; value: string }[] {
  const declared = [...LONG_OPTIONS, 'build-dir'].map((name) => {
    const short = SHORT_OPTIONS[name];
    return [name, { type: WITHOUT_VALUE.test(name) ? 'boolean' : 'string', ...(short && { short }) }] as const;
  });
  const options = Object.fromEntries(declared);
  const { tokens } = parseArgs({ args: args.map(expandAbbreviation), options, strict: false, tokens: true });
  return tokens
    .filter((token) => token.kind === 'option')
    .map(({ name, rawName, value = '' }) => ({ name, typed: rawName, value }));
}

/** Python accepts any prefix that matches exactly one option. */
function expandAbbreviation(arg: string): string {
  return arg.replace(/^--([\w-]+)(?==|$)/, (typed, beginning: string) => {
    const fitting = LONG_OPTIONS.filter((name) => name.startsWith(beginning));
    return fitting.length === 1 ? `--${fitting.join('')}` : typed;
  });
}
