// Locks that the system releases when their process ends, so that a killed run leaves none behind.
import { closeSync, constants, mkdirSync, openSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../core/context.js';
import { codeOf } from '../core/errors.js';
import { shortHash } from './hashes.js';

const POLL_MS = 25;
/** This is libuv's UV_FS_O_EXLOCK. On Windows, it keeps every other process from opening the file. */
const EXCLUSIVE = 0x1000_0000;

type Unlock = () => void;

interface LockOptions extends Pick<Context, 'platform'> {
  /** The folder of the lock's file. Only Windows needs one. */
  readonly folder: string;
  readonly signal?: AbortSignal;
  /** This is called once if another process holds the lock. */
  readonly onWait?: () => void;
}

/** Runs `work` while holding the machine-wide lock of this name. */
export async function withLock<T>(name: string, options: LockOptions, work: () => Promise<T>): Promise<T> {
  const { signal, onWait } = options;
  for (let polls = 0; ; polls++) {
    const release = await tryLock(name, options);
    if (release) return work().finally(release);
    if (polls === 0) onWait?.();
    await sleep(POLL_MS, undefined, { signal });
  }
}

/** Returns the function that releases the lock, or undefined if another process holds it. */
export async function tryLock(name: string, { platform, folder }: LockOptions): Promise<Unlock | undefined> {
  return platform === 'win32' ? holdFile(path.join(folder, `${name}.lock`)) : holdSocket(name);
}

/** Lets one process at a time set up `target`, so that no other mistakes an install in progress for a damaged one. */
export function withInstallLock<T>(target: string, context: Context, work: () => Promise<T>): Promise<T> {
  const onWait = (): void => context.log.info(`Waiting for another run that is setting up ${target}.`);
  // Each runner on a machine has its own tool cache, and may spell a path in its own way.
  const machineData = context.env.get('ProgramData');
  const folder = path.join(machineData ? path.join(machineData, 'sycl-windows-ci') : context.toolsDir, 'locks');
  const name = shortHash(context.platform === 'win32' ? target.toLowerCase() : target);
  return withLock(name, { ...context, folder, onWait }, work);
}

function holdFile(file: string): Unlock | undefined {
  mkdirSync(path.dirname(file), { recursive: true });
  try {
    // The file may belong to another account, so it is opened only for reading.
    const descriptor = openSync(file, constants.O_CREAT | constants.O_RDONLY | EXCLUSIVE);
    return () => closeSync(descriptor);
  } catch (error) {
    if (codeOf(error) === 'EBUSY') return undefined;
    throw error;
  }
}

/** Uses an abstract socket as the lock. On a machine that forbids such sockets, the work runs without a lock. */
function holdSocket(name: string): Promise<Unlock | undefined> {
  return new Promise((resolve) => {
    const server = createServer();
    const release = (): void => void server.close();
    server.on('error', (error) => resolve(codeOf(error) === 'EADDRINUSE' ? undefined : release));
    server.listen(`\0sycl-windows-ci-${name}`, () => resolve(release));
  });
}
