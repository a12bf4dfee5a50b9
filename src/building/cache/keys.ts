import type { Context } from '../../core/context.js';
import { digest } from '../../system/hashes.js';
import type { BuildPlan, BuildSystem } from '../build-system.js';

/**
 * How the names of a cache's archives on GitHub start. What an archive holds has exact keys of its own, so these only
 * find the likeliest one. They name no branch, so a pull request finds those of its base.
 */
export interface CacheKeys {
  /** Every job with this compiler shares this prefix. */
  readonly family: string;
  readonly job: string;
}

export function cacheKeys(name: string, system: BuildSystem, plan: BuildPlan, { platform }: Context): CacheKeys {
  const family = `sycl-windows-ci-${name}-2-${platform}-${plan.tools.driver.compiler.version}-`;
  const job = digest([plan.folder.buildDir, ...system.options, ...plan.gpus.map((gpu) => gpu.name)]);
  return { family, job: `${family}${job}-` };
}
