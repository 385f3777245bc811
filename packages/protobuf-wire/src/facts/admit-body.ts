import { type HttpMessage, readBody, storedBytes } from '@rea/http-exchange';
import { declaredFraming, hidesCoding } from '../framing/declarations.ts';
import type { BodyFacts, Framing } from './schema.ts';

export interface Refusal {
  reason: NonNullable<BodyFacts['reason']>;
  explanation: string;
}

export type Admission = {
  /** A fault of the content type that an explicit framing overrides. */
  overridden?: string | undefined;
} & ({ framing: Framing; bytes: Buffer } | { framing: Framing | null; refusal: Refusal });

const CHOOSE_FRAMING = 'Choose a framing to read it all the same';

/** `decodedByProducer`: the format stores content with its HTTP codings undone, whatever the headers say. */
function bytesOf(message: HttpMessage, decodedByProducer: boolean): Buffer | Refusal {
  const { body } = message;
  if (body.state === 'redacted') return { reason: 'excluded', explanation: 'it is excluded' };
  if (body.state !== 'present') return { reason: 'no-body-bytes', explanation: 'the capture does not hold its bytes' };
  if (body.form === 'text') {
    const explanation = 'its producer stored it as text, which is lossy and does not establish its bytes';
    return { reason: 'no-body-bytes', explanation };
  }
  const bytes = storedBytes(body);
  if (bytes.length === 0) return bytes;
  if (!decodedByProducer && hidesCoding(message)) {
    return { reason: 'http-coding-unknown', explanation: 'a header that may name its HTTP coding is excluded' };
  }
  if (body.codings.length === 0) return bytes;
  // Some producers leave the coding on although their format says otherwise.
  const read = decodedByProducer ? readBody(body) : undefined;
  if (read?.state === 'present' && read.bytes.equals(bytes)) return bytes;
  return { reason: 'http-encoded', explanation: 'an HTTP coding is still on its bytes. `rea show` undoes it' };
}

/** Whether a message had a body that the capture left out, as opposed to having none. */
function lostBody(message: HttpMessage): boolean {
  return (
    'status' in message && 'size' in message && message.size !== 0 && message.status !== 204 && message.status !== 304
  );
}

/** Decides whether and how a body is read. Undefined for one that is no concern of protobuf decoding. */
export function admitBody(
  message: HttpMessage,
  explicit: Framing | undefined,
  decodedByProducer: boolean,
): Admission | undefined {
  const { body } = message;
  const { framing: declared, doubt } = declaredFraming(message);
  if (body.state === 'absent' && !(declared && lostBody(message))) return undefined;
  const empty = body.state === 'present' && body.data === '';
  // Such as the body of a GET, which some formats store as empty.
  if (empty && (!(explicit ?? declared) || (doubt && !explicit))) return undefined;

  if (doubt && !explicit && body.state === 'present') {
    return { framing: null, refusal: { ...doubt, explanation: `${doubt.explanation}. ${CHOOSE_FRAMING}` } };
  }
  const framing = explicit ?? declared;
  if (!framing) return undefined;
  const overridden = explicit && doubt?.reason !== 'mime-unknown' ? doubt?.explanation : undefined;
  const bytes = bytesOf(message, decodedByProducer);
  return Buffer.isBuffer(bytes) ? { framing, bytes, overridden } : { framing, refusal: bytes, overridden };
}
