import type { Context } from '../core/context.js';
import { messageOf } from '../core/errors.js';
import { warning } from '../core/problem.js';
import { escapeGlob } from './globs.js';

type CacheContext = Pick<Context, 'env' | 'report'>;

/** Whether the job has GitHub's cache service. A run in a terminal has none, and relies on `toolsDir` instead. */
export function hasCacheService({ env }: CacheContext): boolean {
  return Boolean(env.get('ACTIONS_CACHE_URL') || env.get('ACTIONS_RESULTS_URL'));
}

/** The exact key comes first. The rest are prefixes, each of which matches its newest entry. */
type Keys = readonly [string, ...string[]];

export function restoreFolder(folder: string, keys: Keys, context: CacheContext): Promise<string | undefined> {
  return restorePaths([escapeGlob(folder)], keys, context);
}

export function saveFolder(folder: string, key: string, context: CacheContext): Promise<void> {
  return savePaths([escapeGlob(folder)], key, context);
}

/**
 * Returns the key that was found. An entry is tied to the exact spelling of its globs.
 * An error is only a warning, and may leave some of the files behind, so the caller must verify them.
 */
export async function restorePaths(
  globs: readonly string[],
  [key, ...fallbackPrefixes]: Keys,
  context: CacheContext,
): Promise<string | undefined> {
  if (!hasCacheService(context)) return undefined;
  try {
    const { restoreCache } = await import('@actions/cache');
    // The library's GNU tar copies 10 kB at a time. With 64 kB, the size of a pipe, it unpacks a quarter faster.
    process.env.TAR_OPTIONS ??= '--blocking-factor=128';
    return await restoreCache([...globs], key, fallbackPrefixes);
  } catch (error) {
    context.report(warning('cache-unavailable', `The cache could not be read, so it is not used: ${messageOf(error)}`));
    return undefined;
  }
}

export async function savePaths(globs: readonly string[], key: string, context: CacheContext): Promise<void> {
  if (!hasCacheService(context)) return;
  try {
    const { saveCache } = await import('@actions/cache');
    await saveCache([...globs], key);
  } catch (error) {
    context.report(warning('cache-unavailable', `The cache could not be saved: ${messageOf(error)}`));
  }
}
