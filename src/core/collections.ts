/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  return indexBy(items, (item) => [keyOf(item)]);
}

/** Like `groupBy`, for items that have any number of keys. */
export function indexBy<Item, Key>(items: Iterable<Item>, keysOf: (item: Item) => Iterable<Key>): Map<Key, Item[]> {
  const index = new Map<Key, Item[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const group = index.get(key);
      if (group === undefined) index.set(key, [item]);
      else group.push(item);
    }
  }
  return index;
}

/** Returns the `roots` and everything that they lead to. Each item comes once, and the nearest come first. */
export function reachableFrom<Item>(roots: Iterable<Item>, next: (item: Item) => Iterable<Item>): Item[] {
  const reached = new Set(roots);
  // The loop also visits what it adds.
  for (const item of reached) for (const other of next(item)) reached.add(other);
  return [...reached];
}
