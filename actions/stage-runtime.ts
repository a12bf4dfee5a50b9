import { buildsAround } from '../src/build-directories.js';
import type { ActionResult } from '../src/core/action-result.js';
import { foldersOfOwnDlls } from '../src/dlls/own-dlls.js';
import type { Context } from '../src/core/context.js';
import { UsageError } from '../src/core/errors.js';
import { isError } from '../src/core/problem.js';
import { planDestinations, readRoots } from '../src/dlls/staging/destinations.js';
import { isWindowsDll } from '../src/dlls/dll-names.js';
import { findSources } from '../src/dlls/sources.js';
import { stagingDetails, stagingHeadline, stagingProblems } from '../src/dlls/staging/report.js';
import { applyStaging, planStaging } from '../src/dlls/staging/staging.js';
import type { Inputs } from '../src/inputs/inputs.js';
import { isFolder, resolveUserPath, showPath } from '../src/system/files.js';
import { expandGlobs } from '../src/system/globs.js';

interface Options {
  readonly patterns: readonly string[];
  readonly to: readonly string[];
  readonly search: readonly string[];
  readonly include: readonly string[];
  readonly exclude: readonly string[];
}

export function readInputs(inputs: Inputs, { workspace }: Context): Options {
  const folders = (name: string): string[] => inputs.lines(name).map((line) => resolveUserPath(line, workspace));
  const include = fileNames(inputs, 'include');
  const systemDll = include.find(isWindowsDll);
  if (systemDll) throw new UsageError(`${systemDll} is part of Windows and never copied. Remove it from "include".`);
  return {
    patterns: inputs.lines('path'),
    to: folders('to'),
    search: folders('search'),
    include,
    exclude: fileNames(inputs, 'exclude'),
  };
}

function fileNames(inputs: Inputs, input: string): string[] {
  const names = inputs.words(input).map((name) => name.toLowerCase());
  if (names.some((name) => /[\\/]/.test(name))) throw inputs.invalid(input, 'file names without a folder');
  return names;
}

export async function run(options: Options, context: Context): Promise<ActionResult> {
  const { patterns, to, search, include, exclude } = options;
  const roots = readRoots(await expandGlobs(patterns, context));
  const destinations = planDestinations(roots, to);
  const builds = await buildsAround(roots.map(({ file }) => file));
  const built = foldersOfOwnDlls(builds.flatMap(({ targets }) => targets));
  const sources = findSources([...search, ...built.filter(isFolder)], context);
  const plan = await planStaging(destinations, { sources, builds, include, exclude });
  const problems = context.allow(stagingProblems(plan, sources, context));
  if (problems.some(isError)) return { headline: 'Nothing was staged', outputs: {}, problems };

  await applyStaging(plan, context.signal);
  for (const { source, target } of plan.toCopy) context.log.info(`${showPath(target, context)} from ${source}`);
  for (const file of plan.folders.flatMap(({ leftovers }) => leftovers)) {
    context.log.info(`Deleted ${showPath(file, context)}, which was staged from another oneAPI release.`);
  }
  const folders = destinations.map(({ folder }) => folder);
  return {
    headline: stagingHeadline(plan, folders, context),
    outputs: { files: plan.files.map(({ target }) => target).join('\n') },
    problems: [...problems, ...plan.warnings],
    details: stagingDetails(plan, context),
  };
}
