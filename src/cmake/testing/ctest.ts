// The ctest program, and what it says of a build's tests without running them.
import { splitLines } from '../../core/text.js';
import { Failure, UsageError } from '../../core/errors.js';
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
  /** Absent if the program is. */
  readonly command?: readonly string[];
  readonly configuration?: string;
  readonly workingDirectory: string;
  readonly labels: readonly string[];
  readonly willFail: boolean;
  readonly passExpressions: readonly string[];
  readonly failExpressions: readonly string[];
  readonly fixturesSetUp: readonly string[];
  readonly fixturesCleanedUp: readonly string[];
  readonly fixturesRequired: readonly string[];
  /** All of them, as ctest lists them. */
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
    /** Where it starts, and so finds the presets. */
    readonly cwd: string,
  ) {}

  static async find(cwd: string, context: ProcessContext): Promise<Ctest> {
    const program = findProgram('ctest', context);
    const advice = 'Add the setup-tools action with "cmake: true" before this step.';
    if (program === undefined) throw new Failure(`ctest is not on PATH. ${advice}`);
    const version = /\d+(\.\d+)+/.exec(await outputOf([program, '--version'], context))?.[0] ?? 'of no known version';
    if (compareVersions(version, OLDEST_VERSION) < 0) {
      throw new Failure(`cmake-test needs ctest ${OLDEST_VERSION} or newer, but ${program} is ${version}. ${advice}`);
    }
    return new Ctest(program, cwd);
  }

  /** Older releases pass over an option that they do not know. */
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
    const printed = await this.ask(`The test preset "${preset}" cannot be used`, ['--preset', preset, '-N'], context);
    const folder = /^Test project (.+?)\r?$/m.exec(printed)?.[1];
    if (folder !== undefined) return folder;
    throw new Failure(`ctest does not say where the preset "${preset}" builds. Set "build-dir".`);
  }

  /** The tests that `argv` select, in ctest's order, with the fixtures that they pull in. */
  async list(argv: readonly string[], context: ProcessContext): Promise<CtestDefinition[]> {
    const printed = await this.ask('The tests could not be listed', [...argv, '--show-only=json-v1'], context);
    if (printed.includes('RegularExpression::compile()')) {
      throw new Failure(`ctest cannot read a regular expression. Check "args" and the preset.\n${firstLine(printed)}`);
    }
    try {
      // A test discovery may print before the listing.
      const { tests } = JSON.parse(printed.slice(printed.search(/^\{/m))) as { tests: ListedTest[] };
      return tests.map(definitionOf);
    } catch {
      throw new Failure(`ctest did not list its tests as JSON.\n${lastLines(printed)}`.trim());
    }
  }

  private async ask(failure: string, argv: readonly string[], context: ProcessContext): Promise<string> {
    const result = await runProcess([this.program, ...argv], context, { cwd: this.cwd, output: 'capture' });
    if (result.exitCode !== 0) throw new HarnessFailure(failure, 'ctest', result);
    return result.stdout;
  }
}

/** The second option overrules a preset's folder in 3.25, and that of DartConfiguration.tcl. */
export function inDirectory(folder: string): string[] {
  return ['--test-dir', folder, '--overwrite', `BuildDirectory=${folder}`];
}

function firstLine(text: string): string {
  return splitLines(text)[0] ?? '';
}

function definitionOf({ name, config, command, properties: listed = [] }: ListedTest): CtestDefinition {
  const properties = Object.fromEntries(listed.map((entry) => [entry.name, entry.value]));
  const valueOf = (property: string): unknown => properties[property];
  const listOf = (property: string): string[] => (valueOf(property) ?? []) as string[];
  return {
    name,
    command,
    configuration: config,
    workingDirectory: (valueOf('WORKING_DIRECTORY') ?? '.') as string,
    labels: listOf('LABELS'),
    willFail: valueOf('WILL_FAIL') === true,
    passExpressions: listOf('PASS_REGULAR_EXPRESSION'),
    failExpressions: listOf('FAIL_REGULAR_EXPRESSION'),
    fixturesSetUp: listOf('FIXTURES_SETUP'),
    fixturesCleanedUp: listOf('FIXTURES_CLEANUP'),
    fixturesRequired: listOf('FIXTURES_REQUIRED'),
    properties,
  };
}
