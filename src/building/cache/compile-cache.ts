// Runs a build with the compile cache: restores it, keeps it from serving a stale object, and saves it.
import path from 'node:path';
import type { Context } from '../../core/context.js';
import { warning } from '../../core/problem.js';
import { splitLines } from '../../core/text.js';
import { restoreFolder, saveFolder } from '../../system/cache.js';
import { isFile, readTextFile, removeFile, removePath, showPath, writeAtomically } from '../../system/files.js';
import { withInstallLock } from '../../system/lock.js';
import { CCACHE_FILES } from '../../wrapper/compile/ccache.js';
import type { BuildFolder } from '../build-folder.js';
import type { CacheKeys } from './keys.js';
import type { CompileCache } from './ccache-setup.js';
import {
  extendSearch,
  findLostHeader,
  findNewHeader,
  type HeaderSearch,
  includeFolders,
  NO_SEARCH,
} from './header-search.js';
import { compileEdges, recordedHeaders, removeObjects } from '../../ninja/run.js';
import { argumentsOf } from '../../ninja/build-file.js';

const RECORD_FILE = 'headers.json';
/** The cache is emptied if its record has another version. Objects of version 1 may hold wrong native code. */
const RECORD_VERSION = 2;

export interface CacheUse {
  readonly hits: number;
  readonly misses: number;
  /** Compiles that failed, or that ccache cannot keep. */
  readonly uncached: number;
}

/** `build` may run twice. The cache is saved whatever it returns. */
export function withCompileCache<T>(
  cache: CompileCache,
  keys: CacheKeys,
  folder: BuildFolder,
  context: Context,
  build: () => Promise<T>,
): Promise<{ result: T; use: CacheUse }> {
  return withInstallLock(cache.folder, context, async () => {
    const { buildDir } = folder;
    let search = await takeRecord(cache, keys, context);
    const startOver = async (header: string): Promise<void> => {
      const name = showPath(path.resolve(buildDir, header), context);
      context.log.info(
        `${name} was added or removed, which may change what an #include finds. Every source is compiled again.`,
      );
      await Promise.all([empty(cache), removeObjects(buildDir)]);
      search = NO_SEARCH;
    };

    const added = findNewHeader(search, buildDir);
    if (added !== undefined) await startOver(added);
    let result = await whileActive(cache, folder, build);
    // The build may have generated such a header.
    const changed = context.signal.aborted
      ? undefined
      : (findNewHeader(search, buildDir) ?? findLostHeader(search, buildDir));
    if (changed !== undefined) {
      await startOver(changed);
      result = await whileActive(cache, folder, build);
    }

    const { sources, hasErrors, ...use } = readLog((await folder.read(CCACHE_FILES.log)) ?? '');
    if (hasErrors)
      context.report(
        warning(
          'cache-unavailable',
          `The compile cache in ${cache.folder} could not keep every object. Check that its disk has room.`,
        ),
      );
    const extended = use.misses === 0 ? search : await withNewEntries(search, sources, cache, folder, context);
    if (extended !== undefined && !context.signal.aborted) {
      await writeAtomically(
        path.join(cache.folder, RECORD_FILE),
        JSON.stringify({ version: RECORD_VERSION, ...extended }),
      );
      if (use.misses > 0) await saveFolder(cache.folder, keys.job + crypto.randomUUID(), context);
    }
    return { result, use };
  });
}

/** The record is gone until the build has ended, so the entries of a build that was cut short are never used. */
async function takeRecord(cache: CompileCache, keys: CacheKeys, context: Context): Promise<HeaderSearch> {
  const file = path.join(cache.folder, RECORD_FILE);
  // A self-hosted runner still has its own.
  if (!isFile(file)) {
    await empty(cache);
    const restored = await restoreFolder(cache.folder, [keys.job, keys.job, keys.family], context);
    if (restored === undefined) await removeFile(file);
  }
  const stored = await readTextFile(file, Infinity)
    .then((text) => JSON.parse(text) as HeaderSearch & { version: unknown })
    .catch(() => undefined);
  await removeFile(file);
  if (stored?.version === RECORD_VERSION) return stored;
  await empty(cache);
  return NO_SEARCH;
}

function empty({ key }: CompileCache): Promise<void> {
  return removePath(key.cacheDir);
}

async function whileActive<T>({ key }: CompileCache, folder: BuildFolder, build: () => Promise<T>): Promise<T> {
  await Promise.all([folder.write(CCACHE_FILES.log, ''), folder.write(CCACHE_FILES.headers, '')]);
  const keyFile = await folder.write(CCACHE_FILES.key, JSON.stringify(key));
  return build().finally(() => removeFile(keyFile));
}

/** ccache writes `# source`, and then the names of the counters that the command raised. */
function readLog(text: string): CacheUse & { sources: string[]; hasErrors: boolean } {
  const entries = text.split(/^# /m).slice(1).map(splitLines);
  const having = (counter: string): string[][] => entries.filter((lines) => lines.includes(counter));
  const [hits, misses] = [having('direct_cache_hit'), having('cache_miss')];
  return {
    hits: hits.length,
    misses: misses.length,
    uncached: entries.length - hits.length - misses.length,
    sources: misses.map(([source = '']) => source),
    hasErrors: having('internal_error').length > 0,
  };
}

/** Returns undefined if Ninja cannot list their headers. */
async function withNewEntries(
  search: HeaderSearch,
  sources: readonly string[],
  { systemFolders }: CompileCache,
  folder: BuildFolder,
  context: Context,
): Promise<HeaderSearch | undefined> {
  const fromNinja = await recordedHeaders(folder.buildDir, context);
  if (fromNinja === undefined) return undefined;
  const fromWrapper = splitLines((await folder.read(CCACHE_FILES.headers)) ?? '');
  const edges = await compileEdges(folder.buildDir);
  const named = edges.flatMap((edge) => includeFolders(argumentsOf(edge, ['ARGS', 'INCLUDES', 'FLAGS', 'COMMAND'])));
  const added = { files: [...sources, ...fromNinja, ...fromWrapper], folders: [...systemFolders, ...new Set(named)] };
  return extendSearch(search, added, folder.buildDir);
}
