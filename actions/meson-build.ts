import { refuseOtherSystems } from '../src/build-directories.js';
import { buildProject } from '../src/building/build.js';
import { type BuildOptions, readBuildOptions } from '../src/building/inputs.js';
import { reportBuild } from '../src/building/report.js';
import type { ActionResult } from '../src/core/action-result.js';
import type { Context } from '../src/core/context.js';
import { type MesonOptions, openMeson } from '../src/meson/building/build-system.js';
import { readUserMachine, splitMachineFiles } from '../src/meson/building/user-machine.js';
import { mesonReader } from '../src/meson/targets.js';
import type { Inputs } from '../src/inputs/inputs.js';
import { resolveUserPath } from '../src/system/files.js';

export type Options = BuildOptions & MesonOptions;

export function readInputs(inputs: Inputs, { workspace }: Context): Options {
  const common = readBuildOptions(inputs);
  const given = splitMachineFiles(inputs.arguments('options'), workspace);
  if (given.options.includes('--wipe'))
    throw inputs.mustNotContain('options', '--wipe, which would delete the link wrapper');
  if (common.install !== undefined && given.options.some((option) => /^(--|-D)?prefix(=|$)/.test(option)))
    throw inputs.mustNotContain('options', 'a prefix when "install" is set');
  return {
    ...common,
    ...given,
    crossFiles: [...inputs.lines('cross-file').map((file) => resolveUserPath(file, workspace)), ...given.crossFiles],
  };
}

export async function checkFiles(options: Options, context: Context): Promise<void> {
  refuseOtherSystems(mesonReader, options.buildDir);
  await readUserMachine(options, options.source, context);
}

export async function run(options: Options, context: Context): Promise<ActionResult> {
  const meson = await openMeson(options, context);
  refuseOtherSystems(meson.reader, options.buildDir);
  return reportBuild(await buildProject(meson, options, context));
}
