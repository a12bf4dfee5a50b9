import type { ChildProcessByStdio } from 'node:child_process';
import { addAbortListener, once } from 'node:events';
import { constants } from 'node:os';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../core/context.js';
import { killTree } from './process-tree.js';

export type Child = ChildProcessByStdio<null, Readable, Readable>;

/** What to wait for besides the child itself. The deadline applies to these waits too. */
export interface WaitOptions {
  /** Whether to wait for the child's descendants that still hold its output pipes. */
  readonly waitForOrphans?: boolean;
  /** This is polled after the child has exited, until it returns false. */
  readonly waitWhile?: () => boolean;
}

export interface ProcessExit {
  /** This is never 0 for a child that was killed. After a signal, it is 128 plus the signal's number. */
  readonly exitCode: number;
  readonly stoppedBy?: 'timeout' | 'cancellation';
}

/** Servers that compilers start, such as mspdbsrv, keep the pipes open long after the build. */
const PIPE_GRACE_MS = 2000;
const POLL_MS = 100;
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Waits until a child has ended and its output is read. */
export async function supervise(
  child: Child,
  { timeoutMs, marker, waitForOrphans, waitWhile }: WaitOptions & { timeoutMs: number; marker: string },
  context: Pick<Context, 'env' | 'platform' | 'signal'>,
): Promise<ProcessExit> {
  const exited = once(child, 'exit');
  const closed = once(child, 'close');
  const stop = new AbortController();
  const deadline = setTimeout(() => stop.abort('timeout'), Math.min(timeoutMs, LONGEST_TIMER_MS));
  const cancellation = addAbortListener(context.signal, () => stop.abort('cancellation'));
  try {
    await Promise.race([waitForOrphans ? closed : exited, once(stop.signal, 'abort')]);
    while (!stop.signal.aborted && waitWhile?.()) await sleep(POLL_MS);
    const stoppedBy = stop.signal.reason as ProcessExit['stoppedBy'];
    if (stoppedBy !== undefined && child.pid !== undefined) {
      const rootHasExited = child.exitCode !== null || child.signalCode !== null;
      await killTree({ pid: child.pid, rootHasExited, marker }, context).catch(() => child.kill('SIGKILL'));
    }
    await drain([child.stdout, child.stderr], closed);
    const exitCode = child.exitCode ?? 128 + constants.signals[child.signalCode ?? 'SIGKILL'];
    return { exitCode: stoppedBy ? exitCode || 1 : exitCode, stoppedBy };
  } finally {
    clearTimeout(deadline);
    cancellation[Symbol.dispose]();
  }
}

/** Reads what is left in the pipes, but does not wait for processes that merely keep them open. */
async function drain(pipes: readonly Readable[], closed: Promise<unknown>): Promise<void> {
  const close = (): void => {
    // A paused pipe still holds output that a slow reader has not taken yet.
    if (!pipes.some((pipe) => pipe.isPaused() && !pipe.destroyed)) for (const pipe of pipes) pipe.destroy();
  };
  // Timers run before reads, so after a long stall the pipes get one more turn.
  const timer = setInterval(() => setImmediate(close), PIPE_GRACE_MS);
  await closed.finally(() => clearInterval(timer));
}
