import { decodeSegment, type PlanState, rowAt, statePath } from '@rea/environment-engine/plans/learning';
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
  const path = statePath(segments);
  doubts.lastUnmodelled = position;
  for (const held of [...state.collections.keys(), ...state.documents.keys()]) {
    const depth = held === '/' ? 0 : held.split('/').length - 1;
    const isBelow = depth < segments.length && statePath(segments.slice(0, depth)) === held;
    const key = decodeSegment(segments[depth] ?? '');
    if (isBelow && rowAt(state, held, key)) {
      doubts.markEntity(held, key, position);
      ledger.forget(held, key, (pending) => segments.length > depth + 1 || mayOverwrite(write, pending));
    } else if (isBelow || hidden) {
      doubts.markCollection(held, position);
      ledger.forget(held);
    } else if (held === path || held.startsWith(`${path}/`)) {
      doubts.markCollection(held, position);
      if (held === path) ledger.forget(held, '', (pending) => mayOverwrite(write, pending));
    }
  }
}
