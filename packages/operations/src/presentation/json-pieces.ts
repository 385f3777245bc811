import { printableJson } from '@rea/evidence-core';

const PIECE_LENGTH = 2 ** 18;

/** Deep enough to reach each record of a capture's Evidence. */
const SPLIT_LEVELS = 3;

function* fragments(value: unknown, levels: number): Generator<string> {
  if (levels === 0 || typeof value !== 'object' || value === null || 'toJSON' in value) {
    yield JSON.stringify(value) ?? 'null';
    return;
  }
  const isArray = Array.isArray(value);
  let separator = '';
  yield isArray ? '[' : '{';
  for (const [name, member] of Object.entries(value)) {
    if (member === undefined && !isArray) continue;
    yield isArray ? separator : `${separator}${JSON.stringify(name)}:`;
    yield* fragments(member, levels - 1);
    separator = ',';
  }
  yield isArray ? ']' : '}';
}

/** One line of JSON that is safe on a terminal, in pieces, so that a large document's text never exists whole. */
export function* jsonPieces(value: object): Generator<string> {
  let piece = '';
  for (const fragment of fragments(value, SPLIT_LEVELS)) {
    piece += fragment;
    if (piece.length < PIECE_LENGTH) continue;
    yield printableJson(piece);
    piece = '';
  }
  yield `${printableJson(piece)}\n`;
}
