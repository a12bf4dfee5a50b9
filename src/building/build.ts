// The build flow, the same for every build system: plan, configure, compile, check.
import type { Context } from '../core/context.js';
import { isError, type Problem } from '../core/problem.js';
import type { Gpu } from '../devices/gpus.js';
import { buildSubject } from '../kernels/subjects/build-directory.js';
import { checkKernels } from '../kernels/check.js';
import { Scanner } from '../kernels/scan/scanner.js';
import { hasCacheService } from '../system/cache.js';
import { GitHubCache } from '../system/store/github-cache.js';
import { storeFolder, withStore } from '../system/store/project-store.js';
import type { BuildDirectoryReader, BuildPlan, BuildSystem } from './build-system.js';
import { compile, type Compiled } from './compile.js';
import { findUnreachedCommands } from './custom-commands.js';
import type { BuildOptions } from './inputs.js';
import { install } from './install.js';
import { updateNinjaFile } from '../ninja/run.js';
import { planBuild } from './plan.js';
import { proveSanitized } from './sanitize.js';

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
  if (!problems.some(isError)) problems.push(...(await prepareCustomCommands(system, plan, context)));
  await system.tidy?.(options.buildDir);
  if (!problems.some(isError)) problems.push(...context.allow(await system.checkRequirements(plan)));
  if (problems.some(isError) || options.lastStep === 'configure') {
    return { plan, reached: 'configure', problems, deviceLinks: [] };
  }

  const compiled = await compileWithCaches(system, plan, options, context);
  await system.tidy?.(options.buildDir);
  problems.push(...compiled.problems);
  if (!problems.some(isError)) {
    problems.push(...context.allow(await system.checkRequirements(plan)));
    problems.push(...context.allow((await system.findLostFlags?.(plan, context)) ?? []));
    problems.push(...context.allow(await proveSanitized(system.reader, options, context)));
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

/** Brings build.ninja up to date. If that fails, so will the build, which reports it. */
async function prepareCustomCommands(system: BuildSystem, plan: BuildPlan, context: Context): Promise<Problem[]> {
  if (!(await updateNinjaFile(plan.folder.buildDir, { ...context, env: plan.env }))) return [];
  await system.reachCustomCommands?.(plan, context);
  return findUnreachedCommands(plan);
}

function compileWithCaches(
  system: BuildSystem,
  plan: BuildPlan,
  options: BuildOptions,
  context: Context,
): Promise<Compiled> {
  const build = (): Promise<Compiled> =>
    context.log.group(system.names.build, () => compile(system, plan, options, context));
  if (!options.cache && !options.compileCache) return build();
  const gpus = plan.gpus.map(({ name }) => name);
  const variables = ['ImageOS', 'VCToolsVersion', 'CFLAGS', 'CXXFLAGS'].map((name) => context.env.get(name) ?? '');
  const job = [...variables, options.buildDir, ...system.options, ...options.targets, options.fpModel, ...gpus];
  if (options.sanitizer) job.push(options.sanitizer);
  const remote = new GitHubCache(`build-${plan.tools.driver.compiler.version}`, job, options.saveCache, context);
  return withStore(storeFolder(options.source, context), hasCacheService(context) ? remote : undefined, context, build);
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
