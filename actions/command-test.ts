import { findReader } from '../src/build-directories.js';
import { readOwnPrograms } from '../src/command/testing/binaries.js';
import { type CommandTest, parseCommands } from '../src/command/testing/commands.js';
import { CommandHarness, type CommandOptions, type CommandSuite } from '../src/command/testing/harness.js';
import { commandUnpacker } from '../src/command/testing/pack.js';
import type { ActionResult } from '../src/core/action-result.js';
import type { Context } from '../src/core/context.js';
import { UsageError } from '../src/core/errors.js';
import type { Inputs } from '../src/inputs/inputs.js';
import { readSubjects } from '../src/named-binaries.js';
import { isFolder, withScratchFolder } from '../src/system/files.js';
import { expandGlobs } from '../src/system/globs.js';
import type { TestedBuild } from '../src/testing/harness.js';
import { readTestOptions, type TestOptions } from '../src/testing/options.js';
import { isPack } from '../src/testing/pack/pack-file.js';
import { runPackedTests } from '../src/testing/pack/unpack.js';
import { runTests } from '../src/testing/run.js';

interface SuiteOptions {
  readonly commands: readonly CommandTest[];
  readonly buildDir: string;
  readonly paths: readonly string[];
}

export type Options = TestOptions & CommandOptions & SuiteOptions;

export function readInputs(inputs: Inputs): Options {
  const buildDir = inputs.path('build-dir');
  const commands = parseCommands(inputs.optional('commands') ?? '');
  const paths = inputs.lines('path');
  if (isPack(buildDir) && commands.length + paths.length > 0) {
    throw new UsageError(
      '"build-dir" is a pack, which has its own commands and binaries. Leave out "commands" and "path".',
    );
  }
  if (!isPack(buildDir) && commands.length === 0) {
    throw new UsageError('The input "commands" has no command. Put one on each line, or set "build-dir" to a pack.');
  }
  return {
    ...readTestOptions(inputs, buildDir),
    commands,
    paths,
    selection: inputs.words('tests'),
    jobs: inputs.optional('jobs') === undefined ? 1 : inputs.integer('jobs', 1),
    testTimeoutMs: inputs.ifGiven('test-timeout', 'duration'),
  };
}

export async function run(options: Options, context: Context): Promise<ActionResult> {
  if (isPack(options.buildDir)) return runPackedTests(commandUnpacker(options), options, context);
  // A misspelt path must not pass for a build without kernels.
  if (options.paths.length > 0) await expandGlobs(options.paths, context);
  return withScratchFolder(context, (scratch) =>
    runTests(new CommandHarness(suiteOf(options, scratch, context), options), options, context),
  );
}

/** The kernels that count are those of `path`, or else of the build directory, or else of the commands' own programs. */
export function suiteOf({ commands, buildDir, paths }: SuiteOptions, scratch: string, context: Context): CommandSuite {
  const cwd = context.workspace;
  const hasBuild = isFolder(buildDir);
  const named = paths.length === 0 && hasBuild ? [buildDir] : paths;
  const build: TestedBuild = {
    folder: hasBuild ? buildDir : cwd,
    readTargets: async () => findReader(buildDir)?.readTargets(buildDir),
    readBinaries: async (scanner) =>
      named.length > 0
        ? readSubjects(named, scanner, scratch, context)
        : readOwnPrograms(commands, cwd, scanner, context),
  };
  return { tests: commands, cwd, build };
}
