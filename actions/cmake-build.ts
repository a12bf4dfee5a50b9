import { refuseOtherSystems } from '../src/build-directories.js';
import { type BuildOptions, buildProject } from '../src/building/build.js';
import { readBuildOptions } from '../src/building/inputs.js';
import { reportBuild } from '../src/building/report.js';
import { type CmakeOptions, openCmake } from '../src/cmake/building/build-system.js';
import { refuseVisualStudio } from '../src/cmake/building/user-setup.js';
import { requirePreset } from '../src/cmake/presets.js';
import { cmakeReader } from '../src/cmake/targets.js';
import type { ActionResult } from '../src/core/action-result.js';
import type { Context } from '../src/core/context.js';
import type { Inputs } from '../src/inputs/inputs.js';
import { readWholeFile } from '../src/system/files.js';
import { provideCcache } from '../src/toolchain/build-tools/provide.js';

export type Options = BuildOptions & CmakeOptions;

/** Arguments that would take CMake away from the folders and the preset that the build flow knows of. */
const HAVE_AN_INPUT = { '-S': 'source', '-B': 'build-dir', '--preset': 'preset' };

export function readInputs(inputs: Inputs): Options {
  const common = readBuildOptions(inputs, provideCcache);
  const options = withoutGenerator(inputs);
  for (const [flag, input] of Object.entries(HAVE_AN_INPUT)) {
    if (options.some((option) => option.startsWith(flag))) {
      throw inputs.invalid('options', `free of ${flag}, which has the input "${input}"`);
    }
  }
  if (
    common.install !== undefined &&
    options.some((it) => /^(--install-prefix|(-D)?CMAKE_INSTALL_PREFIX)\b/.test(it))
  ) {
    throw inputs.invalid('options', 'free of a prefix when "install" gives one');
  }
  return {
    ...common,
    options,
    preset: inputs.optional('preset'),
    buildType: inputs.optional('build-type'),
    toolchainFile: inputs.ifGiven('toolchain-file', 'path'),
    requiredPackages: inputs.words('require-packages'),
  };
}

function withoutGenerator(inputs: Inputs): string[] {
  const words = inputs.arguments('options').flatMap((word) => /^(-G)=?(.+)/.exec(word)?.slice(1) ?? word);
  const at = words.indexOf('-G');
  if (at < 0) return words;
  // A quote within a word stays in it, as in -G"Unix Makefiles".
  refuseVisualStudio(`generator ${words.slice(at + 1).join(' ')}`);
  if (words[at + 1] !== 'Ninja') throw inputs.invalid('options', 'free of any generator but Ninja');
  return words.toSpliced(at, 2);
}

export async function checkFiles({ buildDir, source, preset, toolchainFile }: Options): Promise<void> {
  refuseOtherSystems(cmakeReader, buildDir);
  if (toolchainFile !== undefined) await readWholeFile(toolchainFile);
  if (preset !== undefined) await requirePreset(preset, source);
}

export async function run(options: Options, context: Context): Promise<ActionResult> {
  const { system, env } = await openCmake(options, context);
  refuseOtherSystems(system.reader, options.buildDir);
  return reportBuild(await buildProject(system, options, { ...context, env }));
}
