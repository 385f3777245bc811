const LONGEST_VARINT = 10;

/** Where the varint at `start` ends, or why it is not one. */
export function varintEnd(bytes: Buffer, start: number, end: number): number | 'truncated' | 'varint-overflow' {
  for (let position = start; position < end; position++) {
    const byte = bytes[position] as number;
    // The tenth byte has room for one bit of a 64-bit value.
    if (position - start === LONGEST_VARINT - 1 && byte > 1) return 'varint-overflow';
    if (byte < 0x80) return position + 1;
  }
  return 'truncated';
}

/** The value of a whole varint. It is rounded above 2^53, which suits tags and lengths. */
export function varintNumber(bytes: Buffer, start: number, end: number): number {
  let value = 0;
  for (let position = end - 1; position >= start; position--)
    value = value * 128 + ((bytes[position] as number) & 0x7f);
  return value;
}

export function varintValue(bytes: Buffer, start: number, end: number): bigint {
  const low = Math.min(end, start + 7);
  const value = BigInt(varintNumber(bytes, start, low));
  return low === end ? value : value | (BigInt(varintNumber(bytes, low, end)) << 49n);
}

export function encodeVarint(value: number): Buffer {
  const bytes: number[] = [];
  let rest = value;
  for (; rest > 0x7f; rest = Math.floor(rest / 128)) bytes.push(0x80 | (rest % 128));
  return Buffer.from([...bytes, rest]);
}
