import { mebibytes, MIB } from '@rea/evidence-core';
import { dechunk, mayHoldCredential } from '@rea/http-exchange';
import { excessiveMember } from './faults.ts';

const LONGEST_HEAD = MIB;
const MOST_FIELDS = 2000;
const TAIL_BYTES = 16 * 1024;

/** Texts here are Latin-1, so that each character is one stored byte. A line without a colon has the name ''. */
export interface Field {
  name: string;
  value: string;
}

export interface StoredMessage {
  startLine: string;
  headers: Field[];
  /** Undefined when no blank line ends the headers. */
  body: Buffer | undefined;
  trailers: Field[];
}

function isBlank(character: string | undefined): boolean {
  return character === ' ' || character === '\t';
}

/** `String.trim` would also take the byte 0xA0, which can end a UTF-8 character. */
function trimBlanks(text: string): string {
  let [start, end] = [0, text.length];
  while (isBlank(text[start])) start++;
  while (end > start && isBlank(text[end - 1])) end--;
  return text.slice(start, end);
}

/** A lone CR ends a line too, so that no header can hide inside another's value. */
function linesOf(text: string): string[] {
  return text.match(/[^\r\n]+/g) ?? [];
}

function parseFields(lines: string[], member: string): Field[] {
  if (lines.length > MOST_FIELDS) throw excessiveMember(member, `has more than ${MOST_FIELDS} header lines`);
  const fields: Field[] = [];
  for (const line of lines) {
    // An HTTP/2 pseudo-header starts with a colon.
    const colon = line.indexOf(':', 1);
    const name = trimBlanks(line.slice(0, Math.max(0, colon)));
    // An indented credential stays a header of its own, where the rules for its name can find it.
    const folded = isBlank(line[0]) && !mayHoldCredential(name) ? fields.at(-1) : undefined;
    if (folded) folded.value = trimBlanks(`${folded.value} ${trimBlanks(line)}`);
    else if (name === '') fields.push({ name, value: line });
    else fields.push({ name, value: trimBlanks(line.slice(colon + 1)) });
  }
  return fields;
}

/** Past a byte order mark and blank lines, which an editor can leave. */
function headStart(bytes: Buffer): number {
  let start = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
  while (bytes[start] === 0x0d || bytes[start] === 0x0a) start++;
  return start;
}

function bodyStart(bytes: Buffer, from: number): number | undefined {
  for (let at = bytes.indexOf(0x0a, from); at >= 0 && at < LONGEST_HEAD; at = bytes.indexOf(0x0a, at + 1)) {
    if (bytes[at + 1] === 0x0a) return at + 2;
    if (bytes[at + 1] === 0x0d && bytes[at + 2] === 0x0a) return at + 3;
  }
  return undefined;
}

/** The text after the last chunk. Chunk sizes can be false, so the end of the body is searched where they fail. */
function trailerText(body: Buffer): string {
  if (body.toString('latin1', Math.max(0, body.length - 7)) === '\r\n0\r\n\r\n') return '';
  const offset = dechunk(body)?.trailerOffset;
  if (offset !== undefined) return body.toString('latin1', offset, offset + LONGEST_HEAD);
  const tail = body.toString('latin1', Math.max(0, body.length - TAIL_BYTES));
  return /\r\n0\r\n([\w-]+:[^]*)$/.exec(tail)?.[1] ?? '';
}

function isChunked(headers: Field[]): boolean {
  return headers.some(({ name, value }) => name.toLowerCase() === 'transfer-encoding' && /chunked/i.test(value));
}

/** Splits a stored request or response. The body is all that follows the headers, whatever length they declare. */
export function parseMessage(bytes: Buffer, member: string): StoredMessage {
  const start = headStart(bytes);
  const end = bodyStart(bytes, start);
  if ((end ?? bytes.length) > LONGEST_HEAD) {
    throw excessiveMember(member, `has more than ${mebibytes(LONGEST_HEAD)} of headers`);
  }
  const [startLine = '', ...lines] = linesOf(bytes.toString('latin1', start, end));
  const headers = parseFields(lines, member);
  const body = end === undefined ? undefined : bytes.subarray(end);
  const trailers = body && isChunked(headers) ? parseFields(linesOf(trailerText(body)), member) : [];
  return { startLine, headers, body, trailers };
}

/** A target can hold spaces, so the version is taken from the end. */
export function parseRequestLine(line: string): { method: string; target: string; version: string } | undefined {
  const text = trimBlanks(line);
  const [first, last] = [text.indexOf(' '), text.lastIndexOf(' ')];
  const [method, version] = [text.slice(0, first), text.slice(last + 1)];
  if (first === last || !/^[\w!#$%&'*+.^`|~-]+$/.test(method) || !/^[A-Z]+\/[\d.]+$/i.test(version)) return undefined;
  return { method, target: trimBlanks(text.slice(first, last)), version };
}

export function parseStatusLine(line: string): { version: string; status: number; reason: string } | undefined {
  const [, version, status, reason = ''] = /^([A-Z]+(?:\/[\d.]+)?) +(\d{1,9})(?: (.*))?$/is.exec(line) ?? [];
  return version === undefined ? undefined : { version, status: Number(status), reason: trimBlanks(reason) };
}
