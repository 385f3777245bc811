import type { JsonObject } from '@rea/evidence-core';
import type { Entry } from '../../timeline/entries.ts';
import type { Showing, ViewKind } from '../../types/source.ts';
import type { Sample } from '../sample.ts';

/** A call, and what surrounds it. */
export interface Scene extends Pick<Sample, 'call' | 'type' | 'collection' | 'idField' | 'state' | 'path'> {
  /** The reads of its collection before the next write. */
  following: Showing[];
}

/** The first read of each kind that shows an entity, in order. */
export function readsShowing({ following }: Scene, key: string): { kind: ViewKind; read: Entry; fields: JsonObject }[] {
  const found = new Map<ViewKind, { kind: ViewKind; read: Entry; fields: JsonObject }>();
  for (const { kind, read, rows } of following) {
    const row = found.has(kind) ? undefined : rows?.find(({ id }) => String(id) === key);
    if (row) found.set(kind, { kind, read, fields: row.fields });
  }
  return [...found.values()];
}
