import { LIMITS } from '@rea/evidence-core';
import type { WireFault } from '../facts/schema.ts';
import { varintEnd, varintNumber, varintValue } from './varint.ts';

export const WIRE = { varint: 0, fixed64: 1, delimited: 2, group: 3, endGroup: 4, fixed32: 5 } as const;
export const LARGEST_FIELD_NUMBER = 2 ** 29 - 1;

/** A half-open range of bytes. */
export interface Span {
  start: number;
  end: number;
}

/** One occurrence of a field. Its span is the value, without the tag, the length or the end of a group. */
export interface WireField extends Span {
  number: number;
  wireType: number;
  /** Where its tag starts. */
  offset: number;
  /** Where the next field starts. */
  next: number;
}

type Reason = WireFault['reason'];

function readValue(bytes: Buffer, field: WireField, limit: number, depth: number): Reason | undefined {
  switch (field.wireType) {
    case WIRE.varint: {
      const end = varintEnd(bytes, field.start, limit);
      if (typeof end === 'string') return end;
      field.next = field.end = end;
      return undefined;
    }
    case WIRE.fixed64:
    case WIRE.fixed32:
      field.next = field.end = field.start + (field.wireType === WIRE.fixed64 ? 8 : 4);
      return field.end > limit ? 'truncated' : undefined;
    case WIRE.delimited: {
      const start = varintEnd(bytes, field.start, limit);
      if (typeof start === 'string') return start;
      field.next = field.end = start + varintNumber(bytes, field.start, start);
      field.start = start;
      return field.end > limit ? 'length-exceeds-message' : undefined;
    }
    case WIRE.group:
      return readGroup(bytes, field, limit, depth + 1);
    default:
      return field.wireType === WIRE.endGroup ? undefined : 'invalid-wire-type';
  }
}

function readGroup(bytes: Buffer, group: WireField, limit: number, depth: number): Reason | undefined {
  if (depth > LIMITS.nesting) return 'too-deep';
  for (let position = group.start; position < limit;) {
    const member = readField(bytes, position, limit, depth);
    if (typeof member === 'string') return member;
    if (member.wireType === WIRE.endGroup) {
      group.end = member.offset;
      group.next = member.next;
      return member.number === group.number ? undefined : 'unmatched-end-group';
    }
    position = member.next;
  }
  return 'unterminated-group';
}

function readField(bytes: Buffer, offset: number, limit: number, depth: number): WireField | Reason {
  const start = varintEnd(bytes, offset, limit);
  if (typeof start === 'string') return start;
  const tag = varintNumber(bytes, offset, start);
  const number = Math.floor(tag / 8);
  if (number === 0 || number > LARGEST_FIELD_NUMBER) return 'invalid-field-number';
  const field = { number, wireType: tag % 8, offset, start, end: start, next: start };
  return readValue(bytes, field, limit, depth) ?? field;
}

/** Reads the fields of one message in order, and copies nothing. It stops at the first field that is malformed. */
export class FieldReader {
  /** Why reading stopped early, with the offset of that field's tag. */
  fault: WireFault | undefined;
  readonly #bytes: Buffer;
  readonly #end: number;
  #position: number;

  constructor(bytes: Buffer, { start, end }: Span = { start: 0, end: bytes.length }) {
    this.#bytes = bytes;
    this.#position = start;
    this.#end = end;
  }

  next(): WireField | undefined {
    if (this.#position >= this.#end) return undefined;
    const field = readField(this.#bytes, this.#position, this.#end, 0);
    if (typeof field === 'string' || field.wireType === WIRE.endGroup) {
      this.fault = { reason: typeof field === 'string' ? field : 'unmatched-end-group', offset: this.#position };
      return undefined;
    }
    this.#position = field.next;
    return field;
  }
}

export function isNumeric(wireType: number): boolean {
  return wireType !== WIRE.delimited && wireType !== WIRE.group;
}

/** The bits of a varint or a fixed-width value. */
export function unsignedValue(bytes: Buffer, wireType: number, { start, end }: Span): bigint {
  if (wireType === WIRE.varint) return varintValue(bytes, start, end);
  return wireType === WIRE.fixed64 ? bytes.readBigUInt64LE(start) : BigInt(bytes.readUInt32LE(start));
}
