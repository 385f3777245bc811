import { nth, type Random } from '../random.ts';
import type { Store } from '../store.ts';
import { NAMES, TITLES } from '../subject.ts';

const HOUR_MS = 3_600_000;

/** Five parents with three children each. Titles and amounts are distinct, so that no sort has a tie. */
export function seedRows(store: Store, random: Random): void {
  const names = random.shuffled(NAMES).slice(0, 5);
  const titles = random.shuffled(TITLES).slice(0, 3 * names.length);
  // Multiples of ten, which the amounts that a visit writes are not.
  const amounts = random.shuffled(Array.from({ length: 40 }, (_, index) => 50 + 10 * index));
  const stages = random.shuffled(titles.map((_, index) => nth(store.subject.stages, index)));
  const flags = random.shuffled(titles.map((_, index) => index % 2 === 0));

  for (const title of names) {
    store.nowMs += HOUR_MS;
    store.apply({ verb: 'create', kind: 'parent', values: { title } });
  }
  const parents = random.shuffled(titles.map((_, index) => nth(store.rows.parent, index).id));
  for (const [at, title] of titles.entries()) {
    store.nowMs += HOUR_MS;
    const values = { title, amount: amounts[at], stage: stages[at], flag: flags[at], parent: parents[at] };
    store.apply({ verb: 'create', kind: 'child', values });
  }
}
