// Finds ctest, and asks it about a build's tests without running them.
import { splitLines } from '../../core/text.js';
import { Failure, UsageError } from '../../core/errors.js';
import type { ProblemId } from '../../core/problem.js';
import { compareVersions } from '../../core/version.js';
import { didYouMean } from '../../core/wording.js';
import { outputOf } from '../../system/ask.js';
import { type ProcessContext, runProcess } from '../../system/process.js';
import { findProgram } from '../../system/programs.js';
import { lastLines } from '../../testing/output.js';
import { HarnessFailure } from '../../testing/harness.js';

const OLDEST_VERSION = '3.25';

/** An `add_test()`, with the properties that matter to its result. */
export interface CtestDefinition {
  readonly name: string;
  /** Undefined if the test's program does not exist. */
  readonly command?: readonly string[];
  readonly configuration?: string;
  readonly workingDirectory: string;
  readonly labels: readonly string[];
  readonly willFail: boolean;
  readonly passExpressions: readonly string[];
  readonly failExpressions: readonly string[];
  readonly skipExpressions: readonly string[];
  readonly fixturesSetUp: readonly string[];
  readonly fixturesCleanedUp: readonly string[];
  readonly fixturesRequired: readonly string[];
  /** All the properties, as ctest lists them. */
  readonly properties: Readonly<Record<string, unknown>>;
}

/** An entry of `--show-only=json-v1`. */
interface ListedTest {
  readonly name: string;
  readonly config?: string;
  readonly command?: readonly string[];
  readonly properties?: readonly { readonly name: string; readonly value: unknown }[];
}

export class Ctest {
  private constructor(
    readonly program: string,
    /** The folder in which ctest starts and looks for presets. */
    readonly cwd: string,
  ) {}

  static async find(cwd: string, context: ProcessContext): Promise<Ctest> {
    const program = findProgram('ctest', context);
    const advice = 'Add the setup-tools action with "cmake: true" before this step.';
    if (program === undefined) throw new Failure('tool-missing', `ctest is not on PATH. ${advice}`);
    const version = /\d+(\.\d+)+/.exec(await outputOf([program, '--version'], context))?.[0] ?? 'of no known version';
    if (compareVersions(version, OLDEST_VERSION) >= 0) return new Ctest(program, cwd);
    const found = `cmake-test needs ctest ${OLDEST_VERSION} or newer, but ${program} is ${version}.`;
    throw new Failure('test-harness-too-old', `${found} ${advice}`);
  }

  /** Older releases silently ignore an option that they do not know. */
  async requireOptions(options: readonly string[], context: ProcessContext): Promise<void> {
    if (options.length === 0) return;
    const help = await outputOf([this.program, '--help'], context);
    const synopses = splitLines(help).flatMap((line) => /^ {2}(-.*?)(?:= |$)/.exec(line)?.[1] ?? []);
    const known = synopses.flatMap((synopsis) => synopsis.match(/(?<=^|, ?)--?[\w.-]+/g) ?? []);
    const unknown = options.find((option) => !known.includes(option));
    if (unknown === undefined) return;
    throw new UsageError(`In the input "args", this ctest has no option ${unknown}.${didYouMean(unknown, known)}`);
  }

  async buildDirectoryOf(preset: string, context: ProcessContext): Promise<string> {
    const failure = `The test preset "${preset}" cannot be used`;
    const printed = await this.query('bad-test-preset', failure, ['--preset', preset, '-N'], context);
    const folder = /^Test project (.+?)\r?$/m.exec(printed)?.[1];
    if (folder !== undefined) return folder;
    throw new Failure('bad-test-preset', `ctest does not say where the preset "${preset}" builds. Set "build-dir".`);
  }

  /** Returns the tests that `argv` selects, in ctest's order, with the fixtures that they pull in. */
  async list(argv: readonly string[], context: ProcessContext): Promise<CtestDefinition[]> {
    const listing = [...argv, '--show-only=json-v1'];
    const printed = await this.query('test-listing-failed', 'The tests could not be listed', listing, context);
    if (printed.includes('RegularExpression::compile()')) {
      const message = 'ctest cannot read a regular expression. Check "args" and the preset.';
      throw new Failure('bad-input', `${message}\n${splitLines(printed)[0] ?? ''}`);
    }
    try {
      // A test discovery may print before the listing.
      const { tests } = JSON.parse(printed.slice(printed.search(/^\{/m))) as { tests: ListedTest[] };
      return tests.map(definitionOf);
    } catch {
      const message = `ctest did not list its tests as JSON.\n${lastLines(printed)}`;
      throw new Failure('test-listing-unreadable', message.trim());
    }
  }

  /** A listing may start the project's programs to discover their tests, so it needs a deadline. */
  private async query(id: ProblemId, failure: string, argv: string[], context: ProcessContext): Promise<string> {
    const result = await runProcess([this.program, ...argv], context, { cwd: this.cwd, output: 'capture' });
    if (result.exitCode !== 0) throw new HarnessFailure(id, failure, 'ctest', result);
    return result.stdout;
  }
}

/** The second option overrules a preset's folder in 3.25, and that of DartConfiguration.tcl. */
export function inDirectory(folder: string): string[] {
  return ['--test-dir', folder, '--overwrite', `BuildDirectory=${folder}`];
}

function definitionOf({ name, config, command, properties: listed = [] }: ListedTest): CtestDefinition {
  const properties = Object.fromEntries(listed.map((entry) => [entry.name, entry.value]));
  const listOf = (property: string): string[] => (properties[property] ?? []) as string[];
  return {
    name,
    command,
    configuration: config,
    workingDirectory: (properties.WORKING_DIRECTORY ?? '.') as string,
    labels: listOf('LABELS'),
    willFail: properties.WILL_FAIL === true,
    passExpressions: listOf('PASS_REGULAR_EXPRESSION'),
    failExpressions: listOf('FAIL_REGULAR_EXPRESSION'),
    skipExpressions: listOf('SKIP_REGULAR_EXPRESSION'),
    fixturesSetUp: listOf('FIXTURES_SETUP'),
    fixturesCleanedUp: listOf('FIXTURES_CLEANUP'),
    fixturesRequired: listOf('FIXTURES_REQUIRED'),
    properties,
  };
}
