import { isUtf8 } from 'node:buffer';
import type { JsonObject } from '@rea/evidence-core';
import { readBody } from '@rea/http-exchange';
import { searchContent, STRUCTURED, unsearchedContent } from '../scrubbing/content.ts';
import type { Scrubber } from '../scrubbing/scrubber.ts';
import { looksBinary, syntaxOf } from '../scrubbing/text-bytes.ts';

/** A body as a HAR stores it. */
export interface Stored {
  text: string;
  /** `base64`, another that cannot be undone, or empty for text. */
  encoding: string;
}

export interface Declared {
  contentType: string;
  codings: string[];
}

const DROPPED = 'rea sanitize dropped this body, because it could not search it.';

function scrubStoredText({ text }: Stored, { contentType }: Declared, scrubber: Scrubber): Stored | undefined {
  if (!STRUCTURED.test(contentType) && !looksBinary(text)) {
    return { text: scrubber.text(text, { syntax: syntaxOf(text, contentType) }), encoding: '' };
  }
  // Producers turn bytes into text as UTF-8, or a byte a character.
  for (const reading of /^[\0-\xff]*$/.test(text) ? (['utf8', 'latin1'] as const) : (['utf8'] as const)) {
    const bytes = Buffer.from(text, reading);
    const scrubbed = searchContent(bytes, contentType, scrubber);
    if (scrubbed === bytes) return { text, encoding: '' };
    if (!scrubbed) continue;
    const staysText = reading === 'latin1' || isUtf8(scrubbed);
    return staysText
      ? { text: scrubbed.toString(reading), encoding: '' }
      : { text: scrubbed.toString('base64'), encoding: 'base64' };
  }
  return scrubber.keeps('binary', contentType)
    ? { text: scrubber.text(text, { syntax: 'bytes' }), encoding: '' }
    : undefined;
}

/** A body that changes is stored with its codings undone, as HAR asks. One that does not is left as it came. */
function scrubStoredBytes(stored: Stored, { contentType, codings }: Declared, scrubber: Scrubber): Stored | undefined {
  const raw = Buffer.from(stored.text, 'base64');
  // Plain text can pass for a coding without a signature, and would then go unsearched.
  const isPlain = codings.length === 0 || (isUtf8(raw) && !looksBinary(raw.toString()));
  const undone = isPlain ? codings.filter((coding) => coding === 'chunked') : codings;
  const read =
    undone.length > 0
      ? readBody({ state: 'present', form: 'base64', data: stored.text, pointer: '', codings: undone })
      : undefined;
  if (read && read.state !== 'present') return scrubber.keeps('undecodable', contentType) ? stored : undefined;
  const bytes = read?.bytes ?? raw;
  const scrubbed = searchContent(bytes, contentType, scrubber) ?? unsearchedContent(bytes, contentType, scrubber);
  const hadFraming = undone.includes('chunked') && bytes.length !== raw.length;
  return scrubbed === bytes && !hadFraming
    ? stored
    : scrubbed && { text: scrubbed.toString('base64'), encoding: 'base64' };
}

/** Undefined for a body that is dropped. */
export function scrubStored(stored: Stored, declared: Declared, scrubber: Scrubber): Stored | undefined {
  const { text, encoding } = stored;
  if (text === '') return stored;
  if (encoding === 'base64' && !/[^\w+/=\r\n-]|=[^=\r\n]/.test(text)) {
    const scrubbed = scrubStoredBytes(stored, declared, scrubber);
    // A secret can be the base64 itself.
    const asText = scrubbed === stored && text.length <= 4096 ? scrubber.text(text, { syntax: 'bytes' }) : text;
    return asText === text ? scrubbed : { text: Buffer.from(asText).toString('base64'), encoding };
  }
  if (!/^(?:|base64|utf-?8|identity|text|none)$/.test(encoding) && !scrubber.keeps('undecodable', declared.contentType))
    return undefined;
  const scrubbed = scrubStoredText(stored, declared, scrubber);
  return scrubbed && { text: scrubbed.text, encoding: scrubbed.encoding || encoding };
}

export function noteDropped(holder: JsonObject): void {
  holder.comment =
    typeof holder.comment === 'string' && holder.comment !== '' ? `${holder.comment} ${DROPPED}` : DROPPED;
}

/** Scrubs the `text` of a `content` or `postData`, in place. */
export function scrubBodyText(holder: JsonObject, declared: Declared, scrubber: Scrubber): void {
  const { text } = holder;
  if (typeof text !== 'string') return;
  const label = '_encoding' in holder ? '_encoding' : 'encoding';
  const stored = { text, encoding: String(holder[label] ?? '').toLowerCase() };
  const scrubbed = scrubStored(stored, declared, scrubber);
  if (scrubber.isLearning || scrubbed?.text === text) return;
  if (!scrubbed) {
    delete holder.text;
    delete holder[label];
    return noteDropped(holder);
  }
  holder.text = scrubbed.text;
  if (scrubbed.encoding !== stored.encoding) holder[label] = scrubbed.encoding;
  const sizeOf = ({ text, encoding }: Stored): number =>
    Buffer.byteLength(text, encoding === 'base64' ? 'base64' : 'utf8');
  if (holder.size === sizeOf(stored)) holder.size = sizeOf(scrubbed);
}
