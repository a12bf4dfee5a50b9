// The device link: from device code to host objects that register it.
import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import pMap from 'p-map';
import { listSome } from '../../core/wording.js';
import { digest } from '../../system/hashes.js';
import { withLock } from '../../system/lock.js';
import {
  type DeviceFlags,
  formatFlags,
  GPU_TARGET,
  isGpuTarget,
  PORTABLE_TARGET,
  targetsOfBundles,
} from '../device-flags.js';
import { type Bundles, objectWith } from '../objects/device-object.js';
import type { DriverPlan } from '../driver/questions.js';
import { record } from '../journal.js';
import { saveFiles } from '../scratch.js';
import { keep, Store } from '../cache/store.js';
import { DeviceLinkFailure, mustRunTool } from '../tool.js';
import { compilerIdentity, oclocIdentity } from '../cache/toolchain-identity.js';
import type { Wrapper } from '../wrapper.js';

/** One `icx-cl -fsycl -fsycl-link`. */
interface Run {
  readonly code: readonly Bundles[];
  readonly targets: readonly string[];
}

interface KeyedRun {
  readonly run: Run;
  readonly objects: readonly Buffer[];
  readonly flags: readonly string[];
  readonly key: string;
}

/** Makes the registering objects of one program or library, and keeps each for later builds. */
export class DeviceLink {
  private readonly started = performance.now();
  private readonly store: Store;
  private event: 'linked' | 'reused' | undefined;
  private ocloc: Promise<string> | undefined;
  /** By key. */
  private readonly headStarts = new Map<string, Promise<unknown>>();

  constructor(
    private readonly output: string,
    readonly flags: DeviceFlags,
    readonly plan: DriverPlan,
    readonly scratch: string,
    private readonly wrapper: Wrapper,
  ) {
    this.store = new Store(wrapper.settings.store);
  }

  linksBundle(bundle: string): boolean {
    return isBundleFor(this.flags.targets, bundle);
  }

  /** The targets of this link that `code` has something for. */
  private targetsOf(code: readonly Bundles[]): string[] {
    const present = targetsOfBundles(
      code.flatMap((bundles) => [...bundles.keys()]),
      this.flags.targets,
    );
    return this.flags.targets.filter((target) => present.includes(target));
  }

  /**
   * Native code is slow to make. So if the sources are `independent`, each gets a run of its own, whose result outlives
   * a change to the others. ocloc's own cache is no substitute: on a hit, release 22.43 puts SPIR-V in place of native code.
   */
  async link(code: readonly Bundles[], independent: boolean): Promise<Buffer[]> {
    const groups = independent ? code.map((bundles) => [bundles]) : [code];
    const others = this.targetsOf(code).filter((target) => !isGpuTarget(target));
    return this.runAll([...this.nativeRuns(groups), ...(others.length > 0 ? [{ code, targets: others }] : [])]);
  }

  /**
   * Starts native code of `independent` sources on the cores that `linkPortable` leaves idle. It may prove unwanted, so a
   * failure is silent, and `link` repeats it.
   */
  async startAhead(independent: readonly Bundles[]): Promise<void> {
    const { wrapper, store, headStarts } = this;
    for (const { key, flags, objects } of await this.withKeys(this.nativeRuns(independent.map((it) => [it])))) {
      if (headStarts.size >= availableParallelism() - 1) return;
      if (headStarts.has(key) || store.has(`${key}.obj`)) continue;
      const run = (): Promise<Buffer> => this.reuseOrRun(key, flags, objects, { isSilent: true });
      headStarts.set(
        key,
        withLock(digest([store.folder, key]), wrapper, run).catch(() => undefined),
      );
    }
  }

  /** What was started ahead must end before its files are removed. */
  async settle(): Promise<void> {
    await Promise.all(this.headStarts.values());
  }

  /** The portable part of `link`, whether or not the flags ask for it. */
  linkPortable(code: readonly Bundles[]): Promise<Buffer[]> {
    return this.runAll([{ code, targets: [PORTABLE_TARGET] }]);
  }

  /** Tells the action of this link. `whole` is why it took no shortcut. */
  record(whole: string | undefined): void {
    const { event, output } = this;
    if (event) record({ event, output, milliseconds: performance.now() - this.started, whole }, this.wrapper);
  }

  private nativeRuns(groups: readonly (readonly Bundles[])[]): Run[] {
    return groups.map((code) => ({ code, targets: this.targetsOf(code).filter(isGpuTarget) })).filter(isNative);
  }

  private async withKeys(runs: readonly Run[]): Promise<KeyedRun[]> {
    const { wrapper } = this;
    const compiler = [compilerIdentity(wrapper.settings.driver, wrapper.env), this.plan.compiler];
    const ocloc = runs.some(isNative)
      ? await (this.ocloc ??= oclocIdentity(this.plan.ocloc, this.scratch, wrapper))
      : '';
    return runs.map((run) => {
      const objects = run.code.flatMap((bundles) => objectFor(run.targets, bundles) ?? []);
      const flags = formatFlags({ ...this.flags, targets: run.targets });
      return { run, objects, flags, key: digest([...compiler, isNative(run) ? ocloc : '', ...flags, ...objects]) };
    });
  }

  private async runAll(runs: readonly Run[]): Promise<Buffer[]> {
    if (runs.length === 0) return [];
    const { wrapper, store } = this;
    const keyed = await this.withKeys(runs);
    // One more than there are cores, so that none idles while a run starts its many tools, or under the last run.
    const concurrency = Math.min(availableParallelism() + 1, runs.length);
    const jobs = `-fsycl-max-parallel-link-jobs=${Math.max(1, Math.floor(availableParallelism() / concurrency))}`;
    let failure: { readonly error: unknown } | undefined;

    // After a failure nothing more starts, but what is running must end before its files are removed.
    const resultOf = async ({ run, objects, flags, key }: KeyedRun): Promise<Buffer[]> => {
      try {
        await this.headStarts.get(key);
        if (failure) return [];
        return [
          await withLock(digest([store.folder, key]), wrapper, () => this.reuseOrRun(key, [jobs, ...flags], objects)),
        ];
      } catch (error) {
        if (failure) return [];
        failure = { error };
        if (error instanceof DeviceLinkFailure && isNative(run)) error.message += await this.blame(run, key, objects);
        return [];
      }
    };
    // This lock is for links that are the same throughout; the one above is for those that share some sources.
    const all = digest([store.folder, 'all', ...keyed.map(({ key }) => key)]);
    const results = await withLock(all, wrapper, () => pMap(keyed, resultOf, { concurrency }));
    if (failure) throw failure.error;
    return results.flat();
  }

  /** An ocloc that crashes names neither source nor GPU. So each GPU is tried alone. */
  private async blame({ code, targets }: Run, key: string, objects: readonly Buffer[]): Promise<string> {
    const all = targets.flatMap((target) =>
      target === GPU_TARGET
        ? this.flags.devices.map((gpu) => ({ gpu, targets: [target], devices: [gpu] }))
        : { gpu: target, targets: [target], devices: [] },
    );
    const failing: string[] = [];
    for (const { gpu, ...alone } of all) {
      const attempt = (): Promise<unknown> =>
        this.reuseOrRun(digest([key, gpu]), formatFlags({ ...this.flags, ...alone }), objects);
      if (all.length === 1 || !(await attempt().catch(() => undefined))) failing.push(gpu);
    }
    const sources = listSome(code.flatMap(({ origin }) => origin ?? [])) || this.output;
    return failing.length === 0 ? '' : ` The native code of ${sources} fails for ${failing.join(', ')}.`;
  }

  private async reuseOrRun(
    key: string,
    flags: readonly string[],
    objects: readonly Buffer[],
    { isSilent = false } = {},
  ): Promise<Buffer> {
    const { wrapper, store } = this;
    const kept = await store.read(`${key}.obj`);
    this.event = kept ? (this.event ?? 'reused') : 'linked';
    if (kept) return kept;

    const stem = path.join(this.scratch, key.slice(0, 8));
    const inputs = await saveFiles(stem, '.obj', objects, wrapper.cwd);
    const args = [
      '-nologo',
      ...flags,
      '-fsycl',
      '-fsycl-link',
      ...inputs,
      '-o',
      path.relative(wrapper.cwd, `${stem}.obj`),
    ];
    await mustRunTool(wrapper.settings.driver, args, wrapper, { syntax: 'msvc', isSilent });
    const result = await readFile(`${stem}.obj`);
    await keep(`${key}.obj`, result, wrapper);
    return result;
  }
}

function isNative({ targets }: Run): boolean {
  return targets.some(isGpuTarget);
}

function objectFor(targets: readonly string[], bundles: Bundles): Buffer | undefined {
  const wanted = new Map([...bundles].filter(([bundle]) => isBundleFor(targets, bundle)));
  return wanted.size === 0 ? undefined : objectWith(wanted);
}

function isBundleFor(targets: readonly string[], bundle: string): boolean {
  return targetsOfBundles([bundle], targets).some((target) => targets.includes(target));
}
