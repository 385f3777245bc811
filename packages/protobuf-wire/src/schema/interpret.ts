import type { WireFault } from '../facts/schema.ts';
import { WIRE, type WireField } from '../wire/field-reader.ts';
import { mapPacked, packedCountIn, textIn } from '../wire/readings.ts';
import { NUMERIC, type NumericType, readNumeric, type ScalarValue } from './scalars.ts';
import type { FieldDeclaration, FieldType, MessageType } from './types.ts';

/** One occurrence of a field, read as it is declared. An enum's values are its numbers. */
export type Interpretation = { value: ScalarValue | ScalarValue[] } | { message: MessageType } | { fault: WireFault };

export function typeName(type: FieldType): string {
  if (type.kind === 'scalar') return type.name;
  return type.kind === 'enum' ? type.enum.name : type.message.name;
}

function failed(reason: WireFault['reason'], { offset }: WireField): Interpretation {
  return { fault: { reason, offset } };
}

function interpretNumeric(
  bytes: Buffer,
  field: WireField,
  type: NumericType,
  reservePacked: ((count: number) => void) | undefined,
): Interpretation {
  const { wireType } = NUMERIC[type];
  if (field.wireType === wireType) return { value: readNumeric(bytes, type, field) };
  if (field.wireType !== WIRE.delimited || !reservePacked) return failed('wire-type-mismatch', field);
  const count = packedCountIn(bytes, wireType, field);
  if (count === undefined) return failed('invalid-packed-values', field);
  reservePacked(count);
  return { value: mapPacked(bytes, wireType, field, (item) => readNumeric(bytes, type, item)) };
}

/** `reservePacked` hears how many packed values there are before they are allocated, and may throw. */
export function interpret(
  bytes: Buffer,
  field: WireField,
  { type, repeated }: FieldDeclaration,
  reservePacked: (count: number) => void,
): Interpretation {
  if ('message' in type) {
    const matches = field.wireType === (type.kind === 'group' ? WIRE.group : WIRE.delimited);
    return matches ? { message: type.message } : failed('wire-type-mismatch', field);
  }
  const name = type.kind === 'enum' ? 'int32' : type.name;
  // A parser must take a repeated number packed or not, whichever its declaration prefers.
  if (name !== 'string' && name !== 'bytes') {
    return interpretNumeric(bytes, field, name, repeated ? reservePacked : undefined);
  }
  if (field.wireType !== WIRE.delimited) return failed('wire-type-mismatch', field);
  const value = name === 'bytes' ? bytes.toString('base64', field.start, field.end) : textIn(bytes, field);
  return value === undefined ? failed('invalid-utf8', field) : { value };
}
