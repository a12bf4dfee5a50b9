import { sameNames } from './readers/data-tree.js';

/**
 * Calls `pair` with the index of each name on the left and that of its partner, and then for each name that is only on
 * the right. An index is -1 on the side that lacks the name. Names without an exact partner may differ in letter case,
 * outer spaces or Unicode form, if only one partner fits.
 */
export function pairNames<Pair>(
  left: readonly string[],
  right: readonly string[],
  pair: (name: string, leftIndex: number, rightIndex: number) => Pair,
): Pair[] {
  if (sameNames(left, right)) return left.map((name, at) => pair(name, at, at));
  const free = new Map(right.map((name, index) => [name, index]));
  const exact = left.map((name) => take(free, name));
  const loose = new Map<string, number>();
  for (const [name, index] of free) loose.set(fold(name), loose.has(fold(name)) ? -1 : index);
  const partners = left.map((name, at) => exact[at] ?? take(loose, fold(name)) ?? -1);
  const pairs = left.map((name, at) => pair(name, at, partners[at] ?? -1));
  const taken = new Set(partners);
  for (const [at, name] of right.entries()) if (!taken.has(at)) pairs.push(pair(name, -1, at));
  return pairs;
}

function take(indexes: Map<string, number>, name: string): number | undefined {
  const index = indexes.get(name);
  indexes.delete(name);
  return index;
}

function fold(name: string): string {
  return name.trim().normalize().toLowerCase();
}
