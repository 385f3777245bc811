import { ReaError, throwIfCancelled } from '../errors/rea-error.ts';

/** A `ByteSource`, or anything else that can give its bytes in order. */
export interface EncodedInput {
  readonly size: number;
  chunks(): AsyncIterable<Buffer>;
}

export interface TextOptions {
  /** The most that gzip data may decompress to. */
  inflatedBytes?: number;
  signal?: AbortSignal | undefined;
}

/** A file's text as UTF-8, whatever it was saved as. */
export interface TextStream {
  /** Without a byte order mark. Whoever stops early must end the iterator, as `for await` does. */
  chunks: AsyncIterable<Buffer>;
  /** Where the first chunk starts: 3 after a UTF-8 byte order mark, so that offsets are the file's own. */
  offset: number;
  encoding: 'utf-8' | 'utf-16le' | 'utf-16be';
  compressed: boolean;
  /** Opens an error's message, and says what its byte offset counts. */
  subject: string;
}

const HEAD_BYTES = 3;

/** The first bytes of a stream, and the means to read it from any of them. */
interface Peeked {
  head: Buffer;
  from(position: number): AsyncIterable<Buffer>;
}

async function peek(chunks: AsyncIterable<Buffer>, signal: AbortSignal | undefined): Promise<Peeked> {
  const iterator = chunks[Symbol.asyncIterator]();
  let head: Buffer = Buffer.alloc(0);
  while (head.length < HEAD_BYTES) {
    const next = await iterator.next();
    if (next.done) break;
    head = head.length === 0 ? next.value : Buffer.concat([head, next.value]);
  }

  async function* from(position: number): AsyncGenerator<Buffer> {
    try {
      yield head.subarray(position);
      for (let next = await iterator.next(); !next.done; next = await iterator.next()) {
        throwIfCancelled(signal);
        yield next.value;
      }
    } finally {
      await iterator.return?.();
    }
  }

  return { head, from };
}

async function* fromUtf16(chunks: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<Buffer> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  let byte_offset = 0;

  function decode(chunk?: Buffer): Buffer {
    try {
      return Buffer.from(decoder.decode(chunk, { stream: chunk !== undefined }));
    } catch {
      const [cause, reason] = chunk ? ['is not valid UTF-16, after', 'encoding'] : ['ends early, at', 'truncated'];
      const message = `The capture ${cause} byte ${byte_offset}.`;
      throw new ReaError('invalid_request', message, 'Export it again, or save it as UTF-8.', { reason, byte_offset });
    }
  }

  for await (const chunk of chunks) {
    yield decode(chunk);
    byte_offset += chunk.length;
  }
  yield decode();
}

function startsWith({ head }: Peeked, ...mark: number[]): boolean {
  return mark.every((byte, index) => head[index] === byte);
}

/** UTF-16 starts with its mark, or else shows by the zero beside the opening brace. */
function encodingOf(bytes: Peeked): TextStream['encoding'] {
  if (startsWith(bytes, 0xff, 0xfe) || startsWith(bytes, 0x7b, 0)) return 'utf-16le';
  return startsWith(bytes, 0xfe, 0xff) || startsWith(bytes, 0, 0x7b) ? 'utf-16be' : 'utf-8';
}

/** Undoes gzip, a byte order mark and UTF-16, each recognised by its first bytes. */
export async function openText(input: EncodedInput, options: TextOptions = {}): Promise<TextStream> {
  const { inflatedBytes = Infinity, signal } = options;
  let bytes = await peek(input.chunks(), signal);
  const compressed = startsWith(bytes, 0x1f, 0x8b);
  if (compressed) {
    const { gunzip } = await import('./gunzip.ts');
    bytes = await peek(gunzip(bytes.from(0), input.size, inflatedBytes), signal);
  }
  const encoding = encodingOf(bytes);
  if (encoding !== 'utf-8') {
    const subject = 'The capture, once turned into UTF-8,';
    return { chunks: fromUtf16(bytes.from(0), encoding), offset: 0, encoding, compressed, subject };
  }
  const offset = startsWith(bytes, 0xef, 0xbb, 0xbf) ? 3 : 0;
  const subject = compressed ? 'The decompressed capture' : 'The capture';
  return { chunks: bytes.from(offset), offset, encoding, compressed, subject };
}
