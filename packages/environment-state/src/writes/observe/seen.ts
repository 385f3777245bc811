import {
  dropRow,
  omit,
  type Place,
  placesAbove,
  type PlanState,
  putDocument,
  putRow,
  rewritten,
  rowAt,
  statePath,
  withValueAt,
} from '@rea/environment-engine/plans/learning';
import { isJsonObject, type JsonObject, type JsonValue, valueAt } from '@rea/evidence-core';
import type { Entry } from '../../timeline/entries.ts';
import type { Showing, ViewKind } from '../../types/source.ts';
import type { Held } from './changed.ts';

/** The state as the recording shows it, call by call. No plan has a part in it. */
export class Seen {
  readonly #seenBy = new Map<string, Set<ViewKind>>();
  readonly #stale = new Set<string>();

  constructor(public state: PlanState) {}

  entity(collection: string, key: string): Held | undefined {
    const row = rowAt(this.state, collection, key);
    const listOnly = Object.values(row?.view_fields ?? {}).flatMap((own) => Object.keys(own));
    return row && this.#held(collection, key, row.fields, listOnly);
  }

  document(path: string, pointer: string): Held | undefined {
    const fields = valueAt(this.state.documents.get(path), pointer);
    return isJsonObject(fields) ? { ...this.#held(path, '', fields, []), seenBy: new Set(['item']) } : undefined;
  }

  #held(collection: string, key: string, fields: JsonObject, listOnly: string[]): Held {
    const name = `${collection} ${key}`;
    return { fields, listOnly, seenBy: this.#seenBy.get(name) ?? new Set(), stale: this.#stale.has(name) };
  }

  /** Takes in a read. The state already holds what an initial read shows. */
  show(type: string, { kind, collection, rows = [] }: Showing, isInitial: boolean): void {
    for (const row of rows) {
      const name = `${collection} ${row.id}`;
      this.#seenBy.set(name, (this.#seenBy.get(name) ?? new Set<ViewKind>()).add(kind));
      this.#stale.delete(name);
      if (isInitial) continue;
      const listOnly = kind === 'list' ? (this.entity(collection, String(row.id))?.listOnly ?? []) : [];
      this.put({ type, collection }, row.id, omit(row.fields, listOnly));
    }
  }

  put(place: Place, id: string | number, fields: JsonObject): void {
    const held = rowAt(this.state, place.collection, String(id)) ?? { id, fields: {}, view_fields: {} };
    if (Object.keys(fields).every((name) => fields[name] === held.fields[name])) return;
    this.state = putRow(this.state, place, rewritten(held, { ...held.fields, ...fields }));
  }

  drop(place: Place, key: string): void {
    this.state = dropRow(this.state, place, key);
  }

  putDocument(path: string, pointer: string, value: JsonValue): void {
    this.state = putDocument(this.state, path, withValueAt(this.state.documents.get(path), pointer, value));
    this.#stale.delete(`${path} `);
  }

  doubt(collection: string, key: string): void {
    this.#stale.add(`${collection} ${key}`);
  }

  /** A write that nothing showed may have changed any entity or document on its path. */
  doubtPath({ segments }: Entry): void {
    for (const { collection, key } of placesAbove(segments)) {
      this.doubt(collection, key);
      this.doubt(collection, '');
    }
    this.doubt(statePath(segments), '');
  }
}
