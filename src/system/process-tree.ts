import { execFile } from 'node:child_process';
import { readFileSync, readlinkSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { namesIn, pathsIn } from './folders.js';
import { childEnvironment } from './launch.js';
import { type ProgramContext, systemProgram } from './programs.js';

/** GitHub's runner waits 7.5 s between its first signal and the next. */
const GRACE_MS = 3000;

export interface ProcessTree {
  readonly pid: number;
  readonly rootHasExited: boolean;
  /** The name of an environment variable that the root has, and that all its descendants inherit. */
  readonly marker: string;
}

/** On Windows, this reaches a process only if all its ancestors up to the root are still running. */
export async function killTree(tree: ProcessTree, context: ProgramContext): Promise<void> {
  if (context.platform === 'win32') {
    // Windows soon reuses the id of a process that has ended.
    if (tree.rootHasExited) return;
    const args = ['/F', '/T', '/PID', String(tree.pid)];
    // `runProcess` would refuse to start taskkill once the job is cancelled.
    await promisify(execFile)(systemProgram('taskkill.exe', context), args, { env: childEnvironment(context.env) });
    return;
  }
  // Meson starts each test in its own session, and an orphan has no parent. Both can still be found by the marker.
  const members = (): number[] => [-tree.pid, ...processesWith('environ', `${tree.marker}=`)];
  // SIGTERM comes first, so that Meson and Ninja can finish their logs.
  signalAll(members(), 'SIGTERM');
  const deadline = Date.now() + GRACE_MS;
  while (members().length > 1 && Date.now() < deadline) await sleep(50);
  signalAll(members(), 'SIGKILL');
}

/** The quick question comes first. It also counts zombies, which a container may never reap. It works on Linux only. */
export function hasGroupMembers({ pid, marker }: ProcessTree): boolean {
  return ignoringErrors(() => process.kill(-pid, 0)) === true && processesWith('environ', `${marker}=`).length > 0;
}

/** Returns the processes whose environment or command line contains `text`. It works on Linux only. */
export function processesWith(part: 'environ' | 'cmdline', text: string): number[] {
  return allProcesses().filter((pid) => ignoringErrors(() => readFileSync(`/proc/${pid}/${part}`).includes(text)));
}

/** Whether any process has a file of this name open, in any folder. It works on Linux only. */
export function isHeldOpen(fileName: string): boolean {
  const targetOf = (link: string): string => ignoringErrors(() => readlinkSync(link)) ?? '';
  return allProcesses().some((pid) => pathsIn(`/proc/${pid}/fd`).some((fd) => targetOf(fd).endsWith(`/${fileName}`)));
}

function allProcesses(): number[] {
  return namesIn('/proc').map(Number).filter(Number.isInteger);
}

function signalAll(pids: readonly number[], signal: NodeJS.Signals): void {
  for (const pid of pids) ignoringErrors(() => process.kill(pid, signal));
}

/** A process may end at any moment, or belong to another user. */
function ignoringErrors<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}
