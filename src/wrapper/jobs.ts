// One budget for all the tools that the wrappers of a build run at once. A slot is a lock, so a killed process frees it.
import { setTimeout as sleep } from 'node:timers/promises';
import { digest } from '../system/hashes.js';
import { tryLock } from '../system/lock.js';
import type { Wrapper } from './wrapper.js';

/** The action sets this variable for its build. Outside the action, only Ninja's own limit applies. */
export const JOBS_VARIABLE = 'SYCL_WINDOWS_CI_JOBS';
const POLL_MS = 20;

/** Waits for one slot, and takes up to `wanted` if they are free. The tools that `work` runs need no further slots. */
export async function withJobSlots<T>(
  wanted: number,
  wrapper: Wrapper,
  work: (slots: number, wrapper: Wrapper) => Promise<T>,
): Promise<T> {
  const jobs = Number(wrapper.env.get(JOBS_VARIABLE));
  if (!(jobs > 0)) return work(wanted, wrapper);
  const name = digest([wrapper.folder]);
  const unlocks: (() => void)[] = [];
  try {
    for (;;) {
      for (let slot = 0; slot < jobs && unlocks.length < wanted; slot++) {
        const unlock = await tryLock(`${name}-${slot}`, wrapper);
        if (unlock) unlocks.push(unlock);
      }
      if (unlocks.length > 0) break;
      await sleep(POLL_MS);
    }
    return await work(unlocks.length, withoutJobLimit(wrapper));
  } finally {
    for (const unlock of unlocks) unlock();
  }
}

export function withoutJobLimit(wrapper: Wrapper): Wrapper {
  return { ...wrapper, env: wrapper.env.with({ [JOBS_VARIABLE]: undefined }) };
}
