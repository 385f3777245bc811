export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

export function append<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

export function unique<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

/** The first item of each key. By default, items are told apart by their JSON. */
export function uniqueBy<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => unknown = (item) => JSON.stringify(item),
): Item[] {
  const seen = new Set<unknown>();
  return [...items].filter((item) => seen.size < seen.add(keyOf(item)).size);
}

/** The item with the highest score, and the first of them on a tie. */
export function best<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let [found, highest] = [undefined as Item | undefined, -Infinity];
  for (const item of items) {
    const scored = score(item);
    if (scored > highest) [found, highest] = [item, scored];
  }
  return found;
}

export function commonest<Item>(items: Iterable<Item>): Item | undefined {
  return best(groupBy(items, (item) => JSON.stringify(item)).values(), (group) => group.length)?.[0];
}

export function share<Item>(items: readonly Item[], holds: (item: Item, index: number) => unknown): number {
  return items.length === 0 ? 0 : items.filter(holds).length / items.length;
}

/** At most `most` items, evenly spaced. This is what keeps the searches' work from growing with the recording. */
export function spread<Item>(items: readonly Item[], most: number): readonly Item[] {
  if (items.length <= most) return items;
  return Array.from({ length: most }, (_, index) => items[Math.floor((index * items.length) / most)] as Item);
}

/** How many of the sorted items are at or before `time`. */
export function countUpTo<Item>(items: readonly Item[], time: number, timeOf: (item: Item) => number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (timeOf(items[middle] as Item) <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function remember<Key, Held>(
  cache: Pick<Map<Key, Held>, 'has' | 'get'> & { set(key: Key, held: Held): unknown },
  key: Key,
  compute: () => Held,
): Held {
  if (!cache.has(key)) cache.set(key, compute());
  return cache.get(key) as Held;
}

/** At most `most` items, as many from each group as its size allows, so that a small group is not passed over. */
export function spreadAcross<Item>(items: readonly Item[], most: number, groupOf: (item: Item) => unknown): Item[] {
  const groups = [...groupBy(items, groupOf).values()].sort((a, b) => a.length - b.length);
  const chosen = new Set<Item>();
  for (const [index, group] of groups.entries()) {
    for (const item of spread(group, Math.ceil((most - chosen.size) / (groups.length - index)))) chosen.add(item);
  }
  return items.filter((item) => chosen.has(item));
}

/** Whether two items of one group differ in some value. */
export function differInGroup<Item>(
  items: Iterable<Item>,
  groupOf: (item: Item) => unknown,
  valueOf: (item: Item) => unknown,
): boolean {
  return [...groupBy(items, groupOf).values()].some((same) => unique(same.map(valueOf)).length > 1);
}
