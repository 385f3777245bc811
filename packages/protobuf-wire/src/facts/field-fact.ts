import type { JsonValue, SensitiveValues } from '@rea/evidence-core';
import { interpret, typeName } from '../schema/interpret.ts';
import type { ScalarValue } from '../schema/scalars.ts';
import type { EnumType, MessageType } from '../schema/types.ts';
import { isNumeric, unsignedValue, WIRE, type WireField } from '../wire/field-reader.ts';
import { fieldCountIn, packedCountIn, textIn } from '../wire/readings.ts';
import type { Candidate, FieldFact } from './schema.ts';
import type { Work } from './work.ts';

// Each is at least what its part of a fact takes as JSON.
const FIELD_BYTES = 256;
const CANDIDATES_BYTES = 224;
const SCHEMA_BYTES = 160;
const PACKED_VALUE_BYTES = 32;
const ESCAPED_BYTE = 6;

const PACKINGS = [
  ['packed-varint', WIRE.varint],
  ['packed-fixed32', WIRE.fixed32],
  ['packed-fixed64', WIRE.fixed64],
] as const;

function addCandidates(fact: FieldFact, bytes: Buffer, field: WireField, work: Work): void {
  work.charge(CANDIDATES_BYTES);
  work.advance(fact.length);
  const candidates: Candidate[] = (fact.candidates = []);
  const text = textIn(bytes, field);
  if (text !== undefined) {
    work.charge(ESCAPED_BYTE * text.length);
    fact.text = text;
    candidates.push({ kind: 'utf8' });
  }
  const fields = fieldCountIn(bytes, field);
  if (fields !== undefined) candidates.push({ kind: 'nested-message', count: fields });
  for (const [kind, wireType] of PACKINGS) {
    const count = packedCountIn(bytes, wireType, field);
    if (count) candidates.push({ kind, count });
  }
}

/** What the wire says of a field, which no schema changes. */
export function wireFact(
  bytes: Buffer,
  field: WireField,
  frame: number,
  parent: FieldFact | undefined,
  work: Work,
): FieldFact {
  work.charge(FIELD_BYTES);
  const fact: FieldFact = {
    field_id: `field-${field.offset}`,
    frame_index: frame,
    parent_field_id: parent?.field_id ?? null,
    number: field.number,
    wire_type: field.wireType,
    offset: field.offset,
    value_offset: field.start,
    length: field.end - field.start,
  };
  if (isNumeric(field.wireType)) fact.unsigned = String(unsignedValue(bytes, field.wireType, field));
  else if (field.wireType === WIRE.delimited) addCandidates(fact, bytes, field, work);
  return fact;
}

/** JSON would print a negative zero as 0. */
const storable = (value: ScalarValue): JsonValue => (Object.is(value, -0) ? '-0' : value);

function aliasesOf(type: EnumType, values: ScalarValue[], work: Work): NonNullable<FieldFact['enum_aliases']> {
  return [...new Set(values as number[])].map((number) => {
    const names = type.names.get(number) ?? [];
    work.charge(names.reduce((bytes, name) => bytes + 8 + ESCAPED_BYTE * name.length, PACKED_VALUE_BYTES));
    return { number, names };
  });
}

/** Adds what the schema says of a field, and gives its type when it is a message to descend into. */
export function annotate(
  fact: FieldFact,
  bytes: Buffer,
  field: WireField,
  owner: MessageType,
  work: Work,
): MessageType | undefined {
  const declared = owner.fields.get(field.number);
  fact.schema_status = declared ? 'interpreted' : 'unknown-field';
  if (!declared) return undefined;
  const { name, type } = declared;
  fact.schema_name = name;
  fact.schema_type = typeName(type);
  work.charge(SCHEMA_BYTES + 2 * (name.length + fact.schema_type.length));
  if (fact.schema_type === 'bytes') work.charge(2 * fact.length);
  if (fact.schema_type === 'string') work.charge(ESCAPED_BYTE * (fact.text?.length ?? 0));

  const reading = interpret(bytes, field, declared, (count) => work.charge(PACKED_VALUE_BYTES * count));
  if ('message' in reading) return reading.message;
  if ('fault' in reading) {
    fact.schema_status = reading.fault.reason === 'wire-type-mismatch' ? 'wire-type-mismatch' : 'invalid-value';
    fact.schema_error = reading.fault;
    return undefined;
  }
  const { value } = reading;
  fact.schema_value = Array.isArray(value) ? value.map(storable) : storable(value);
  if (type.kind === 'enum') fact.enum_aliases = aliasesOf(type.enum, [value].flat(), work);
  return undefined;
}

const VALUE_MEMBERS = ['unsigned', 'text', 'schema_value', 'enum_aliases'] as const;
const NAME_MEMBERS = ['schema_name', 'schema_type'] as const;

function showsDeclaredValue(value: unknown, sensitive: SensitiveValues): boolean {
  if (typeof value !== 'object') return value !== undefined && sensitive.inText(String(value));
  return Object.values(value ?? {}).some((member) => showsDeclaredValue(member, sensitive));
}

/** A decoded number or a schema's name can spell a declared value that the bytes do not. */
export function excludeDeclaredValues(fact: FieldFact, sensitive: SensitiveValues): void {
  if (sensitive.count === 0) return;
  const shows = (member: keyof FieldFact): boolean => showsDeclaredValue(fact[member], sensitive);
  // One reading of a value gives the others away.
  const values = VALUE_MEMBERS.some(shows) ? VALUE_MEMBERS.filter((member) => member in fact) : [];
  const excluded = [...values, ...NAME_MEMBERS.filter(shows)];
  for (const member of excluded) delete fact[member];
  if (excluded.length > 0) fact.excluded = excluded;
}
