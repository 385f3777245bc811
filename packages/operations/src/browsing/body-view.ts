import { isUtf8 } from 'node:buffer';
import { type Body, charsetOf, type Missing, readBody } from '@rea/http-exchange';

/** A body as it is shown: `text` where it is text, and otherwise its bytes as `base64`. */
export type BodyView =
  Missing | { state: 'present'; bytes: number; text?: string; base64?: string; notes?: string[]; next_offset?: number };

/** The part of a body's text or base64 to give, in characters. */
export interface BodyWindow {
  offset: number;
  length: number;
}

const ZERO = 0;

/** HTML and XML can name their charset themselves, near their start. */
const OWN_CHARSET = /<(?:meta\s[^<>]*charset|\?xml\s[^<>]*encoding)\s*=\s*["']?([\w.:-]+)/i;
const CHARSET_SEARCH_BYTES = 1024;

function ownCharset(bytes: Buffer): string | null {
  if (bytes.includes(ZERO)) return null;
  return OWN_CHARSET.exec(bytes.toString('latin1', 0, CHARSET_SEARCH_BYTES))?.[1]?.toLowerCase() ?? null;
}

/** Bytes as text, in UTF-8 or else the declared charset. Undefined for what is not text. */
export function decodeText(bytes: Buffer, contentType: string | null): string | undefined {
  if (isUtf8(bytes) && !bytes.includes(ZERO)) return bytes.toString();
  const charset = charsetOf(contentType) ?? ownCharset(bytes);
  if (charset === null || charset === 'utf-8') return undefined;
  try {
    return new TextDecoder(charset, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export function viewBody(body: Body, contentType: string | null, { offset, length }: BodyWindow): BodyView {
  const read = readBody(body);
  if (read.state !== 'present') return read;
  const text = body.state === 'present' && body.form === 'text' ? body.data : decodeText(read.bytes, contentType);
  const whole = text ?? read.bytes.toString('base64');
  return {
    state: 'present',
    bytes: read.bytes.length,
    [text === undefined ? 'base64' : 'text']: whole.slice(offset, offset + length),
    ...(read.notes.length > 0 && { notes: read.notes }),
    ...(offset + length < whole.length && { next_offset: offset + length }),
  };
}
