const QUOTES = 0x22222222;
const BACKSLASHES = 0x5c5c5c5c;
const LOW_BITS = 0x7f7f7f7f;

/** The high bit of each byte of a word that is zero. */
function zeroBytes(word: number): number {
  return ~(((word & LOW_BITS) + LOW_BITS) | word | LOW_BITS);
}

/**
 * The position after the closing quote of the string at `quote`, or past `limit` when it has none.
 * Most of a capture is strings, often JSON with a `\"` every few bytes, so this looks at four bytes at a time.
 */
export function stringEnd(bytes: DataView, quote: number, limit: number): number {
  let at = quote + 1;
  // Set when the last word ended in a backslash, which escapes the first byte of the next.
  let carry = 0;
  while (at + 4 <= limit) {
    const word = bytes.getInt32(at, true);
    const backslashes = zeroBytes(word ^ BACKSLASHES);
    const escaped = (backslashes << 8) | carry;
    const stops = (zeroBytes(word ^ QUOTES) & ~escaped) | (backslashes & escaped);
    if (stops === 0) {
      at += 4;
      carry = (backslashes >>> 24) & 0x80;
    } else {
      // The first stop is the closing quote, or else the end of a `\\`, after which the escapes must be read anew.
      const first = stops & (~stops + 1);
      at += 4 - (Math.clz32(first) >> 3);
      if ((first & backslashes) === 0) return at;
      carry = 0;
    }
  }
  if (carry !== 0) at++;
  while (at < limit) {
    const byte = bytes.getUint8(at++);
    if (byte === 0x22) return at;
    if (byte === 0x5c) at++;
  }
  return limit + 1;
}
