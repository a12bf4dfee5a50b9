// The input `commands`: one test a line, perhaps after `name:`. No shell is involved, so a line means the same on both systems.
import { splitArguments } from '../../core/arguments.js';
import { Failure, messageOf, UsageError } from '../../core/errors.js';
import { matchesWildcard, splitLines } from '../../core/text.js';
import type { Inputs } from '../../inputs/inputs.js';
import type { PlannedTest } from '../../testing/harness.js';
import { describeUnknownName } from '../../testing/selection.js';

const MAX_COMMANDS = 100_000;
/** A name is quoted, or one word, or words with nothing that paths and options have. A drive letter has no space after its colon. */
const NAMED = /^(?:"([^"]+)"|'([^']+)'|([^\s"'=]+|(?:(?! -)[^:"'=\\/])+)):(?:\s+(.*))?$/;
const VARIABLE = /^[a-z_]\w*=/i;
const QUOTED = /(?<=^|[\s=])(["']).*?\1/g;
/** A program would take these for arguments, so the rest of the line would never run. */
const SHELL_SYNTAX = /&&|\|\||[|&;<>]|\$[({]?\w+[)}]?|%\w{2,}%|^(?:cd|export|set|source|call|\.)(?=\s)|^[^\s=]*\*/;

export interface CommandTest extends PlannedTest {
  readonly command: readonly string[];
  /** The variables that stand before the program, as in `NAME=value program`. */
  readonly env: Readonly<Record<string, string>>;
}

export function parseCommands(text: string): CommandTest[] {
  const lines = splitLines(text.replace(/[ \t][\\^`][ \t]*\r?\n/g, ' '))
    // YAML lists start with a dash.
    .map((line) => line.trim().replace(/^- +/, ''))
    .filter((line) => line !== '' && !line.startsWith('#'));
  if (lines.length > MAX_COMMANDS) throw new UsageError(`The input "commands" has more than ${MAX_COMMANDS} lines.`);
  return lines.map((line) => {
    try {
      return parseLine(line);
    } catch (error) {
      throw new UsageError(`In the input "commands", ${messageOf(error)}: ${line}`);
    }
  });
}

function parseLine(line: string): CommandTest {
  const [, double, single, name = double ?? single, rest = name === undefined ? line : ''] = NAMED.exec(line) ?? [];
  const unquoted = rest.replace(QUOTED, (quoted) => 'x'.repeat(quoted.length));
  const comment = unquoted.search(/\s#/);
  const bare = comment < 0 ? unquoted : unquoted.slice(0, comment);
  const syntax = SHELL_SYNTAX.exec(bare)?.[0];
  if (syntax !== undefined) {
    throw new UsageError(`${syntax} needs a shell. Put such a command in a script, or quote it if it is plain text`);
  }
  if (/[^\s=]"/.test(bare)) throw new UsageError('a quote opens within an argument. Quote the whole argument');
  const typed = rest.slice(0, bare.length).trim();
  const args = splitArguments(typed);
  const start = args.findIndex((arg) => !VARIABLE.test(arg));
  if (start < 0) throw new UsageError('a line has no program');
  const variables = args
    .slice(0, start)
    .map((arg) => [arg.slice(0, arg.indexOf('=')), arg.slice(arg.indexOf('=') + 1)] as const);
  return commandTest(name?.trim() ?? typed, args.slice(start), Object.fromEntries(variables));
}

export function commandTest(name: string, command: readonly string[], env: CommandTest['env']): CommandTest {
  return { name, label: name, project: 'commands', command, env };
}

/** Without `patterns`, all are selected. */
export function selectCommands(tests: readonly CommandTest[], patterns: readonly string[]): readonly CommandTest[] {
  const names = tests.map(({ name }) => name);
  const unknown = patterns.filter((pattern) => !names.some((name) => matchesWildcard(name, pattern)));
  if (unknown.length > 0) {
    throw new Failure('unknown-test-name', unknown.map((it) => describeUnknownName('test', it, names)).join('\n'));
  }
  return patterns.length === 0 ? tests : tests.filter(({ name }) => patterns.some((it) => matchesWildcard(name, it)));
}

/** For an action that also serves `meson test` and ctest. `commands` takes their place. */
export function refuseHarnessInputs(inputs: Inputs): void {
  const given = ['suites', 'labels', 'args', 'command'].find((name) => inputs.has(name) && inputs.optional(name));
  if (given === undefined) return;
  throw new UsageError(
    `The input "${given}" is for meson test or ctest, and "commands" runs in their place. Leave one out.`,
  );
}
