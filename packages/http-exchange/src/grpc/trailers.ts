import { isUtf8 } from 'node:buffer';
import { isCredentialHeader, isUrlHeader, mayHoldCredential } from '../credentials/headers.ts';
import { withoutUserinfo } from '../recorded-url.ts';
import { salvageBase64Chunks } from './base64-chunks.ts';

interface Trailer {
  name: string;
  value: string;
}

// A trailer block starts right after its frame's length, so a name need not start a line.
const CREDENTIAL_NAME = /(?:authorization|cookie2?)[ \t]*:/i;
const URL_NAME = /(?:location|referer|origin)[ \t]*:/i;

const FIELD_NAME = /^([\w!#$%&'*+.^`|~-]+):[ \t]*/;
const NOT_FIELD_CONTENT = /[^\t -~\x80-\xff]/;

/** Each line as Latin-1, which keeps one character a byte. */
function* linesOf(block: Buffer): Generator<string> {
  for (const [line] of block.toString('latin1').matchAll(/[^\n]+/g)) {
    if (line !== '\r') yield line.endsWith('\r') ? line.slice(0, -1) : line;
  }
}

function fieldOf(line: string): Trailer | undefined {
  const [opening, name] = FIELD_NAME.exec(line) ?? [];
  if (opening === undefined || name === undefined || NOT_FIELD_CONTENT.test(line)) return undefined;
  let end = line.length;
  while (line[end - 1] === ' ' || line[end - 1] === '\t') end--;
  return { name, value: line.slice(opening.length, end) };
}

/** The fields of a trailer block, with null for each line that is malformed or whose value is not UTF-8. */
export function* readTrailers(block: Buffer): Generator<Trailer | null> {
  for (const line of linesOf(block)) {
    const field = fieldOf(line);
    const value = Buffer.from(field?.value ?? '', 'latin1');
    yield field && isUtf8(value) ? { name: field.name, value: value.toString() } : null;
  }
}

export function isCredentialTrailer({ name, value }: Trailer): boolean {
  if (!mayHoldCredential(name)) return false;
  if (isCredentialHeader(name)) return true;
  return isUrlHeader(name) ? withoutUserinfo(value) !== value : value.includes('@');
}

function showsCredential(text: string): boolean {
  if (CREDENTIAL_NAME.test(text)) return true;
  return text.split(/[\r\n]+/).some((line) => URL_NAME.test(line.slice(0, line.lastIndexOf('@') + 1)));
}

/** Searches what cannot be framed or parsed, and its base64 reading, for a credential trailer. */
export function textHoldsCredentialTrailer(text: string): boolean {
  return showsCredential(text) || showsCredential(salvageBase64Chunks(text).toString('latin1'));
}

export function blockHoldsCredential(block: Buffer): boolean {
  for (const line of linesOf(block)) {
    const field = fieldOf(line);
    if (field ? isCredentialTrailer(field) : textHoldsCredentialTrailer(line)) return true;
  }
  return false;
}
