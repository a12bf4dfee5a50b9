// The build flow, the same for every build system: plan, configure, compile, check.
import path from 'node:path';
import type { Context } from '../core/context.js';
import { isError, type Problem } from '../core/problem.js';
import type { Gpu } from '../devices/gpus.js';
import { buildSubject } from '../kernels/subjects/build-directory.js';
import { checkKernels } from '../kernels/check.js';
import { Scanner } from '../kernels/scan/scanner.js';
import type { BuildDirectoryReader, BuildPlan, BuildSystem } from './build-system.js';
import { ccacheFolder, hasCcache } from './cache/ccache-setup.js';
import { compile, type Compiled, type CompileOptions } from './compile.js';
import { withDeviceCache } from './cache/device-cache.js';
import { install } from './install.js';
import { updateNinjaFile } from '../ninja/run.js';
import { editNinjaFile } from './cache/ninja-edits.js';
import { type BuildRequest, planBuild } from './plan.js';

export interface BuildOptions extends BuildRequest, CompileOptions {
  readonly requiredPrograms: readonly string[];
  /** The prefix to install into. */
  readonly install?: string;
  /** The one-step action stops before the check, since its next stage makes it with the user's expectations. */
  readonly lastStep: 'configure' | 'compile' | 'check';
}

export interface BuildOutcome extends Compiled {
  readonly plan: BuildPlan;
  readonly reached: 'configure' | 'build' | 'install';
}

export async function buildProject(
  system: BuildSystem,
  options: BuildOptions,
  context: Context,
): Promise<BuildOutcome> {
  const { log } = context;
  const plan = await log.group('Choose the tools', () => planBuild(system, options, context));
  const problems = await log.group(system.names.configure, () => system.configure(plan, context));
  if (!problems.some(isError)) await prepareNinja(plan, options.source, context);
  await system.tidy?.(options.buildDir);
  if (!problems.some(isError)) problems.push(...context.allow(await system.checkRequirements(plan)));
  if (problems.some(isError) || options.lastStep === 'configure') {
    return { plan, reached: 'configure', problems, deviceLinks: [] };
  }

  const compileAll = (): Promise<Compiled> =>
    log.group(system.names.build, () => compile(system, plan, options, context));
  const compiled = await (options.cache ? withDeviceCache(system, plan, context, compileAll) : compileAll());
  await system.tidy?.(options.buildDir);
  problems.push(...compiled.problems);
  if (!problems.some(isError)) {
    problems.push(...context.allow(await system.checkRequirements(plan)));
    problems.push(...context.allow((await system.findLostFlags?.(plan, context)) ?? []));
    if (options.lastStep === 'check') {
      problems.push(...(await checkBuild(system.reader, options.buildDir, plan.gpus, context, options.guardedKernels)));
    }
  }
  if (problems.some(isError) || options.install === undefined) return { ...compiled, plan, reached: 'build', problems };

  problems.push(
    ...(await log.group(system.names.install, () => install(system, plan, options.guardedKernels, context))),
  );
  return { ...compiled, plan, reached: 'install', problems };
}

async function prepareNinja(
  { folder, wrapper, settings, env }: BuildPlan,
  source: string,
  context: Context,
): Promise<void> {
  if (!(await updateNinjaFile(folder.buildDir, { ...context, env }))) return;
  const ccache = {
    folder: path.relative(folder.buildDir, folder.path),
    cacheDir: ccacheFolder(source, context),
  };
  await editNinjaFile(folder.buildDir, {
    settings,
    platform: context.platform,
    env,
    wrapper: [process.execPath, wrapper],
    ccache: hasCcache(folder, context) ? ccache : undefined,
  });
}

/** A build without kernels passes this check. */
export async function checkBuild(
  reader: BuildDirectoryReader,
  buildDir: string,
  gpus: readonly Gpu[],
  context: Context,
  guardedKernels: readonly string[] = [],
): Promise<readonly Problem[]> {
  const subject = buildSubject(buildDir, await reader.readTargets(buildDir), new Scanner(context), context);
  return (await checkKernels([subject], { min: 0, require: [], gpus, guardedKernels }, context)).problems;
}
