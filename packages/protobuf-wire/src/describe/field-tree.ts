import { LIMITS } from '@rea/evidence-core';
import type { WireFault } from '../facts/schema.ts';
import { NUMERIC, readNumeric } from '../schema/scalars.ts';
import { FieldReader, isNumeric, type Span, unsignedValue, WIRE, type WireField } from '../wire/field-reader.ts';
import { fieldCountIn, mapPacked, packedCountIn, textIn } from '../wire/readings.ts';
import type { Allowance } from './allowance.ts';
import type { FieldNode } from './schema.ts';

type Guess = Pick<FieldNode, 'guess' | 'value' | 'fields'>;

const UNUSUAL_IN_TEXT = /[^\P{Cc}\t\n\r]/u;
/** The tag of field 1 with a length is also a line feed. */
const FIRST_FIELD_TAG = 0x0a;

/** A float of everyday size. The bits of an integer mostly read as a tiny or a huge one. */
function isPlausibleFloat(value: unknown): boolean {
  return typeof value === 'number' && Math.abs(value) > 1e-9 && Math.abs(value) < 1e15;
}

function guessNumber(bits: bigint, wireType: number): Guess {
  const [floating, signed] =
    wireType === WIRE.fixed32 ? (['float', 'sfixed32'] as const) : (['double', 'int64'] as const);
  const value = NUMERIC[floating].read(bits);
  if (wireType !== WIRE.varint && isPlausibleFloat(value)) return { guess: floating, value };
  const integer = NUMERIC[signed].read(bits);
  // The bits of a negative integer of everyday size are never those of a finite float.
  return Number(integer) < 0 && (wireType === WIRE.varint || value === 'NaN')
    ? { guess: 'signed', value: integer }
    : {};
}

function guessDelimited(bytes: Buffer, field: WireField, allowance: Allowance, depth: number): Guess {
  const text = textIn(bytes, field);
  const readable = text !== undefined && !UNUSUAL_IN_TEXT.test(text);
  const mayNest = depth < LIMITS.nesting && (!readable || bytes[field.start] === FIRST_FIELD_TAG);
  if (mayNest && fieldCountIn(bytes, field)) {
    return { guess: 'message', fields: fieldTree(bytes, field, allowance, depth + 1).fields };
  }
  if (readable) return { guess: 'string', value: text };
  // Half of all random bytes parse as varints too, so a long run is left as bytes.
  const count = packedCountIn(bytes, WIRE.varint, field) ?? 0;
  if (count > 0 && count <= 64 && allowance.take(count)) {
    return {
      guess: 'packed',
      value: mapPacked(bytes, WIRE.varint, field, (item) => readNumeric(bytes, 'int64', item)),
    };
  }
  return { guess: 'bytes', value: bytes.toString('base64', field.start, field.end) };
}

export function fieldNode(bytes: Buffer, field: WireField, allowance: Allowance, depth: number): FieldNode {
  const { number, wireType: wire_type, offset } = field;
  if (isNumeric(wire_type)) {
    const bits = unsignedValue(bytes, wire_type, field);
    return { number, wire_type, offset, unsigned: String(bits), ...guessNumber(bits, wire_type) };
  }
  if (wire_type === WIRE.delimited)
    return { number, wire_type, offset, ...guessDelimited(bytes, field, allowance, depth) };
  return { number, wire_type, offset, fields: fieldTree(bytes, field, allowance, depth + 1).fields };
}

/** The fields of a message without a schema, each with the likeliest reading of its value. */
export function fieldTree(
  bytes: Buffer,
  span: Span,
  allowance: Allowance,
  depth = 0,
): { fields: FieldNode[]; fault: WireFault | undefined } {
  const reader = new FieldReader(bytes, span);
  const fields: FieldNode[] = [];
  for (let field; (field = reader.next()) && allowance.take();) fields.push(fieldNode(bytes, field, allowance, depth));
  return { fields, fault: reader.fault };
}
