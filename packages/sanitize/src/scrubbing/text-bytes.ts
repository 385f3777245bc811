import { isUtf8 } from 'node:buffer';
import { charsetOf, mediaType } from '@rea/http-exchange';
import type { Syntax } from '../finding/candidate.ts';
import type { Scrubber } from './scrubber.ts';
import type { Context } from './text-edits.ts';

// eslint-disable-next-line no-control-regex -- all but the controls that text formats use
const CONTROLS = /[\0-\b\x0e-\x1a\x1c\x1d\x1f]/g;
const TEXTUAL = /^text\/|json|xml|script|urlencoded|graphql|yaml/;

/** Whether control characters are as common as in binary data. A STOMP frame ends in one. */
export function looksBinary(text: string): boolean {
  if (text.startsWith('%PDF-')) return true;
  let allowed = 1 + text.length / 200;
  CONTROLS.lastIndex = 0;
  while (allowed >= 0 && CONTROLS.test(text)) allowed--;
  return allowed < 0;
}

export function syntaxOf(text: string, contentType: string): Syntax {
  const type = mediaType(contentType) ?? '';
  // Clients send JSON under either of the other labels.
  if (/^\s*[[{]\s*["[{]/.test(text.slice(0, 40))) return 'text';
  if (type === 'application/x-www-form-urlencoded' && !/^\s*</.test(text)) return 'form';
  return /script|html|css|x-component/.test(type) ? 'code' : 'text';
}

/** Scrubs bytes as text in an encoding that gives the same bytes back. Gives the same buffer when nothing changes. */
export function scrubAs(encoding: BufferEncoding, bytes: Buffer, context: Context, scrubber: Scrubber): Buffer {
  const text = bytes.toString(encoding);
  const scrubbed = scrubber.text(text, context);
  return scrubbed === text ? bytes : Buffer.from(scrubbed, encoding);
}

function utf16Order(bytes: Buffer, contentType: string): 'le' | 'be' | undefined {
  if (bytes.length < 2 || bytes.length % 2 !== 0) return undefined;
  const mark = bytes.readUInt16BE(0);
  if (mark === 0xfffe || mark === 0xfeff) return mark === 0xfffe ? 'le' : 'be';
  if (!charsetOf(contentType)?.startsWith('utf-16') || !bytes.includes(0)) return undefined;
  return bytes[0] === 0 ? 'be' : 'le';
}

/** Undefined when the bytes are not text. A legacy charset is read a byte a character, which keeps its ASCII. */
export function scrubTextBytes(bytes: Buffer, contentType: string, scrubber: Scrubber): Buffer | undefined {
  const order = utf16Order(bytes, contentType);
  if (order === 'be') {
    const swapped = Buffer.from(bytes).swap16();
    const scrubbed = scrubTextBytes(swapped, `${contentType}; charset=utf-16le`, scrubber);
    return scrubbed === swapped ? bytes : scrubbed?.swap16();
  }
  const encoding = order ? 'utf16le' : isUtf8(bytes) ? 'utf8' : 'latin1';
  if (encoding === 'latin1' && !TEXTUAL.test(contentType.toLowerCase())) return undefined;
  const text = bytes.toString(encoding);
  if (looksBinary(text)) return undefined;
  const scrubbed = scrubber.text(text, { syntax: syntaxOf(text, contentType) });
  return scrubbed === text ? bytes : Buffer.from(scrubbed, encoding);
}
