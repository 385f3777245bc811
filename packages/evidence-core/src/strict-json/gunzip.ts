import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { MIB } from '../budgets.ts';
import { ReaError, systemCode } from '../errors/rea-error.ts';
import { checkInflation } from './inflation.ts';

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
      checkInflation(size, inflated, limit);
      yield chunk;
    }
  } catch (error) {
    const code = systemCode(error);
    throw code?.startsWith('Z_') ? brokenGzip(code, inflater.bytesWritten) : error;
  }
}
