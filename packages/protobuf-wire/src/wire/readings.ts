import { isUtf8 } from 'node:buffer';
import { FieldReader, type Span, WIRE } from './field-reader.ts';
import { varintEnd } from './varint.ts';

// The ways in which the bytes of a length-delimited field can be read. Each is undefined where it does not fit.

export function textIn(bytes: Buffer, { start, end }: Span): string | undefined {
  return isUtf8(bytes.subarray(start, end)) ? bytes.toString('utf8', start, end) : undefined;
}

export function fieldCountIn(bytes: Buffer, span: Span): number | undefined {
  const reader = new FieldReader(bytes, span);
  let count = 0;
  while (reader.next()) count++;
  return reader.fault ? undefined : count;
}

const widthOf = (wireType: number): number => (wireType === WIRE.fixed64 ? 8 : 4);

export function packedCountIn(bytes: Buffer, wireType: number, { start, end }: Span): number | undefined {
  if (wireType !== WIRE.varint) {
    const count = (end - start) / widthOf(wireType);
    return Number.isInteger(count) ? count : undefined;
  }
  let count = 0;
  for (let position = start; position < end; count++) {
    const next = varintEnd(bytes, position, end);
    if (typeof next === 'string') return undefined;
    position = next;
  }
  return count;
}

/** Reads each value of a span that `packedCountIn` has accepted. */
export function mapPacked<Value>(bytes: Buffer, wireType: number, span: Span, read: (item: Span) => Value): Value[] {
  const values: Value[] = [];
  for (let start = span.start, end; start < span.end; start = end) {
    end = wireType === WIRE.varint ? (varintEnd(bytes, start, span.end) as number) : start + widthOf(wireType);
    values.push(read({ start, end }));
  }
  return values;
}
