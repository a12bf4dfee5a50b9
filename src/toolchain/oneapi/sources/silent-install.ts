import { mkdir, readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { usualRoots } from '../../../compiler/oneapi-folders.js';
import type { Context } from '../../../core/context.js';
import { Failure } from '../../../core/errors.js';
import { splitLines } from '../../../core/text.js';
import { isFile, isFolder, isSamePath, readTextFile } from '../../../system/files.js';
import { isEmptyOrAbsent } from '../../../system/folders.js';
import { describeEnd, runProcess } from '../../../system/process.js';

const TIMEOUT_MS = 45 * 60_000;
const LOG_LINES = 200;
const ADVICE = 'To avoid the installer, set "from: conda". If this release is already installed, set "from: existing".';
const STUDIO_YEARS = [2017, 2019, 2022, 2026];

/**
 * Runs Intel's installer, and shows its logs if it fails or leaves no compiler folder. `file` is a verified installer
 * in a scratch folder. With no `ids` of components, it installs everything that it has.
 */
export async function installSilently(file: string, folder: string, ids: string[], context: Context): Promise<void> {
  const scratch = path.dirname(file);
  const logs = path.join(scratch, 'logs');
  await mkdir(logs);
  const options = [
    ...['-s', '--action', 'install', '--eula=accept', `--log-dir=${logs}`, ...folderOptions(folder, context)],
    ...(ids.length > 0 ? [`--components=${ids.join(':')}`] : []),
  ];
  const run = (command: string[], env = context.env): Promise<void> =>
    runStage(command, logs, { ...context, env, workspace: scratch });

  context.log.info(`Installing ${ids.join(', ') || path.basename(file)} into ${folder}. This takes minutes.`);
  if (context.platform === 'win32') {
    const unpacked = path.join(scratch, 'unpacked');
    await run([file, '-s', '-x', '-f', unpacked, '--log', path.join(logs, 'extract.log')]);
    // This frees disk space. If the file is still locked, it is removed later with the scratch folder.
    await rm(file).catch(() => undefined);
    const noIntegration = STUDIO_YEARS.map((year) => `-p=NEED_VS${year}_INTEGRATION=0`);
    await run([path.join(unpacked, 'bootstrapper.exe'), ...options, ...noIntegration]);
  } else {
    // The installer records its root under HOME, and would force every later install into the same one.
    await run(['sh', file, '-s', '-a', ...options], context.env.with({ HOME: scratch, XDG_RUNTIME_DIR: scratch }));
  }
  if (!isFolder(path.join(folder, 'compiler'))) await showLogs(logs, context);
}

/** Intel's own CI passes no folder on Windows, so we pass one there only if it is not the usual one. */
function folderOptions(folder: string, context: Context): string[] {
  const [usual = ''] = usualRoots(context);
  if (context.platform !== 'win32') return ['--install-dir', folder];
  if (isSamePath(folder, usual)) return [];
  // Unless a second root has its own instance, the installer may ignore it and change the first root.
  const isSecondRoot = isEmptyOrAbsent(folder) && !isEmptyOrAbsent(usual);
  return ['--install-dir', folder, ...(isSecondRoot ? [`--instance=ci-${crypto.randomUUID().slice(0, 8)}`] : [])];
}

async function runStage(command: string[], logs: string, context: Context): Promise<void> {
  const result = await runProcess(command, context, { timeoutMs: TIMEOUT_MS }).catch((error: unknown) => {
    throw error instanceof Failure ? new Failure('installer-failed', `${error.message}\n${ADVICE}`) : error;
  });
  if (result.exitCode === 0) return;
  const errors = (await showLogs(logs, context)).filter((line) => /error|fail|already/i.test(line)).slice(-5);
  const summary = `Intel's installer ${describeEnd(result, TIMEOUT_MS)}. Its logs are above.`;
  throw new Failure('installer-failed', [summary, ...errors, ADVICE].join('\n'));
}

/** Shows the end of each log, and returns those lines. */
async function showLogs(logs: string, { log }: Context): Promise<string[]> {
  const shown: string[] = [];
  for (const name of (await readdir(logs, { recursive: true })).sort()) {
    if (!isFile(path.join(logs, name))) continue;
    const text = await readTextFile(path.join(logs, name)).catch(() => 'This log cannot be read.');
    const lines = splitLines(text.trim()).slice(-LOG_LINES);
    log.info(`The end of the installer's log ${name}:\n${lines.join('\n')}`);
    shown.push(...lines);
  }
  return shown;
}
