import {
  isJsonObject,
  type JsonObject,
  LIMITS,
  mebibytes,
  type ParsedJson,
  parseJson,
  ReaError,
  type TextStream,
} from '@rea/evidence-core';
import { invalidHeader } from '../errors.ts';
import { profileOf } from './profile.ts';
import type { Header, LoggedEvent, QlogFile } from './qlog-file.ts';

export const RECORD_SEPARATOR = 0x1e;

const isSpace = (byte: number): boolean => byte === 0x0a || byte === 0x20 || byte === 0x0d || byte === 0x09;

interface Piece {
  bytes: Buffer;
  offset: number;
}

function tooLarge({ subject }: TextStream, byte_offset: number): ReaError {
  const message = `${subject} holds a record of more than ${mebibytes(LIMITS.recordBytes)}, at byte ${byte_offset}.`;
  return new ReaError('resource_constraint', message, 'Log again without raw data. The limit is fixed.', {
    byte_offset,
  });
}

/** What lies between separators, a chunk's worth at a time. No JSON text can hold a separator. */
async function* piecesOf(text: TextStream): AsyncGenerator<Piece[]> {
  let unfinished: Buffer[] = [];
  let [offset, chunkOffset] = [text.offset, text.offset];
  for await (const chunk of text.chunks) {
    const pieces: Piece[] = [];
    let start = 0;
    for (let end; (end = chunk.indexOf(RECORD_SEPARATOR, start)) >= 0; start = end + 1) {
      const last = chunk.subarray(start, end);
      const bytes = unfinished.length > 0 ? Buffer.concat([...unfinished, last]) : last;
      if (!bytes.every(isSpace)) pieces.push({ bytes, offset });
      unfinished = [];
      offset = chunkOffset + end + 1;
    }
    unfinished.push(chunk.subarray(start));
    chunkOffset += chunk.length;
    yield pieces;
    if (chunkOffset - offset > LIMITS.recordBytes) throw tooLarge(text, offset);
  }
  const bytes = Buffer.concat(unfinished);
  if (!bytes.every(isSpace)) yield [{ bytes, offset }];
}

function toHeader(parsed: ParsedJson): Header {
  const profile = profileOf(parsed.value, 'JSON-SEQ');
  const members = (parsed.value as JsonObject).trace;
  if (!isJsonObject(members)) throw invalidHeader('/trace', 'is not an object');
  // Events that sat in the header would escape validation and the exclusion of credentials.
  if (members.events !== undefined) throw invalidHeader('/trace/events', 'has no place in JSON-SEQ');
  return { ...parsed, profile, traces: [{ pointer: '/trace', members }] };
}

/** JSON-SEQ: a header with one trace, and then a record for each event. */
export function sequentialFile(text: TextStream): QlogFile {
  let header: Header | undefined;

  async function* events(): AsyncGenerator<LoggedEvent> {
    for await (const pieces of piecesOf(text)) {
      for (const { bytes, offset } of pieces) {
        const parsed = parseJson(bytes, { subject: text.subject, offset });
        if (!header) header = toHeader(parsed);
        else yield { ...parsed, location: { kind: 'byte-range', offset, bytes: bytes.length }, traceIndex: 0 };
      }
    }
  }

  function readHeader(): Header {
    if (!header) throw invalidHeader('', 'is missing');
    return header;
  }

  return { events: events(), header: readHeader };
}
