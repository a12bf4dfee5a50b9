// The device link turns device code into host objects that register it.
import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import pMap from 'p-map';
import {
  type DeviceFlags,
  formatFlags,
  forTargets,
  GPU_TARGET,
  isGpuTarget,
  PORTABLE_TARGET,
} from '../../compiler/device-flags.js';
import { listSome } from '../../core/wording.js';
import { digest } from '../../system/hashes.js';
import { withLock } from '../../system/lock.js';
import { Store } from '../../system/store/store.js';
import { withJobSlots } from '../jobs.js';
import { type Bundles, bundlesFor, type DeviceObject, objectWith } from '../objects/device-object.js';
import { askIdentity, type DriverPlan } from '../driver/questions.js';
import { record } from '../journal.js';
import { saveFiles } from '../scratch.js';
import { DeviceLinkFailure, mustRunTool, relay, type ToolResult } from '../tool.js';
import { oclocIdentity } from '../cache/identity.js';
import type { Wrapper } from '../wrapper.js';
import { targetsOfBundles } from './link-flags.js';

/** One `icx-cl -fsycl -fsycl-link`. */
interface Run {
  readonly code: readonly Bundles[];
  readonly targets: readonly string[];
}

interface Linked extends ToolResult {
  readonly object: Buffer;
}

interface KeyedRun extends Run {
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
  /** The identity of the steps, by their flags. */
  private readonly identities = new Map<string, Promise<string>>();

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

  /** Returns the targets of this link for which there is `code`. */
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
    const inGroups = (groups: readonly (readonly Bundles[])[]): Promise<Linked[]> => {
      const others = this.targetsOf(code).filter((target) => !isGpuTarget(target));
      const native = groups.map((group) => ({ code: group, targets: this.targetsOf(group).filter(isGpuTarget) }));
      return this.runAll([...native, { code, targets: others }].filter(({ targets }) => targets.length > 0));
    };
    const isSplit = independent && code.length > 1 && this.targetsOf(code).some(isGpuTarget);
    // A failure counts only if the compiler's own way fails too. The first one is reported, since it names the source.
    const results = isSplit
      ? await inGroups(code.map((bundles) => [bundles])).catch((error: unknown) =>
          inGroups([code]).catch(() => Promise.reject(error as Error)),
        )
      : await inGroups([code]);
    // ocloc warns here of a kernel that spills registers.
    for (const result of results) relay(result);
    return results.map(({ object }) => object);
  }

  /** Links and records. `sharing` says why the objects are not independent. */
  async linkObjects(objects: readonly DeviceObject[], sharing: string | undefined): Promise<Buffer[]> {
    const code = objects.map((object) => bundlesFor(object, this.wrapper.settings));
    const linked = await this.link(code, sharing === undefined);
    this.record(sharing);
    return linked;
  }

  /** Runs the portable part of `link`, whether or not the flags ask for it. */
  async linkPortable(code: readonly Bundles[]): Promise<Buffer[]> {
    return (await this.runAll([{ code, targets: [PORTABLE_TARGET] }])).map(({ object }) => object);
  }

  /** Tells the action about this link, and why it took no shortcut. */
  record(fullLinkReason: string | undefined): void {
    const { event, output } = this;
    if (event) record({ event, output, milliseconds: performance.now() - this.started, fullLinkReason }, this.wrapper);
  }

  private async withKeys(runs: readonly Run[]): Promise<KeyedRun[]> {
    const { wrapper } = this;
    const ocloc = runs.some(isNative)
      ? await (this.ocloc ??= oclocIdentity(this.plan.ocloc, this.scratch, wrapper).catch(neverAgain))
      : '';
    return pMap(runs, async (run) => {
      const objects = run.code.flatMap((bundles) => objectFor(run.targets, bundles) ?? []);
      const flags = formatFlags(forTargets(this.flags, run.targets));
      const steps = this.identities.get(flags.join()) ?? askIdentity(flags, wrapper).catch(neverAgain);
      this.identities.set(flags.join(), steps);
      return { ...run, objects, flags, key: digest([await steps, isNative(run) ? ocloc : '', ...flags, ...objects]) };
    });
  }

  private async runAll(runs: readonly Run[]): Promise<Linked[]> {
    if (runs.length === 0) return [];
    const { wrapper, store } = this;
    const keyed = await this.withKeys(runs);
    // With one run more than there are cores, no core idles while a run starts its many tools.
    const concurrency = Math.min(availableParallelism() + 1, runs.length);
    const coresForEach = Math.max(1, Math.floor(availableParallelism() / concurrency));
    let failure: { readonly error: unknown } | undefined;

    // After a failure nothing more starts, but what is running must end before its files are removed.
    const resultOf = async (run: KeyedRun): Promise<Linked[]> => {
      try {
        if (failure) return [];
        return [await this.reuseOrRun(run.key, run.flags, run.objects, coresForEach)];
      } catch (error) {
        if (failure) return [];
        failure = { error };
        if (error instanceof DeviceLinkFailure && isNative(run)) error.message += await this.blame(run);
        return [];
      }
    };
    // Of several links that are the same throughout, one does all the work.
    const all = digest([store.folder, 'all', ...keyed.map(({ key }) => key)]);
    const results = await withLock(all, wrapper, () => pMap(keyed, resultOf, { concurrency }));
    if (failure) throw failure.error;
    return results.flat();
  }

  /** An ocloc that crashes names neither source nor GPU. So each GPU is tried alone. */
  private async blame({ code, targets, key, objects }: KeyedRun): Promise<string> {
    const all = targets.flatMap((target) =>
      target === GPU_TARGET
        ? this.flags.devices.map((gpu) => ({ gpu, targets: [target], devices: [gpu] }))
        : { gpu: target, targets: [target], devices: [] },
    );
    const failing: string[] = [];
    for (const { gpu, devices, targets: alone } of all) {
      const attempt = (): Promise<unknown> =>
        this.reuseOrRun(digest([key, gpu]), formatFlags({ ...forTargets(this.flags, alone), devices }), objects);
      if (all.length === 1 || !(await attempt().catch(() => undefined))) failing.push(gpu);
    }
    const sources = listSome(code.flatMap(({ origin }) => origin ?? [])) || this.output;
    return failing.length === 0 ? '' : ` The native code of ${sources} fails for ${failing.join(', ')}.`;
  }

  private reuseOrRun(key: string, flags: readonly string[], objects: readonly Buffer[], cores = 1): Promise<Linked> {
    const { wrapper } = this;
    this.event ??= 'reused';
    return this.store.getOrCreate(key, wrapper, async () => {
      this.event = 'linked';
      const stem = path.join(this.scratch, key.slice(0, 8));
      const inputs = await saveFiles(stem, '.obj', objects, wrapper.cwd);
      const output = path.relative(wrapper.cwd, `${stem}.obj`);
      const args = ['-nologo', ...flags, '-fsycl', '-fsycl-link', ...inputs, '-o', output];
      const result = await withJobSlots(cores, wrapper, (slots, inner) =>
        mustRunTool(wrapper.settings.driver, [`-fsycl-max-parallel-link-jobs=${slots}`, ...args], inner, {
          syntax: 'msvc',
        }),
      );
      return { ...result, object: await readFile(`${stem}.obj`) };
    });
  }
}

/** If a tool cannot be identified, the link runs under a key that no other link has. */
function neverAgain(): string {
  return crypto.randomUUID();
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
