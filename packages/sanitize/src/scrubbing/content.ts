import { gzipSync } from 'node:zlib';
import { LIMITS } from '@rea/evidence-core';
import { decompress } from '@rea/http-exchange';
import { LENGTH_FLOOR } from '../finding/proof.ts';
import { scrubMultipart } from './multipart.ts';
import { scrubFrames, scrubMessage } from './protobuf.ts';
import type { Scrubber } from './scrubber.ts';
import { scrubAs, scrubTextBytes } from './text-bytes.ts';

/** Content types whose text must be read as the bytes that it stands for. */
export const STRUCTURED = /multipart|grpc|proto|connect\+/i;

const MAY_BE_PROTOBUF = /^$|octet-stream|binary|unknown/i;
const DEEPEST_CONTAINER = 4;

function scrubGzip(bytes: Buffer, contentType: string, scrubber: Scrubber, depth: number): Buffer | undefined {
  const plain = decompress('gzip', bytes, LIMITS.recordBytes);
  if (typeof plain === 'string') return undefined;
  const scrubbed = searchContent(plain, contentType, scrubber, depth + 1);
  return scrubbed === plain ? bytes : scrubbed && gzipSync(scrubbed);
}

/** The bytes without their secrets: the same buffer when they have none, and undefined when they cannot be searched. */
export function searchContent(bytes: Buffer, contentType: string, scrubber: Scrubber, depth = 0): Buffer | undefined {
  if (bytes.length === 0) return bytes;
  if (depth > DEEPEST_CONTAINER) return undefined;
  const scrubPart = (part: Buffer, type: string): Buffer | undefined =>
    searchContent(part, type, scrubber, depth + 1) ?? unsearchedContent(part, type, scrubber);
  const asProtobuf = (): Buffer | undefined =>
    scrubFrames(bytes, 'grpc-web', scrubber) ?? scrubMessage(bytes, scrubber);
  return (
    scrubGzip(bytes, contentType, scrubber, depth) ??
    (/multipart/i.test(contentType) ? scrubMultipart(bytes, contentType, scrubber, scrubPart) : undefined) ??
    (/grpc-web-text/i.test(contentType) ? scrubFrames(bytes, 'grpc-web-text', scrubber) : undefined) ??
    (/grpc|proto|connect\+/i.test(contentType) && bytes[0] !== 0x7b ? asProtobuf() : undefined) ??
    scrubTextBytes(bytes, contentType, scrubber) ??
    (MAY_BE_PROTOBUF.test(contentType) ? asProtobuf() : undefined) ??
    (bytes.length < LENGTH_FLOOR ? scrubAs('latin1', bytes, { syntax: 'bytes' }, scrubber) : undefined)
  );
}

/** Bytes that could not be searched, if they are to stay. They still lose any secret that they spell out. */
export function unsearchedContent(bytes: Buffer, contentType: string, scrubber: Scrubber): Buffer | undefined {
  if (!scrubber.keeps('binary', contentType)) return undefined;
  return scrubber.isLearning ? bytes : scrubAs('latin1', bytes, { syntax: 'bytes' }, scrubber);
}
