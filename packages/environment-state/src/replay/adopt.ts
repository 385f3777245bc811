import {
  changeCollection,
  collectionOf,
  dropRow,
  fieldsFor,
  namedRole,
  pick,
  type PlanState,
  putRow,
  rewritten,
  rowAt,
  rowsIn,
} from '@rea/environment-engine/plans/learning';
import type { Showing } from '../types/source.ts';
import { differingFields } from '../views/difference.ts';
import type { Doubts } from './doubts.ts';

function withEntities(
  before: PlanState,
  type: string,
  { read, collection, rows = [] }: Showing,
  doubts: Doubts,
): PlanState {
  let state = before;
  for (const row of rows) {
    const held = rowAt(state, collection, String(row.id));
    const shown = held ? pick(fieldsFor(held, read.tool?.name ?? ''), Object.keys(row.fields)) : {};
    const changed = pick(row.fields, differingFields(shown, row.fields));
    if (!held) doubts.disordered.add(collection);
    if (Object.keys(changed).length > 0)
      state = putRow(state, { type, collection }, held ? rewritten(held, { ...held.fields, ...changed }) : row);
  }
  return state;
}

function withMembership(before: PlanState, type: string, { read, collection, rows = [] }: Showing): PlanState {
  const place = { type, collection };
  const listed = new Set(rows.map(({ id }) => String(id)));
  const unlisted = rowsIn(before, collection).filter(({ id }) => !listed.has(String(id)));
  const state = unlisted.reduce((next, { id }) => dropRow(next, place, String(id)), before);
  if (read.pairs.some((pair) => namedRole(...pair) === 'sort')) return state;
  const ordered = [...listed].flatMap((key) => rowAt(state, collection, key) ?? []);
  return changeCollection(state, place, ({ whole }) => ({ rows: collectionOf(type, whole, ordered).rows }));
}

/** Makes the copy hold what a read shows, so that one difference is not counted against later writes too. */
export function adopt(
  state: PlanState,
  type: string,
  showing: Showing,
  takesMembership: boolean,
  doubts: Doubts,
): PlanState {
  const adopted = withEntities(state, type, showing, doubts);
  return takesMembership && showing.rows ? withMembership(adopted, type, showing) : adopted;
}
