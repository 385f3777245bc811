import { type ByteSource, MIB } from '@rea/evidence-core';

export type ReadAt = ByteSource['read'];

/** Serves neighbouring small reads from one large one. A read elsewhere in the file costs only its own bytes. */
export function readingAhead(source: ByteSource): ReadAt {
  let start = 0;
  let held: Buffer = Buffer.alloc(0);
  return async (position, length) => {
    const end = start + held.length;
    if (position >= start && position + length <= end)
      return held.subarray(position - start, position - start + length);
    if (position < start || position > end + MIB || length > MIB) return source.read(position, length);
    const bytes = await source.read(position, MIB);
    [start, held] = [position, bytes];
    return bytes.subarray(0, length);
  };
}
