import type { ChildProcessByStdio } from 'node:child_process';
import { addAbortListener, once } from 'node:events';
import { constants } from 'node:os';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../core/context.js';
import { hasGroupMembers, killTree, type ProcessTree } from './process-tree.js';

export type Child = ChildProcessByStdio<null, Readable, Readable>;

/** What to wait for besides the child itself. The deadline applies to these waits too. */
export interface WaitOptions {
  /** Whether to wait for the child's descendants that still hold its output pipes. */
  readonly waitForOrphans?: boolean;
  /**
   * With this, a child that exits with 0 is followed by a wait for all descendants that hold its pipes or, on Linux, stay in its
   * process group. It is called if they do not end with the child.
   */
  readonly onOutlived?: () => void;
  /** This is polled after the child has exited, until it returns false. */
  readonly waitWhile?: () => boolean;
}

export interface ProcessExit {
  /** This is never 0 for a child that was killed. After a signal, it is 128 plus the signal's number. */
  readonly exitCode: number;
  readonly signal?: number;
  readonly stoppedBy?: 'timeout' | 'cancellation';
}

/** Servers that compilers start, such as mspdbsrv, keep the pipes open long after the build. */
const PIPE_GRACE_MS = 2000;
const POLL_MS = 100;
/** A helper such as `tee` ends a moment after the child. */
const POLLS_BEFORE_OUTLIVED = 4;
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Waits until a child has ended and its output is read. */
export async function supervise(
  child: Child,
  { timeoutMs, marker, waitForOrphans, waitWhile, onOutlived }: WaitOptions & { timeoutMs: number; marker: string },
  context: Pick<Context, 'env' | 'platform' | 'signal'>,
): Promise<ProcessExit> {
  const exited = once(child, 'exit');
  const closed = once(child, 'close');
  const stop = new AbortController();
  const deadline = setTimeout(() => stop.abort('timeout'), Math.min(timeoutMs, LONGEST_TIMER_MS));
  const cancellation = addAbortListener(context.signal, () => stop.abort('cancellation'));
  try {
    await Promise.race([waitForOrphans ? closed : exited, once(stop.signal, 'abort')]);
    if (onOutlived && child.exitCode === 0 && child.pid !== undefined) {
      const tree = { pid: child.pid, rootHasExited: true, marker };
      await waitForDescendants(child, tree, closed, onOutlived, { ...context, signal: stop.signal });
    }
    while (!stop.signal.aborted && waitWhile?.()) await sleep(POLL_MS);
    const stoppedBy = stop.signal.reason as ProcessExit['stoppedBy'];
    if (stoppedBy !== undefined && child.pid !== undefined) {
      const rootHasExited = child.exitCode !== null || child.signalCode !== null;
      await killTree({ pid: child.pid, rootHasExited, marker }, context).catch(() => child.kill('SIGKILL'));
    }
    await drain([child.stdout, child.stderr], closed);
    const exitCode = child.exitCode ?? 128 + constants.signals[child.signalCode ?? 'SIGKILL'];
    const signal = child.signalCode === null ? undefined : constants.signals[child.signalCode];
    return { exitCode: stoppedBy ? exitCode || 1 : exitCode, signal, stoppedBy };
  } finally {
    clearTimeout(deadline);
    cancellation[Symbol.dispose]();
  }
}

async function waitForDescendants(
  child: Child,
  tree: ProcessTree,
  closed: Promise<unknown>,
  onOutlived: () => void,
  { platform, signal }: Pick<Context, 'platform' | 'signal'>,
): Promise<void> {
  const pipes = [child.stdout, child.stderr];
  const areOpen = (): boolean => pipes.some((pipe) => !pipe.destroyed);
  const remain = (): boolean => areOpen() || (platform !== 'win32' && hasGroupMembers(tree));
  for (let polls = 0; !signal.aborted && remain();) {
    await Promise.race([sleep(POLL_MS), ...(areOpen() ? [closed] : [])]);
    // A paused pipe stays open because its reader is slow.
    const isPaused = pipes.some((pipe) => pipe.isPaused() && !pipe.destroyed);
    if (!isPaused && remain() && ++polls === POLLS_BEFORE_OUTLIVED) onOutlived();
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
