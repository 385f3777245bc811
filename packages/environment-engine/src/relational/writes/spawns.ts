import { getMember, type JsonObject, valueAt } from '@rea/evidence-core';
import { referring, sameValue } from '../expressions/cells.ts';
import { typeNamed } from '../expressions/context.ts';
import { partsOf } from '../expressions/walk.ts';
import type { Write } from '../model/write-schema.ts';
import { argument, itemRequests } from '../request/request.ts';
import type { Row } from '../state/world.ts';
import { hold } from './hold.ts';
import type { Transaction } from './transaction.ts';

type Spawn = NonNullable<Write['spawns']>[number];

/** Among the recorded values of a write, those of each row that it makes on the side. */
export const SPAWNED = '@spawned';

/** What a copy takes from its original: all but the key, and what each row gets anew or sums up for itself. */
function copiedFields(transaction: Transaction, original: Row): [string, JsonObject[string]][] {
  const { key, defaults, aggregates } = typeNamed(transaction.context(), original.type);
  const isOwn = (field: string): boolean => {
    const rule = getMember(defaults, field);
    return !!rule && partsOf(rule).some(({ kind }) => kind === 'fresh' || kind === 'clock');
  };
  return Object.entries(original.fields).filter(
    ([field]) => field !== key && !isOwn(field) && !getMember(aggregates, field),
  );
}

function spawnRow(
  transaction: Transaction,
  { type, into, fills }: Spawn,
  written: Row,
  given: JsonObject,
  original?: Row,
): void {
  const draft = transaction.draft(type);
  for (const [field, value] of original ? copiedFields(transaction, original) : [])
    draft.set(field, value, original?.unsure?.includes(field));
  for (const [field, rule] of Object.entries(fills)) transaction.assign(draft, field, rule, written);
  for (const [field, value] of Object.entries(given)) draft.set(field, value);
  transaction.assignAll(draft, typeNamed(transaction.context(), type).defaults);
  const spawned = transaction.save(draft);
  const holder = transaction.store.get(written.type, written.key);
  if (into !== undefined && holder) hold(transaction, holder, into, spawned);
}

function spawnCopies(transaction: Transaction, spawn: Spawn, via: string, written: Row): void {
  const context = transaction.context();
  const original = context.scope.findLast(({ type }) => type === written.type);
  if (!typeNamed(context, spawn.type).whole)
    transaction.store = transaction.store.doubting(
      spawn.type,
      `a copy may have more of its own ${spawn.type} than were seen`,
    );
  for (const child of original ? [...referring(context, spawn.type, via, original)] : [])
    spawnRow(transaction, spawn, written, {}, child);
}

function spawnForItems(transaction: Transaction, spawn: Spawn, list: string, written: Row): void {
  const { request } = transaction.context();
  if (!Array.isArray(argument(request, list))) return;
  for (const item of itemRequests(request, list))
    transaction.answering(item, () => spawnRow(transaction, spawn, written, {}));
}

/** Makes the rows that come with a write, although it does not ask for them. */
export function spawnRows(
  transaction: Transaction,
  { spawns = [] }: Write,
  written: Row,
  before: Row | undefined,
  recorded: JsonObject,
): void {
  const isKept = (field: string): boolean =>
    !before || sameValue(getMember(before.fields, field), getMember(written.fields, field));
  for (const [index, spawn] of spawns.entries()) {
    const { if_changed, each, copies } = spawn;
    if (if_changed !== undefined && isKept(if_changed)) continue;
    if (copies !== undefined) spawnCopies(transaction, spawn, copies, written);
    else if (each === undefined)
      spawnRow(transaction, spawn, written, (valueAt(recorded, `/${SPAWNED}/${index}`) ?? {}) as JsonObject);
    else spawnForItems(transaction, spawn, each, written);
  }
}
