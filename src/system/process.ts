import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { showCommand } from '../core/arguments.js';
import type { Context } from '../core/context.js';
import type { Environment } from '../core/environment.js';
import { Failure, messageOf } from '../core/errors.js';
import { decodeText, splitLines } from '../core/text.js';
import { formatDuration } from '../core/wording.js';
import { describeStatus } from './exit-status.js';
import { planLaunch, type SpawnPlan } from './launch.js';
import { forward, Tail, watchLines } from './output.js';
import { type Child, type ProcessExit, supervise, type WaitOptions } from './supervision.js';

export type ProcessContext = Pick<Context, 'env' | 'platform' | 'workspace' | 'signal' | 'log' | 'report'>;

export interface ProcessOptions extends WaitOptions {
  readonly cwd?: string;
  readonly env?: Environment;
  readonly timeoutMs?: number;
  /** `live` (the default) relays the output, `capture` keeps stdout for the caller, and `quiet` does neither. */
  readonly output?: 'live' | 'capture' | 'quiet';
  readonly onLine?: (line: string) => void;
}

export interface ProcessResult extends ProcessExit {
  /** This is empty unless `output` is `capture`. */
  readonly stdout: string;
  /** The last part of stdout and stderr together. */
  readonly tail: string;
}

/** GitHub stops a hosted job after six hours. */
const DEFAULT_TIMEOUT_MS = 6 * 3_600_000;
const MAX_CAPTURE_BYTES = 256_000_000;
const TAIL_BYTES = 16_384;

/** Runs a child process until it ends. On timeout or cancellation its whole tree is killed, and the result says so. */
export async function runProcess(
  command: readonly string[],
  context: ProcessContext,
  options: ProcessOptions = {},
): Promise<ProcessResult> {
  const { cwd = context.workspace, env = context.env, timeoutMs = DEFAULT_TIMEOUT_MS, output = 'live' } = options;
  const marker = `SYCL_WINDOWS_CI_TREE_${randomUUID().slice(0, 8)}`;
  const launch = planLaunch(command, cwd, { env: env.with({ [marker]: '1' }), platform: context.platform });
  if (context.signal.aborted) return { exitCode: 130, stoppedBy: 'cancellation', stdout: '', tail: '' };

  context.log.debug(`Running ${showCommand(command)}`);
  const child = await start(launch, cwd, context);
  const relay = output === 'live' ? context.log.relay() : undefined;
  const tail = new Tail(TAIL_BYTES);
  const captured = new Tail(MAX_CAPTURE_BYTES);
  if (output === 'capture') child.stdout.on('data', (chunk: Buffer) => captured.add(chunk));
  for (const pipe of [child.stdout, child.stderr]) {
    pipe.on('data', (chunk: Buffer) => tail.add(chunk));
    if (options.onLine) watchLines(pipe, options.onLine);
    if (relay) forward(pipe, relay.stream);
  }

  try {
    const exit = await supervise(child, { ...options, timeoutMs, marker }, context);
    if (captured.overflowed) throw new Failure('tool-failed', `${showCommand(command)} printed too much to read.`);
    return { ...exit, stdout: decodeText(captured.bytes()), tail: tail.bytes().toString() };
  } finally {
    relay?.close();
  }
}

async function start(launch: SpawnPlan, cwd: string, { platform }: ProcessContext): Promise<Child> {
  try {
    const child = spawn(launch.file, launch.args, {
      cwd,
      env: launch.env,
      stdio: ['ignore', 'pipe', 'pipe'],
      detached: platform !== 'win32',
      windowsVerbatimArguments: launch.verbatim,
    });
    await once(child, 'spawn');
    return child;
  } catch (error) {
    throw new Failure('tool-missing', `Cannot run ${launch.file} in ${cwd}: ${messageOf(error)}`);
  }
}

/** Runs a child process that must succeed. */
export async function mustRun(
  command: readonly string[],
  context: ProcessContext,
  options: ProcessOptions = {},
): Promise<ProcessResult> {
  const result = await runProcess(command, context, options);
  if (result.exitCode === 0) return result;
  throw new Failure('tool-failed', describeFailedRun(showCommand(command), result, options.timeoutMs));
}

/** Says how `subject` ended, and quotes the last lines that it printed. */
export function describeFailedRun(subject: string, result: ProcessResult, timeoutMs?: number): string {
  const lastLines = splitLines(result.tail.trim()).slice(-20).join('\n');
  return `${subject} ${describeEnd(result, timeoutMs)}.\n${lastLines}`.trim();
}

/** Completes a sentence whose subject is the command. */
export function describeEnd({ exitCode, stoppedBy }: ProcessExit, timeoutMs = DEFAULT_TIMEOUT_MS): string {
  if (stoppedBy === 'cancellation') return 'was cancelled';
  if (stoppedBy === 'timeout') return `was stopped after ${formatDuration(timeoutMs)}`;
  return `exited with ${describeStatus(exitCode)}`;
}
