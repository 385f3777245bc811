import { childPointer, getMember, isJsonObject, type JsonObject, type JsonValue } from '@rea/evidence-core';
import { handleOf, referred } from '../expressions/cells.ts';
import { type Reader, typeNamed, type Value } from '../expressions/context.ts';
import type { EntityType } from '../model/type-schema.ts';
import type { NestedWrite } from '../model/write-schema.ts';
import { argument, itemRequests } from '../request/request.ts';
import { textOf } from '../request/terms.ts';
import type { Row } from '../state/world.ts';
import { resolveHandle } from './apply-input.ts';
import { writeRow } from './row.ts';
import type { Transaction } from './transaction.ts';

/** The references by which a row of `type` names its parent, each with the value that names this one. */
function backReferences(reader: Reader, type: string, parent: Row): JsonObject {
  const fields = Object.entries(typeNamed(reader, type).references).flatMap(([field, reference]) =>
    reference.type === parent.type && !reference.many ? [field] : [],
  );
  return Object.fromEntries(fields.map((field) => [field, handleOf(reader, type, field, parent)]));
}

/** An item that is made anew cannot choose what the application generates or works out. */
function asNewRow({ key, derived }: EntityType, write: NestedWrite): NestedWrite {
  const withheld = [key, ...Object.keys(derived)].map((field) => [childPointer('', field), null]);
  return { ...write, inputs: { ...write.inputs, ...Object.fromEntries(withheld) } };
}

/** The row at the other end that an item names, as the rows of a join table hold it. */
function endOf(reader: Reader, type: string, ends: string, item: Value): JsonValue {
  const sent = (isJsonObject(item) ? (getMember(item, ends) ?? item) : item) ?? null;
  const reference = getMember(typeNamed(reader, type).references, ends);
  const handle = reference && resolveHandle(reader, reference, sent);
  if (reference && handle === undefined)
    reader.doubts.push(`it refers to a ${reference.type} that the twin does not hold`);
  return handle ?? sent;
}

/** Makes the rows that a request lists inside a row all of that row's children. Gives the row as it then is. */
export function writeNested(
  transaction: Transaction,
  parent: Row,
  write: NestedWrite,
  isNew: boolean,
  recorded: Value,
): Row {
  const context = transaction.context();
  const { field, root, renews, ends, mode } = write;
  const { references, defaults } = typeNamed(context, parent.type);
  const type = getMember(references, field)?.type ?? '';
  if (!Array.isArray(argument(context.request, root))) return parent;
  const had = referred({ ...context, doubts: [] }, parent, field);
  const items = itemRequests(context.request, root).map((request) => {
    const name =
      ends === undefined
        ? argument(request, childPointer(root, typeNamed(context, type).key))
        : endOf(context, type, ends, argument(request, root));
    const isNamed = (row: Row): boolean =>
      textOf(ends === undefined ? row.key : getMember(row.fields, ends)) === textOf(name);
    return {
      request,
      before: renews ? undefined : had.find(isNamed),
      end: ends !== undefined && { [ends]: name ?? null },
    };
  });
  const isKept = (row: Row): boolean =>
    mode === 'add' || items.some(({ before }) => before === row) !== (mode === 'remove');
  const kept = had.filter(isKept);
  // A join table's row may go by its two ids, so the old one must make way first.
  if (ends !== undefined) for (const child of had) if (!kept.includes(child)) transaction.remove(child);
  const written = (mode === 'remove' ? [] : items).map(({ request, before, end }, index) => {
    const madeUp = Array.isArray(recorded) ? recorded[index] : undefined;
    const given = { ...backReferences(context, type, parent), ...end, ...(isJsonObject(madeUp) && madeUp) };
    const own = before ? write : asNewRow(typeNamed(context, type), write);
    return transaction.answering(request, () => writeRow(transaction, transaction.draft(type, before), own, given));
  });
  if (ends === undefined)
    for (const child of had) if (!written.some(({ key }) => key === child.key)) transaction.remove(child);
  const children = ends === undefined ? written : [...kept, ...written];
  const draft = transaction.draft(parent.type, transaction.store.get(parent.type, parent.key) ?? parent);
  const handles = children.map((child) => handleOf(context, parent.type, field, child));
  draft.set(field, ends === undefined ? handles : [...new Set(handles)]);
  // A new row's totals were first worked out without its children.
  if (isNew) transaction.derive(draft, defaults);
  return transaction.save(draft);
}
