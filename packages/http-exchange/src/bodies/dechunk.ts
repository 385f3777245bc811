const SIZE_LINE = /^([0-9a-f]{1,12})[ \t]*(?:;.*)?\r?$/i;
const LONGEST_SIZE_LINE = 1024;

export interface Dechunked {
  bytes: Buffer;
  /** Where the trailer section starts, or undefined when the body ends before its last chunk. */
  trailerOffset: number | undefined;
}

/** Undoes chunked transfer coding. Undefined when the bytes do not start with a whole chunk. */
export function dechunk(bytes: Buffer): Dechunked | undefined {
  const chunks: Buffer[] = [];
  let position = 0;
  for (;;) {
    const length = bytes.subarray(position, position + LONGEST_SIZE_LINE).indexOf('\n');
    const digits = length < 0 ? undefined : SIZE_LINE.exec(bytes.toString('latin1', position, position + length))?.[1];
    if (digits === undefined) break;
    const start = position + length + 1;
    const end = start + parseInt(digits, 16);
    if (end === start) return { bytes: Buffer.concat(chunks), trailerOffset: start };
    const lineEnd = bytes[end] === 0x0d ? end + 1 : end;
    const whole = bytes[lineEnd] === 0x0a;
    if (whole || (chunks.length > 0 && end >= bytes.length)) chunks.push(bytes.subarray(start, end));
    if (!whole) break;
    position = lineEnd + 1;
  }
  return chunks.length > 0 ? { bytes: Buffer.concat(chunks), trailerOffset: undefined } : undefined;
}
