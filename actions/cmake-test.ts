import path from 'node:path';
import { readCtestArguments } from '../src/cmake/testing/arguments.js';
import { cmakeUnpacker } from '../src/cmake/testing/pack.js';
import { CtestHarness } from '../src/cmake/testing/harness.js';
import type { CtestOptions } from '../src/cmake/testing/test-project.js';
import type { ActionResult } from '../src/core/action-result.js';
import type { Context } from '../src/core/context.js';
import type { Inputs } from '../src/inputs/inputs.js';
import { readTestOptions, type TestOptions } from '../src/testing/options.js';
import { isPack } from '../src/testing/pack/pack-file.js';
import { runPackedTests } from '../src/testing/pack/unpack.js';
import { runTests } from '../src/testing/run.js';

export function readInputs(inputs: Inputs, context: Context): TestOptions & CtestOptions {
  const buildDir = inputs.ifGiven('build-dir', 'path');
  return {
    ...readTestOptions(inputs, buildDir ?? path.resolve(context.workspace, 'build')),
    isBuildDirSet: buildDir !== undefined,
    args: readCtestArguments(inputs.words('labels'), inputs.arguments('args'), inputs.words('tests')),
    preset: inputs.optional('preset'),
    source: inputs.path('source'),
  };
}

export function run(options: TestOptions & CtestOptions, context: Context): Promise<ActionResult> {
  if (isPack(options.buildDir)) return runPackedTests(cmakeUnpacker(options), options, context);
  return runTests(new CtestHarness(options), options, context);
}
