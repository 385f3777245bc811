import type { EntityType, RecordedReason } from '@rea/environment-engine/plans/learning';
import type { Tool } from '@rea/environment-manifest';
import type { JsonValue } from '@rea/evidence-core';
import { type Entry, latestPerLine, succeeded } from '../timeline/entries.ts';
import type { Timeline } from '../timeline/timeline.ts';
import type { Family } from './families.ts';
import { provenIdentity } from './item-identity.ts';
import { listedIdentity, objectsAt } from './list-identity.ts';
import { matchesKey, projectedKeys } from './representations.ts';
import { findsNothing, showingOf, type Source, type ViewKind } from './source.ts';

/** What a family's initial reads show. A list tool with neither a source nor a reason is left to a document. */
export interface Reading {
  /** The write that ends the initial reads. */
  cutoff: Entry | undefined;
  identity: Pick<EntityType, 'id_field' | 'id_basis'> | undefined;
  sources: Source[];
  reasons: Map<Tool, RecordedReason>;
}

export function initialReads(timeline: Timeline, tool: Tool, cutoff: Entry | undefined): Entry[] {
  return timeline.of(tool).filter((read) => succeeded(read) && (!cutoff || timeline.precedes(read, cutoff)));
}

const hasValue = (read: Entry): boolean => read.answer.value !== undefined;
const bodiesOf = (reads: readonly Entry[]): JsonValue[] => [
  ...new Set(reads.flatMap(({ answer }) => [answer.value ?? null])),
];

function sourceOf(
  tool: Tool,
  kind: ViewKind,
  reads: readonly Entry[],
  found: { pointer: string; field: string },
): Source {
  const showings = reads.map((read) => showingOf(read, kind, found.pointer, found.field));
  const keys = projectedKeys(latestPerLine(showings, ({ read }) => read));
  const isProjected = ({ read }: { read: Entry }): boolean => keys.some((key) => matchesKey(read.pairs, key));
  const usual = showings.filter((showing) => !isProjected(showing));
  return { tool, kind, pointer: found.pointer, usual, projected: showings.filter(isProjected), projectedKeys: keys };
}

/** A list that was only ever empty says nothing of its items, so those that it lists later name the field. */
function identityOfEmptyList(
  timeline: Timeline,
  tool: Tool,
  reads: readonly Entry[],
): ReturnType<typeof listedIdentity> {
  const later = listedIdentity(bodiesOf(timeline.of(tool).filter(succeeded)));
  return later && reads.every(({ answer }) => objectsAt(answer.value, later.pointer)?.length === 0) ? later : undefined;
}

export function readingOf({ items, lists }: Family, timeline: Timeline, cutoff: Entry | undefined): Reading {
  const reading: Reading = { cutoff, identity: undefined, sources: [], reasons: new Map() };
  for (const tool of [...items, ...lists]) {
    const kind = items.includes(tool) ? 'item' : 'list';
    const initial = initialReads(timeline, tool, cutoff).filter((read) => kind === 'list' || !findsNothing(read));
    const reads = initial.filter(hasValue);
    const known = reading.identity?.id_field;
    const found =
      kind === 'item'
        ? provenIdentity(reads, known)
        : (listedIdentity(bodiesOf(reads), known) ??
          (known === undefined && reads.length > 0 ? identityOfEmptyList(timeline, tool, reads) : undefined));
    if (found) {
      reading.identity ??= { id_field: found.field, id_basis: kind === 'item' ? 'path-parameter' : 'field-name' };
      reading.sources.push(sourceOf(tool, kind, reads, found));
    }
    if (initial.length === 0) reading.reasons.set(tool, 'no-init-recording');
    else if (!latestPerLine(initial, (read) => read).every(hasValue)) reading.reasons.set(tool, 'body-unusable');
    else if (!found && kind === 'item') reading.reasons.set(tool, 'no-identity');
  }
  return reading;
}
