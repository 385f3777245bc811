import { placesAbove, type PlanState, rowAt, statePath } from '@rea/environment-engine/plans/learning';
import { isJsonObject } from '@rea/evidence-core';
import type { Entry } from '../timeline/entries.ts';
import type { Doubts } from './doubts.ts';
import type { Ledger, Pending } from './ledger.ts';

/** Whether a write at an entity's own path may have undone what an earlier one sent. */
function mayOverwrite({ method, sent: { value } }: Entry, { sentFields }: Pending): boolean {
  return method === 'DELETE' || (isJsonObject(value) && sentFields.some((field) => Object.hasOwn(value, field)));
}

/**
 * A write that no plan modelled makes the entity or collection that it wrote below unknown, so that no read can check
 * the writes before it there. What it wrote at or above is only tainted: their members can still be checked.
 */
export function doubtWrite(write: Entry, state: PlanState, ledger: Ledger, doubts: Doubts): void {
  const { segments, position, hidden } = write;
  doubts.lastUnmodelled = position;
  for (const { collection: above, key, depth } of placesAbove(segments)) {
    if (rowAt(state, above, key)) {
      doubts.markEntity(above, key, position);
      ledger.forget(above, key, (pending) => segments.length > depth + 1 || mayOverwrite(write, pending));
    } else if (state.collections.has(above) || state.documents.has(above)) {
      doubts.markCollection(above, position);
      ledger.forget(above);
    }
  }
  const path = statePath(segments);
  const below = `${path}/`;
  ledger.forget(path, '', (pending) => mayOverwrite(write, pending));
  for (const held of [...state.collections.keys(), ...state.documents.keys()]) {
    if (hidden || held === path || held.startsWith(below)) doubts.markCollection(held, position);
    if (hidden) ledger.forget(held);
  }
}
