import { MIB } from '../budgets.ts';
import { nodeCrypto } from '../digest.ts';
import type { ByteSource } from './byte-source.ts';

export interface DigestedSource extends ByteSource {
  /** The SHA-256 of every byte. It reads those that `chunks` has not given. */
  sha256(): Promise<string>;
}

/** Hashes a source as it is streamed, so that a file is neither held whole nor read twice. */
export function digested(source: ByteSource): DigestedSource {
  const hash = nodeCrypto().createHash('sha256');
  let hashed = 0;

  function take(position: number, bytes: Buffer): void {
    if (position !== hashed) return;
    hash.update(bytes);
    hashed += bytes.length;
  }

  return {
    ...source,
    async *chunks() {
      let position = 0;
      for await (const chunk of source.chunks()) {
        take(position, chunk);
        position += chunk.length;
        yield chunk;
      }
    },
    async sha256() {
      while (hashed < source.size) take(hashed, await source.read(hashed, MIB));
      return hash.digest('hex');
    },
  };
}
