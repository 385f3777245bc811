import { type BinaryField, type CaptureRecord, type DecodeOptions, sha256 } from '@rea/evidence-core';
import { asObject } from '@rea/evidence-core/internal';
import { bodyOf, encodingOf, type MessagePlace, REQUEST, RESPONSE } from './members.ts';
import type { DeviationLog } from './validation/deviations.ts';

type Purpose = DecodeOptions['purpose'];

const BINARY_OPCODE = 2;

export function bodySidecar(
  pointer: string,
  representation: 'har-base64' | 'har-attached-file',
  content_base64: string,
  bytes: Buffer,
  purpose: Purpose,
): BinaryField {
  const digest = purpose === 'evidence' ? sha256(bytes) : null;
  return { pointer, representation, state: 'retained', content_base64, bytes: bytes.length, sha256: digest };
}

/** Node decodes any text as base64, so only a round trip shows that it was. Line breaks change no byte. */
function base64Sidecar(pointer: string, text: string, purpose: Purpose): BinaryField | undefined {
  const bytes = Buffer.from(text, 'base64');
  const canonical = bytes.toString('base64');
  // Sharing the reported string halves the memory that a body needs.
  if (canonical === text) return bodySidecar(pointer, 'har-base64', text, bytes, purpose);
  if (canonical === text.replace(/\r?\n/g, '')) return bodySidecar(pointer, 'har-base64', canonical, bytes, purpose);
  return undefined;
}

function decodeBody(
  record: CaptureRecord,
  place: MessagePlace,
  pointer: string,
  purpose: Purpose,
  log: DeviationLog,
): void {
  const body = bodyOf(record.reported, place);
  if (encodingOf(body, place) !== 'base64' || typeof body.text !== 'string') return;
  const sidecar = base64Sidecar(place.textPointer, body.text, purpose);
  if (sidecar) record.binary_fields.push(sidecar);
  else record.limitations.push(`The ${place.side} body is declared base64 but is not, so its bytes are unknown.`);
  if (place === RESPONSE && sidecar?.content_base64 !== body.text) {
    log.add(sidecar ? 'wrapped-base64' : 'invalid-base64', pointer + place.textPointer);
  }
}

/** Gives a sidecar to each base64 body and binary WebSocket message of the entry at `pointer`. */
export function decodeBase64Fields(record: CaptureRecord, pointer: string, purpose: Purpose, log: DeviationLog): void {
  decodeBody(record, REQUEST, pointer, purpose, log);
  decodeBody(record, RESPONSE, pointer, purpose, log);
  const messages = asObject(record.reported)._webSocketMessages;
  if (!Array.isArray(messages)) return;
  messages.forEach((message, index) => {
    const { opcode, data } = asObject(message);
    if (opcode !== BINARY_OPCODE || typeof data !== 'string') return;
    const sidecar = base64Sidecar(`/_webSocketMessages/${index}/data`, data, purpose);
    if (sidecar) record.binary_fields.push(sidecar);
  });
}
