import { getMember, isJsonObject, type JsonObject, type JsonValue } from '@rea/evidence-core';
import { sameValue } from '../expressions/cells.ts';
import { type Context, typeNamed, type Value } from '../expressions/context.ts';
import { evaluate } from '../expressions/evaluate.ts';
import { type Input, type NestedWrite, type Write } from '../model/write-schema.ts';
import type { Reference } from '../model/type-schema.ts';
import { argument } from '../request/request.ts';
import { textOf } from '../request/terms.ts';
import type { Row } from '../state/world.ts';
import { type Draft } from './draft.ts';
import { applyInput, memberFor } from './apply-input.ts';
import { isUnfilled, sentRoot, sentValues } from './inputs.ts';
import type { Transaction } from './transaction.ts';

function fillDefaults(transaction: Transaction, draft: Draft): void {
  transaction.assignAll(draft, typeNamed(transaction.context(), draft.type).defaults);
}

function make(transaction: Transaction, { type, by }: Reference, sent: JsonObject): JsonValue {
  const { key, fields } = typeNamed(transaction.context(), type);
  const draft = transaction.draft(type);
  for (const field of fields) {
    const value = Object.hasOwn(sent, field) ? sent[field] : memberFor(sent, type, field);
    if (value !== undefined) draft.set(field, value);
  }
  fillDefaults(transaction, draft);
  return getMember(transaction.save(draft).fields, by ?? key) ?? null;
}

/** An object sent for a reference, which names no row, makes one. Anything else is kept as it was sent. */
function adopt(transaction: Transaction, reference: Reference, sent: JsonValue, isHeld: boolean): JsonValue {
  const context = transaction.context();
  const { type } = reference;
  if (!isJsonObject(sent)) {
    if (typeNamed(context, type).whole && sent && !isHeld)
      context.doubts.push(`it refers to a ${type} that does not exist`);
    return sent;
  }
  context.doubts.push(`it is taken to create the ${type} that it holds`);
  return make(transaction, reference, sent);
}

/** A total that comes beside the rows which it sums would be counted twice. */
function isSummedFromNested(context: Context, type: string, { nested = [] }: Write, field: string): boolean {
  const { aggregates, references } = typeNamed(context, type);
  const { of, type: summed } = getMember(aggregates, field) ?? {};
  const isListed = ({ field: list, root }: NestedWrite): boolean =>
    getMember(references, list)?.type === summed && Array.isArray(argument(context.request, root));
  return (of === 'sum' || of === 'count') && nested.some(isListed);
}

function stamped({ stamps }: Input, value: Value, context: Context): Value {
  if (!stamps || value === undefined) return value;
  const times = Object.entries(stamps).map(([name, like]) => [name, evaluate({ kind: 'clock', like }, context)]);
  const stamp = (item: JsonValue): JsonValue => (isJsonObject(item) ? { ...Object.fromEntries(times), ...item } : item);
  return Array.isArray(value) ? value.map(stamp) : stamp(value);
}

function takeInputs(transaction: Transaction, draft: Draft, write: Write): void {
  const context = transaction.context();
  for (const sent of sentValues(context, draft.type, write, sentRoot(context.request, write))) {
    const { field } = sent.input;

    if ((field === draft.keyField || sent.input.skips_blank) && isUnfilled(sent.value)) continue;
    // Forms send back what the application works out, which must not keep it from doing so again.
    const isWorkedOut =
      Object.hasOwn(typeNamed(context, draft.type).derived, field) || Object.hasOwn(write.sets, field);
    if (isWorkedOut && draft.before && sameValue(sent.value, getMember(draft.fields, field))) continue;
    if (isSummedFromNested(context, draft.type, write, field)) continue;
    const { makes_by } = sent.input;
    const unknown = (reference: Reference, value: JsonValue): JsonValue =>
      makes_by !== undefined && (typeof value === 'string' || isJsonObject(value))
        ? make(transaction, reference, isJsonObject(value) ? value : { [makes_by]: value })
        : adopt(transaction, reference, value, context.world.where(draft.type, field, textOf(value)).length > 0);
    const applied = applyInput(transaction.context(), draft.type, sent, getMember(draft.fields, field), unknown);
    const value = stamped(sent.input, applied, context);
    // A form sends a new `author_id` beside the `author` that it read.
    const isStale =
      !sent.input.mode && draft.assigned.has(field) && sameValue(value, getMember(draft.before?.fields ?? {}, field));
    if (!isStale)
      draft.set(field, value, sent.input.unsure || (sent.input.mode !== undefined && draft.unsure.includes(field)));
  }
}

function resetOmitted(transaction: Transaction, draft: Draft, { resets }: Write): void {
  if (!resets) return;
  const { defaults, fields } = typeNamed(transaction.context(), draft.type);
  const extras = Object.keys(draft.fields).filter((field) => !fields.includes(field));
  for (const field of [...resets, ...extras].filter((name) => !draft.assigned.has(name))) {
    const rule = getMember(defaults, field);
    draft.set(field, rule && evaluate(rule, transaction.context(draft)));
  }
}

/** Writes one row, but for the rows nested in it. `given` holds values that go before the write's own rules. */
export function writeRow(transaction: Transaction, draft: Draft, write: Write, given: JsonObject): Row {
  takeInputs(transaction, draft, write);
  for (const [field, value] of Object.entries(given)) draft.set(field, value);
  transaction.assignAll(draft, draft.before ? write.sets : write.fills);
  if (draft.before) resetOmitted(transaction, draft, write);
  else fillDefaults(transaction, draft);
  return transaction.save(draft);
}
