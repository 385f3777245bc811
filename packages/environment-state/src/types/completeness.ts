import {
  envelopeMembers,
  isMoreName,
  isPagingName,
  isTotalName,
  namedRole,
} from '@rea/environment-engine/plans/learning';
import type { Entry } from '../timeline/entries.ts';
import type { Showing } from './source.ts';

/** The members of a list's envelope that count items, as a number or a string of digits. */
export function itemTotals({ answer }: Entry): { name: string; pointer: string; count: number }[] {
  return envelopeMembers(answer.value)
    .filter(({ name, value }) => isTotalName(name) && typeof value !== 'object' && /^\d+$/.test(String(value)))
    .map(({ name, pointer, value }) => ({ name, pointer, count: Number(value) }));
}

/** Whether nothing in the envelope says that there is more than it lists. */
function showsNoMore({ read, rows = [] }: Showing): boolean {
  const hasMore = envelopeMembers(read.answer.value).some(({ name, value }) => isMoreName(name) && Boolean(value));
  return !hasMore && itemTotals(read).every(({ count }) => count === rows.length);
}

/** A read of everything, in the collection's own order, as far as its query and envelope tell. */
export function isPlainListing(showing: Showing): boolean {
  return showing.kind === 'list' && showing.read.pairs.every(([name]) => isPagingName(name)) && showsNoMore(showing);
}

/** Whether a read shows that its collection holds just `count` entities. */
export function provesSize(showing: Showing, count: number): boolean {
  const { read, kind, rows } = showing;
  const narrows = read.pairs.some(
    ([name, value]) => !isPagingName(name) && (namedRole(name, value) ?? 'search') === 'search',
  );
  if (kind === 'item' || !rows || narrows) return false;
  if (rows.length === count) return showsNoMore(showing);
  return itemTotals(read).some((total) => total.count === count);
}
