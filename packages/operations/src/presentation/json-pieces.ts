import { printableJson } from '@rea/evidence-core';

const PIECE_BYTES = 2 ** 18;

/** Deep enough to reach each record of a capture's Evidence. */
const SPLIT_LEVELS = 3;

/** Values whose printable JSON is already at hand. */
type Printed = ReadonlyMap<unknown, Uint8Array>;

function* fragments(value: unknown, levels: number, printed: Printed | undefined): Generator<string | Uint8Array> {
  if (levels === 0 || typeof value !== 'object' || value === null || 'toJSON' in value) {
    yield printed?.get(value) ?? printableJson(JSON.stringify(value) ?? 'null');
    return;
  }
  const isArray = Array.isArray(value);
  let separator = '';
  yield isArray ? '[' : '{';
  for (const [name, member] of Object.entries(value)) {
    if (member === undefined && !isArray) continue;
    yield isArray ? separator : `${separator}${printableJson(JSON.stringify(name))}:`;
    yield* fragments(member, levels - 1, printed);
    separator = ',';
  }
  yield isArray ? ']' : '}';
}

/** One line of JSON that is safe on a terminal, in pieces, so that a large document's text never exists whole. */
export function* jsonPieces(value: object, printed?: Printed): Generator<Uint8Array> {
  const gathered: Uint8Array[] = [];
  let size = 0;
  for (const fragment of fragments(value, SPLIT_LEVELS, printed)) {
    gathered.push(typeof fragment === 'string' ? Buffer.from(fragment) : fragment);
    size += fragment.length;
    if (size < PIECE_BYTES) continue;
    yield Buffer.concat(gathered.splice(0));
    size = 0;
  }
  yield Buffer.concat([...gathered, Buffer.from('\n')]);
}
