import { type Span, unsignedValue, WIRE } from '../wire/field-reader.ts';

/** As proto3 JSON has them: 64-bit integers and numbers that are not finite are strings. */
export type ScalarValue = number | string | boolean;

interface Numeric {
  wireType: number;
  read(bits: bigint): ScalarValue;
}

const scratch = new DataView(new ArrayBuffer(8));

function double(bits: bigint): ScalarValue {
  scratch.setBigUint64(0, bits);
  const value = scratch.getFloat64(0);
  return Number.isFinite(value) ? value : String(value);
}

/** The shortest decimal that gives the same 32 bits back, so that 0.1 does not read 0.10000000149. */
function float(bits: bigint): ScalarValue {
  scratch.setUint32(0, Number(bits));
  const value = scratch.getFloat32(0);
  if (!Number.isFinite(value)) return String(value);
  for (let digits = 1; value !== 0 && digits <= 9; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return short;
  }
  return value;
}

const zigzag = (bits: bigint): bigint => (bits >> 1n) ^ -(bits & 1n);
const int32 = (bits: bigint): number => Number(BigInt.asIntN(32, bits));
const uint32 = (bits: bigint): number => Number(BigInt.asUintN(32, bits));
const int64 = (bits: bigint): string => String(BigInt.asIntN(64, bits));

export const NUMERIC = {
  double: { wireType: WIRE.fixed64, read: double },
  float: { wireType: WIRE.fixed32, read: float },
  int32: { wireType: WIRE.varint, read: int32 },
  int64: { wireType: WIRE.varint, read: int64 },
  uint32: { wireType: WIRE.varint, read: uint32 },
  uint64: { wireType: WIRE.varint, read: String },
  sint32: { wireType: WIRE.varint, read: (bits) => Number(zigzag(BigInt.asUintN(32, bits))) },
  sint64: { wireType: WIRE.varint, read: (bits) => String(zigzag(bits)) },
  fixed32: { wireType: WIRE.fixed32, read: uint32 },
  fixed64: { wireType: WIRE.fixed64, read: String },
  sfixed32: { wireType: WIRE.fixed32, read: int32 },
  sfixed64: { wireType: WIRE.fixed64, read: int64 },
  bool: { wireType: WIRE.varint, read: (bits) => bits !== 0n },
} satisfies Record<string, Numeric>;

export type NumericType = keyof typeof NUMERIC;
export type ScalarType = NumericType | 'string' | 'bytes';

export function readNumeric(bytes: Buffer, type: NumericType, span: Span): ScalarValue {
  const { wireType, read } = NUMERIC[type];
  return read(unsignedValue(bytes, wireType, span));
}
