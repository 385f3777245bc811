import { projectionTest } from '@rea/environment-engine/plans/learning';
import { type Entry, succeeded } from '../timeline/entries.ts';
import type { Timeline } from '../timeline/timeline.ts';
import type { Family } from './families.ts';
import { provenIdentity } from './item-identity.ts';
import { listedIdentity } from './list-identity.ts';
import { type Showing, showingOf } from './source.ts';
import type { Reading } from './sources.ts';

/** What the reads after the initial ones show in their usual representation, in order. It includes tools first read then. */
export function laterShowings(
  { items, lists }: Family,
  { cutoff, sources }: Reading,
  idField: string,
  timeline: Timeline,
): Showing[] {
  if (!cutoff) return [];
  const showings = [...items, ...lists].flatMap((tool) => {
    const kind = items.includes(tool) ? 'item' : 'list';
    const source = sources.find((each) => each.tool === tool);
    const isProjected = projectionTest(
      source?.projectedKeys ?? [],
      source?.usual.flatMap(({ read }) => read.pairs) ?? [],
    );
    const pointerIn = (read: Entry): string | undefined =>
      (kind === 'item' ? provenIdentity([read], idField) : listedIdentity([read.answer.value ?? null], idField))
        ?.pointer;
    return timeline
      .of(tool)
      .filter((read) => succeeded(read) && !timeline.precedes(read, cutoff) && !isProjected(read.pairs))
      .flatMap((read) => {
        const pointer = source?.pointer ?? pointerIn(read);
        return pointer === undefined ? [] : [showingOf(read, kind, pointer, idField)];
      });
  });
  return showings.sort((a, b) => a.read.position - b.read.position);
}
