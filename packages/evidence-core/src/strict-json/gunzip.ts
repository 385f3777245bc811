import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { LIMITS, mebibytes, MIB } from '../budgets.ts';
import { ReaError, systemCode } from '../errors/rea-error.ts';
import { CAPTURE_LIMIT } from '../files/read-whole.ts';

/** Captures compress 5 to 50 times. Deflate can reach 1,032. */
const LARGEST_RATIO = 500;

function overLimit(limit: number): ReaError {
  const message = `The capture decompresses to more than ${limit} bytes (${mebibytes(limit)}), the most that ${CAPTURE_LIMIT.argument} may hold.`;
  const details = { pointer: `/${CAPTURE_LIMIT.argument}`, limit_bytes: limit };
  return new ReaError('invalid_request', message, CAPTURE_LIMIT.remedy, details);
}

function overRatio(): ReaError {
  const message = `The capture decompresses to more than ${mebibytes(LIMITS.recordBytes)} and more than ${LARGEST_RATIO} times its size.`;
  const action = 'If you trust the file, decompress it with gunzip and read the result.';
  return new ReaError('resource_constraint', message, action, { limit_ratio: LARGEST_RATIO });
}

function brokenGzip(code: string, byte_offset: number): ReaError {
  const [cause, reason] = code === 'Z_BUF_ERROR' ? ['ends early', 'truncated'] : ['is corrupt', 'compression'];
  const message = `The capture's gzip data ${cause}, near byte ${byte_offset}.`;
  return new ReaError('invalid_request', message, 'Copy or download the file again.', { reason, byte_offset });
}

/** Decompresses `size` bytes of gzip data to at most `limit` bytes. */
export async function* gunzip(chunks: AsyncIterable<Buffer>, size: number, limit: number): AsyncGenerator<Buffer> {
  const inflater = createGunzip({ chunkSize: MIB / 4 });
  // A failure on either side also destroys the inflater, and so reaches the loop below.
  pipeline(Readable.from(chunks, { highWaterMark: 1 }), inflater, () => undefined);
  let inflated = 0;
  try {
    for await (const chunk of inflater as AsyncIterable<Buffer>) {
      inflated += chunk.length;
      if (inflated > limit) throw overLimit(limit);
      if (inflated > LIMITS.recordBytes && inflated > size * LARGEST_RATIO) throw overRatio();
      yield chunk;
    }
  } catch (error) {
    const code = systemCode(error);
    throw code?.startsWith('Z_') ? brokenGzip(code, inflater.bytesWritten) : error;
  }
}
