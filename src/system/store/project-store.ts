// The store of one project on this machine, which holds its objects, its device links or its JIT results.
import path from 'node:path';
import type { Context } from '../../core/context.js';
import { messageOf } from '../../core/errors.js';
import { warning } from '../../core/problem.js';
import { digest } from '../hashes.js';
import { withInstallLock } from '../lock.js';
import { Store } from './store.js';
import type { GitHubCache } from './github-cache.js';

const MAX_BYTES = 1_000_000_000;
/** GitHub drops a cache that has not been used for this long. */
const MAX_UNUSED_MS = 7 * 24 * 3_600_000;

/** Two repositories of one name have the same folder on a self-hosted runner. */
export function storeFolder(source: string, { toolsDir, env }: Context): string {
  const repository = ['GITHUB_SERVER_URL', 'GITHUB_REPOSITORY'].map((name) => env.get(name) ?? '');
  return path.join(toolsDir, 'build-cache', digest([...repository, source]).slice(0, 12), 'store');
}

/** Runs `build` with the results of earlier runs at hand, and keeps the new ones, even if it fails. */
export async function withStore<T>(
  folder: string,
  remote: GitHubCache | undefined,
  context: Context,
  build: () => Promise<T>,
): Promise<T> {
  const store = new Store(folder);
  const maintain = (work: () => Promise<void>): Promise<void> =>
    withInstallLock(folder, context, work).catch((error: unknown) => {
      const message = `The cache in ${folder} cannot be used in full, so builds will be slower: ${messageOf(error)}`;
      context.report(warning('cache-unavailable', message));
    });
  if (remote) await maintain(() => remote.restore(store));
  try {
    return await build();
  } finally {
    if (!context.signal.aborted) {
      await maintain(async () => {
        await store.trim(MAX_BYTES, Date.now() - MAX_UNUSED_MS);
        await remote?.save(store);
      });
    }
  }
}
