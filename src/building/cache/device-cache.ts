import type { Context } from '../../core/context.js';
import { messageOf } from '../../core/errors.js';
import { warning } from '../../core/problem.js';
import { restoreFolder, saveFolder } from '../../system/cache.js';
import { digest } from '../../system/hashes.js';
import { Store } from '../../wrapper/cache/store.js';
import type { BuildPlan, BuildSystem } from '../build-system.js';
import { cacheKeys } from './keys.js';

const MAX_BYTES = 1_000_000_000;

/** Runs `work` with the results of earlier runs' device links at hand, and keeps the new ones, even if it fails. */
export async function withDeviceCache<T>(
  system: BuildSystem,
  plan: BuildPlan,
  context: Context,
  work: () => Promise<T>,
): Promise<T> {
  const store = new Store(plan.settings.store);
  const { family, job } = cacheKeys('device-code', system, plan, context);
  await restoreFolder(store.folder, [job, job, family], context);
  const before = digest(await store.names());
  try {
    return await work();
  } finally {
    await store.trim(MAX_BYTES).catch((error: unknown) => {
      context.report(
        warning('cache-unavailable', `${store.folder} could not be cut down to its limit: ${messageOf(error)}`),
      );
    });
    const after = digest(await store.names());
    if (after !== before && !context.signal.aborted) await saveFolder(store.folder, job + after, context);
  }
}
