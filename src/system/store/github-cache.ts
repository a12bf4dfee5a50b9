// Carries a project's store from one runner to the next. The default branch saves all of it, and another branch only what
// that lacks. Every entry has an exact key of its own, so these keys only find the most useful archive.
import { cp, mkdir } from 'node:fs/promises';
import path from 'node:path';
import type { Context } from '../../core/context.js';
import { restoreFolder, saveFolder } from '../cache.js';
import { isFile, movePath, readTextOrEmpty, removePath } from '../files.js';
import { namesIn } from '../folders.js';
import { digest } from '../hashes.js';
import type { Store } from './store.js';

/** These events write to the default branch's cache, even if the job has checked out a pull request. */
const MAY_BUILD_A_FORK = ['pull_request_target', 'workflow_run', 'issue_comment'];

export class GitHubCache {
  private readonly started = Date.now();
  private readonly prefix: string;
  private inWhole = new Set<string>();
  private inAdditions = new Set<string>();

  constructor(
    /** Archives of one kind may serve each other's jobs. */
    kind: string,
    /** These distinguish this job from the repository's other jobs. */
    private readonly job: readonly string[],
    /** The input `save-cache`, which is undefined for `auto`. */
    private readonly saveCache: boolean | undefined,
    private readonly context: Context,
  ) {
    this.prefix = `sycl-windows-ci-4-${context.platform}-${kind}-`;
  }

  async restore(store: Store): Promise<void> {
    // GitHub tries all the keys of one request in this branch first, so a sibling's key needs a request of its own.
    const whole =
      (await this.download(this.keyOf('whole'), store)) ?? (await this.download(`${this.prefix}whole-`, store));
    this.inWhole = new Set(whole);
    this.inAdditions = new Set(await this.download(this.keyOf('added'), store));
  }

  async save(store: Store): Promise<void> {
    const { saveCache, inWhole, inAdditions } = this;
    if (!(saveCache ?? !mayBuildFork(this.context))) return;
    const savesWhole = saveCache ?? (await isDefaultBranch(this.context));
    const entries = store.entries();
    // A self-hosted runner's store also has the entries of other branches.
    const used = entries.filter(({ name, usedAt }) => usedAt >= this.started || inAdditions.has(name));
    const added = used.filter(({ name }) => !inWhole.has(name));
    if (added.every(({ name }) => !savesWhole && inAdditions.has(name))) return;

    await this.withTransferFolder(store, async (folder) => {
      for (const { name } of savesWhole ? entries : added)
        await cp(path.join(store.folder, name), path.join(folder, name), { preserveTimestamps: true });
      await saveFolder(folder, this.keyOf(savesWhole ? 'whole' : 'added') + crypto.randomUUID(), this.context);
    });
  }

  private keyOf(part: 'whole' | 'added'): string {
    return `${this.prefix}${part}-${digest(this.job)}-`;
  }

  /** Adds the newest archive under `prefix` to the store. Returns its entries' names, or undefined if there is none. */
  private download(prefix: string, store: Store): Promise<string[] | undefined> {
    return this.withTransferFolder(store, async (folder) => {
      if ((await restoreFolder(folder, [prefix, prefix], this.context)) === undefined) return undefined;
      await mkdir(store.folder, { recursive: true });
      const names = namesIn(folder);
      for (const name of names) {
        if (!isFile(path.join(store.folder, name)))
          await movePath(path.join(folder, name), path.join(store.folder, name));
      }
      return names;
    });
  }

  /** An archive can be restored only into the folder that it was saved from. */
  private async withTransferFolder<T>(store: Store, work: (folder: string) => Promise<T>): Promise<T> {
    const folder = `${store.folder}-transfer`;
    await removePath(folder);
    await mkdir(folder, { recursive: true });
    return work(folder).finally(() => removePath(folder));
  }
}

export function mayBuildFork({ env }: Context): boolean {
  return MAY_BUILD_A_FORK.includes(env.get('GITHUB_EVENT_NAME') ?? '');
}

/** A scheduled run is always on the default branch, and its event does not name it. */
export async function isDefaultBranch({ env }: Context): Promise<boolean> {
  const text = await readTextOrEmpty(env.get('GITHUB_EVENT_PATH') ?? '');
  const event = JSON.parse(text || '{}') as { repository?: { default_branch?: string } };
  const branch = event.repository?.default_branch;
  return branch === undefined || env.get('GITHUB_REF') === `refs/heads/${branch}`;
}
