import { reachableFrom } from '../../core/collections.js';
import type { Dependency } from './dependencies.js';
import { isSyclBackend, syclRuntimeVersion } from '../dll-names.js';

/** SYCL runtimes that cannot be in one package. */
export interface RuntimeClash {
  readonly folder: string;
  readonly runtimes: readonly { readonly name: string; readonly neededBy: readonly string[] }[];
}

/**
 * Two releases cannot share a folder, since each loads its adapters from there. The debug and release builds of one
 * release can, unless a process loads both. `others` are the folder's other files.
 */
export function findRuntimeClash(
  folder: string,
  dependencies: readonly Dependency[],
  others: readonly string[],
): RuntimeClash | undefined {
  const neededBy = new Map(dependencies.map(({ binary, neededBy: names }) => [binary.name, [...names]]));
  const staged = [...neededBy.keys()].filter(syclRuntimeVersion);
  const all = [...staged, ...others.filter(syclRuntimeVersion)];
  const loaders = staged.flatMap((runtime) =>
    reachableFrom([runtime], (name) =>
      (neededBy.get(name) ?? []).filter((one) => neededBy.has(one) && !isSyclBackend(one)),
    ),
  );
  const shareProcess = new Set(loaders).size < loaders.length;
  if (staged.length === 0 || (new Set(all.map(syclRuntimeVersion)).size === 1 && !shareProcess)) return undefined;
  return { folder, runtimes: all.map((name) => ({ name, neededBy: neededBy.get(name) ?? [] })) };
}
