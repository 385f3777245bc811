import { LIMITS } from '@rea/evidence-core';
import { emptyFile, malformedFlow, oversizedFlow, truncatedFlow } from './faults.ts';
import { BROKEN_PREFIX, type Token, tokenAt } from './token.ts';

/** One top-level tnetstring. `token` is relative to `bytes`, which start at `offset` in the file. */
export interface StoredFlow {
  ordinal: number;
  offset: number;
  bytes: Buffer;
  token: Token;
}

/** Cuts a file into its flows, and gives together those that a chunk completes. Each batch must be used up. */
export async function* splitFlows(
  chunks: AsyncIterable<Buffer>,
  fileSize: number,
): AsyncGenerator<Iterable<StoredFlow>> {
  if (fileSize === 0) throw emptyFile();
  let ordinal = 0;
  let offset = 0;
  let held: Buffer[] = [];
  let missingBytes = 0;

  function* wholeFlows(bytes: Buffer): Generator<StoredFlow> {
    for (let rest = bytes; ; ordinal++) {
      const token = tokenAt(rest, 0);
      if (token === 'broken') throw malformedFlow(ordinal, offset, BROKEN_PREFIX);
      const size = token === 'incomplete' ? rest.length + 1 : token.end + 1;
      if (rest.length > 0 && offset + size > fileSize) throw truncatedFlow(ordinal, offset);
      if (size > LIMITS.recordBytes) throw oversizedFlow(ordinal, offset);
      if (token === 'incomplete' || size > rest.length) {
        [held, missingBytes] = [[rest], size - rest.length];
        return;
      }
      yield { ordinal, offset, bytes: rest.subarray(0, size), token };
      offset += size;
      rest = rest.subarray(size);
    }
  }

  for await (const chunk of chunks) {
    held.push(chunk);
    missingBytes -= chunk.length;
    // Joining only once a flow is whole keeps the cost of a large one linear.
    if (missingBytes <= 0) yield wholeFlows(Buffer.concat(held));
  }
}
