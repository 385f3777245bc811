import { getMember } from '@rea/evidence-core';
import { handleOf } from '../expressions/cells.ts';
import { typeNamed } from '../expressions/context.ts';
import type { Row } from '../state/world.ts';
import { applyInput } from './apply-input.ts';
import type { Transaction } from './transaction.ts';

/** Makes a reference of one row lead to another: as well, where it is a list. */
export function hold(transaction: Transaction, holder: Row, field: string, row: Row): void {
  const context = transaction.context();
  const draft = transaction.draft(holder.type, holder);
  const handle = handleOf(context, holder.type, field, row);
  const isList = getMember(typeNamed(context, holder.type).references, field)?.many;
  const held = isList
    ? applyInput(
        context,
        holder.type,
        { input: { field, mode: 'add' }, value: handle },
        getMember(holder.fields, field),
      )
    : handle;
  draft.set(field, held, isList && holder.unsure?.includes(field));
  transaction.save(draft);
}
