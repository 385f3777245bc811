import { printableJson } from '@rea/evidence-core';
import { jsonFragments } from '@rea/evidence-core/internal';

const PIECE_BYTES = 2 ** 18;

/** Values whose printable JSON is already at hand. */
type Printed = ReadonlyMap<unknown, Uint8Array>;

function joined(fragments: Uint8Array[], reused: Uint8Array | undefined): Uint8Array {
  const size = fragments.reduce((total, { length }) => total + length, 0);
  if (!reused || size > reused.length) return Buffer.concat(fragments, size);
  let filled = 0;
  for (const fragment of fragments) {
    reused.set(fragment, filled);
    filled += fragment.length;
  }
  return reused.subarray(0, size);
}

/**
 * One line of JSON that is safe on a terminal, in pieces, so that a large document's text never exists whole. A caller
 * that is done with each piece before it takes the next may give a buffer to be `reused` for those that fit.
 */
export function* jsonPieces(value: object, printed?: Printed, reused?: Uint8Array): Generator<Uint8Array> {
  const whole = (part: unknown): string | Uint8Array =>
    printed?.get(part) ?? printableJson(JSON.stringify(part) ?? 'null');
  const gathered: Uint8Array[] = [];
  let size = 0;
  for (const fragment of jsonFragments(value, { whole, sortsMembers: false })) {
    gathered.push(typeof fragment === 'string' ? Buffer.from(fragment) : fragment);
    size += fragment.length;
    if (size < PIECE_BYTES) continue;
    yield joined(gathered.splice(0), reused);
    size = 0;
  }
  yield joined([...gathered, Buffer.from('\n')], reused);
}
