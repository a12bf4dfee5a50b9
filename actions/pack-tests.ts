import { readCtestArguments } from '../src/cmake/testing/arguments.js';
import { cmakeTestsToPack } from '../src/cmake/testing/pack.js';
import { cacheFile } from '../src/cmake/cache.js';
import { parseCommands, refuseHarnessInputs } from '../src/command/testing/commands.js';
import { commandsToPack } from '../src/command/testing/pack.js';
import type { ActionResult } from '../src/core/action-result.js';
import type { Context } from '../src/core/context.js';
import { Failure, UsageError } from '../src/core/errors.js';
import { formatBytes, plural } from '../src/core/wording.js';
import { isBuildDirectory } from '../src/meson/introspection.js';
import { readTestArguments } from '../src/meson/testing/arguments.js';
import { mesonTestsToPack } from '../src/meson/testing/pack.js';
import type { Inputs } from '../src/inputs/inputs.js';
import { isFile, isInside, resolveUserPath, showPath } from '../src/system/files.js';
import { expandGlobs } from '../src/system/globs.js';
import { type PackOptions, packTests, type TestsToPack } from '../src/testing/pack/pack.js';
import { suiteOf } from './command-test.js';

interface Options extends PackOptions {
  readonly select: (context: Context) => Promise<TestsToPack>;
}

export function readInputs(inputs: Inputs, context: Context): Options {
  const buildDir = inputs.path('build-dir');
  const to = inputs.path('to');
  if (isInside(buildDir, to)) throw inputs.invalid('to', 'a folder that does not hold build-dir');
  return {
    to,
    include: inputs.lines('include'),
    search: inputs.lines('search').map((line) => resolveUserPath(line, context.workspace)),
    exclude: inputs.words('exclude').map((name) => name.toLowerCase()),
    select: inputs.optional('commands') ? readCommands(inputs, buildDir) : readSelection(inputs, buildDir, context),
  };
}

function readCommands(inputs: Inputs, buildDir: string): Options['select'] {
  refuseHarnessInputs(inputs);
  const commands = parseCommands(inputs.text('commands'));
  if (commands.length === 0) throw inputs.invalid('commands', 'a command on each line');
  const selection = inputs.words('tests');
  return (context) => {
    const suite = suiteOf({ commands, buildDir, paths: [] }, context.tempDir, context);
    return commandsToPack(suite, selection, context);
  };
}

function readSelection(inputs: Inputs, buildDir: string, context: Context): Options['select'] {
  const isMeson = isBuildDirectory(buildDir);
  if (!isMeson && !isFile(cacheFile(buildDir))) {
    const found = `${showPath(buildDir, context)} is not a Meson or CMake build directory.`;
    throw new Failure('test-build-not-found', `${found} Check "build-dir", build first, or set "commands".`);
  }
  const groups = isMeson ? 'suites' : 'labels';
  const other = isMeson ? 'labels' : 'suites';
  if (inputs.optional(other)) throw new UsageError(`This build has no "${other}". Use the input "${groups}".`);
  const selection = [inputs.words(groups), inputs.arguments('args'), inputs.words('tests')] as const;
  const common = { buildDir, source: context.workspace, isBuildDirSet: true };
  return (runContext) =>
    isMeson
      ? mesonTestsToPack({ ...common, args: readTestArguments(...selection) }, runContext)
      : cmakeTestsToPack({ ...common, args: readCtestArguments(...selection) }, runContext);
}

export async function run(options: Options, context: Context): Promise<ActionResult> {
  const tests = await options.select(context);
  const include = options.include.length === 0 ? [] : await expandGlobs(options.include, context);
  const { pack, bytes, problems } = await packTests(tests, { ...options, include }, context);
  if (pack === undefined) return { headline: 'Nothing was packed', outputs: {}, problems };
  const needs =
    pack.programs.length === 0 ? [] : [{ paragraph: `The test machine needs: ${pack.programs.join(', ')}.` }];
  const files = pack.files.map(({ path }) => ({ code: path }));
  return {
    headline: `${plural(tests.count, 'test')} packed in ${showPath(options.to, context)}: ${formatBytes(bytes)}`,
    outputs: { tests: tests.count, bytes },
    problems,
    details: [...needs, { details: plural(files.length, 'file'), blocks: [{ list: files }] }],
  };
}
