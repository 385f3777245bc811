import { childPointer, getMember, isJsonObject, type JsonObject } from '@rea/evidence-core';
import { handleOf, referred } from '../expressions/cells.ts';
import { type Reader, typeNamed, type Value } from '../expressions/context.ts';
import type { EntityType } from '../model/type-schema.ts';
import type { NestedWrite } from '../model/write-schema.ts';
import { argument, itemRequests } from '../request/request.ts';
import { textOf } from '../request/terms.ts';
import type { Row } from '../state/world.ts';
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

/** Makes the rows that a request lists inside a row all of that row's children. Gives the row as it then is. */
export function writeNested(
  transaction: Transaction,
  parent: Row,
  write: NestedWrite,
  isNew: boolean,
  recorded: Value,
): Row {
  const context = transaction.context();
  const { field, root, renews } = write;
  const { references, defaults } = typeNamed(context, parent.type);
  const type = getMember(references, field)?.type ?? '';
  if (!Array.isArray(argument(context.request, root))) return parent;
  const had = referred({ ...context, doubts: [] }, parent, field);
  const children = itemRequests(context.request, root).map((request, index) => {
    const named = textOf(argument(request, childPointer(root, typeNamed(context, type).key)));
    const before = renews ? undefined : had.find(({ key }) => key === named);
    const madeUp = Array.isArray(recorded) ? recorded[index] : undefined;
    const given = { ...backReferences(context, type, parent), ...(isJsonObject(madeUp) && madeUp) };
    const own = before ? write : asNewRow(typeNamed(context, type), write);
    return transaction.answering(request, () => writeRow(transaction, transaction.draft(type, before), own, given));
  });
  for (const child of had) if (!children.some(({ key }) => key === child.key)) transaction.remove(child);
  const draft = transaction.draft(parent.type, transaction.store.get(parent.type, parent.key) ?? parent);
  draft.set(
    field,
    children.map((child) => handleOf(context, parent.type, field, child)),
  );
  // A new row's totals were first worked out without its children.
  if (isNew) transaction.derive(draft, defaults);
  return transaction.save(draft);
}
