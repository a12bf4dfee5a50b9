import { availableParallelism } from 'node:os';
import path from 'node:path';
import type { Context } from '../core/context.js';
import { distinctProblems, error, isError, type Problem } from '../core/problem.js';
import { writeToolsRecord } from '../kernels/subjects/tools-record.js';
import { NINJA_FILE } from '../ninja/build-file.js';
import { logCommand } from '../system/command-log.js';
import { isFile, removeFile, removePath, showPath } from '../system/files.js';
import { describeEnd, runProcess } from '../system/process.js';
import { ANSWERS_FOLDER, BUILD_VARIABLE } from '../wrapper/cache/identity.js';
import { JOBS_VARIABLE } from '../wrapper/jobs.js';
import { clearJournal, type CompileRecord, type DeviceLinkRecord, readJournal } from '../wrapper/journal.js';
import { possibleCompilerFlags } from '../wrapper/link/linker-command.js';
import type { BuildFolder } from './build-folder.js';
import type { BuildPlan, BuildSystem } from './build-system.js';
import { Diagnosis } from './diagnosis/diagnosis.js';
import type { BuildOptions } from './inputs.js';

const LIBRARY_FLAGS = 'library-flags.json';
/** Ninja goes on past a failed command, so that one run shows several. An error in a common header still ends it soon. */
const MAX_FAILED_COMMANDS = 10;

export interface Compiled {
  readonly problems: readonly Problem[];
  readonly deviceLinks: readonly DeviceLinkRecord[];
  readonly compiles?: readonly CompileRecord[];
}

export async function compile(
  system: BuildSystem,
  plan: BuildPlan,
  { targets, jobs }: BuildOptions,
  context: Context,
): Promise<Compiled> {
  const { folder } = plan;
  const wrapperFolder = path.dirname(plan.wrapper);
  const ninjaArgs = [`-k${MAX_FAILED_COMMANDS}`, ...(jobs === undefined ? [] : [`-j${jobs}`])];
  const command = system.buildCommand(folder.buildDir, targets, ninjaArgs);
  const gpus = plan.gpus.map(({ name }) => name);
  const diagnosis = new Diagnosis(folder.buildDir, system.isWindows, gpus);
  await Promise.all([
    folder.recordTargets(targets),
    clearJournal(wrapperFolder),
    removePath(path.join(wrapperFolder, ANSWERS_FOLDER)),
    removeStaleLibraries(system, folder),
  ]);
  const env = plan.env.with({
    // Without `jobs`, the budget is Ninja's own default.
    [JOBS_VARIABLE]: String(jobs ?? availableParallelism() + 2),
    [BUILD_VARIABLE]: crypto.randomUUID(),
  });
  const exit = await runProcess(command, context, { env, onLine: (line) => diagnosis.read(line) });

  const journal = await readJournal(wrapperFolder);
  for (const entry of journal) if ('commands' in entry) for (const it of entry.commands) logCommand(it);
  const ocloc = journal.find((entry) => 'oclocVersion' in entry)?.oclocVersion;
  await writeToolsRecord(folder.buildDir, { compiler: plan.tools.driver.compiler.version, ocloc });
  const deviceLinks = journal.filter((entry) => 'output' in entry);
  for (const { output, fullLinkReason } of deviceLinks) {
    if (fullLinkReason) context.log.info(`${output} has one whole device link: ${fullLinkReason}.`);
  }
  const recorded = distinctProblems(journal.filter((entry) => 'severity' in entry));
  context.signal.throwIfAborted();
  const problems =
    exit.exitCode === 0 ? recorded : explain(`${system.names.build} ${describeEnd(exit)}`, diagnosis, recorded);
  const compiles = journal.filter((entry) => 'source' in entry);
  return { problems, deviceLinks, compiles: compiles.map((it) => ({ ...it, source: showPath(it.source, context) })) };
}

function explain(ending: string, diagnosis: Diagnosis, recorded: readonly Problem[]): Problem[] {
  const explained = [...diagnosis.problems, ...recorded];
  if (explained.some(isError)) return explained;
  return [error('build-failed', `${ending}. Its output is in the log.`), ...recorded];
}

/**
 * A library's device link takes flags from the links that use it. Ninja does not know that, so when those flags have
 * changed since the last build, the libraries are removed for it to make again.
 */
async function removeStaleLibraries({ reader, isWindows }: BuildSystem, folder: BuildFolder): Promise<void> {
  if (!isWindows || !isFile(path.join(folder.buildDir, NINJA_FILE))) return;
  const project = await reader.readProject(folder.buildDir);
  const flagsOfUsers = (library: string): string[] =>
    project.linkCommandsUsing(library).map((command) => possibleCompilerFlags(command).join(' '));
  const now = Object.fromEntries(
    project.staticLibraries.map((file) => [file, [...new Set(flagsOfUsers(file))].join('\n')]),
  );
  const before = JSON.parse((await folder.read(LIBRARY_FLAGS)) ?? '{}') as Record<string, string | undefined>;
  const stale = Object.keys(now).filter((file) => (before[file] ?? now[file]) !== now[file]);
  for (const file of stale) await removeFile(file);
  await folder.write(LIBRARY_FLAGS, JSON.stringify(now));
}
