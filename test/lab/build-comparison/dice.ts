import { digest } from '../../../src/system/hashes.js';

/** Choices that a seed repeats. */
export function diceOf(seed: number) {
  let throws = 0;
  const below = (limit: number) => parseInt(digest([`${seed} ${throws++}`]).slice(0, 8), 16) % limit;
  const shuffled = <T>(items: T[]) =>
    items
      .map((item) => ({ item, rank: below(2 ** 32) }))
      .sort((one, other) => one.rank - other.rank)
      .map(({ item }) => item);
  return { below, shuffled, pick: <T>(items: T[]) => items[below(items.length)] };
}

export type Dice = ReturnType<typeof diceOf>;
