import { copyFile } from 'node:fs/promises';
import path from 'node:path';
import type { Context } from '../../core/context.js';
import { Environment } from '../../core/environment.js';
import { withScratchFolder, writeAtomically } from '../../system/files.js';
import { planLaunch } from '../../system/launch.js';
import { type ProcessOptions, type ProcessResult, runProcess } from '../../system/process.js';
import { watchForHarness } from '../../testing/launcher.js';
import type { TestLogs } from './log.js';

/** Runs a launcher until Meson itself has finished. Returns the launcher's exit code, since Meson's is not available. */
export function runLauncher(
  command: readonly string[],
  meson: readonly string[],
  logs: TestLogs,
  context: Context,
  options: ProcessOptions,
): Promise<ProcessResult> {
  if (context.platform !== 'win32') {
    // Meson closes its text log last.
    const waitWhile = watchForHarness(logs.base, () => logs.fileNames('.txt'), context);
    return runProcess(command, context, { ...options, waitWhile });
  }
  // On Windows, the launcher runs in a job object.
  const { file, args, env, verbatim } = planLaunch(command, context.workspace, context);
  return withScratchFolder(context, async (folder) => {
    const script = path.join(folder, 'keep_job.py');
    const requestFile = path.join(folder, 'launch.json');
    // The bundler turns this URL into a path; `copyFile` takes either.
    await copyFile(new URL('./keep_job.py', import.meta.url), script);
    const request = { command: [file, ...args], verbatim, logFolder: logs.folder, logBase: logs.base };
    await writeAtomically(requestFile, JSON.stringify(request));
    const inJob = [...meson, 'runpython', script, requestFile];
    return runProcess(inJob, context, { ...options, env: new Environment(env, context.platform) });
  });
}
