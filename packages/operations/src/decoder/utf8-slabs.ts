import { MIB } from '@rea/evidence-core';

const SLAB_BYTES = 2 * MIB;
const MOST_BYTES_A_UNIT = 3;

/** Encodes many texts into shared buffers. `Buffer.from` reads each twice, the first time to learn its size. */
export class Utf8Slabs {
  #free = Buffer.alloc(0);

  /** Bytes that are valid until the next call. */
  borrow(text: string): Buffer {
    const most = text.length * MOST_BYTES_A_UNIT;
    if (most > SLAB_BYTES / 4) return Buffer.from(text);
    if (most > this.#free.length) this.#free = Buffer.allocUnsafe(SLAB_BYTES);
    return this.#free.subarray(0, this.#free.write(text));
  }

  /** Bytes that stay valid. */
  keep(text: string): Buffer {
    const bytes = this.borrow(text);
    if (bytes.buffer === this.#free.buffer) this.#free = this.#free.subarray(bytes.length);
    return bytes;
  }
}
