import type { ActionResult } from '../src/core/action-result.js';
import type { Context } from '../src/core/context.js';
import { readTestArguments } from '../src/meson/testing/arguments.js';
import { mesonUnpacker } from '../src/meson/testing/pack.js';
import { type MesonTestOptions, MesonHarness } from '../src/meson/testing/harness.js';
import type { Inputs } from '../src/inputs/inputs.js';
import { readTestOptions, type TestOptions } from '../src/testing/options.js';
import { isPack } from '../src/testing/pack/pack-file.js';
import { runPackedTests } from '../src/testing/pack/unpack.js';
import { runTests } from '../src/testing/run.js';

export function readInputs(inputs: Inputs): TestOptions & MesonTestOptions {
  const args = readTestArguments(inputs.words('suites'), inputs.arguments('args'), inputs.words('tests'));
  return { ...readTestOptions(inputs, inputs.path('build-dir')), args };
}

export function run(options: TestOptions & MesonTestOptions, context: Context): Promise<ActionResult> {
  if (isPack(options.buildDir)) return runPackedTests(mesonUnpacker(options), options, context);
  return runTests(new MesonHarness(options), options, context);
}
