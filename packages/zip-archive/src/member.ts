import { pipeline, Readable } from 'node:stream';
import { constants, crc32, createInflateRaw, inflateRawSync } from 'node:zlib';
import { MIB, ReaError, systemCode } from '@rea/evidence-core';
import type { ZipMember } from './directory.ts';
import { corruptMember, oversizedMember, unknownMethod } from './errors.ts';
import type { ReadAt } from './read-ahead.ts';

export const LOCAL_SIGNATURE = 0x04034b50;
export const LOCAL_HEADER_BYTES = 30;
const STORED = 0;
const DEFLATED = 8;

const FALSE_SIZE = 'is not of the size that it declares';
const BROKEN_DATA = 'has compressed data that is corrupt or cut short';

/** Where a member's data starts. The declared size can stand for the real one, since reading stops just past it. */
async function locateData(readAt: ReadAt, member: ZipMember, limit: number): Promise<number> {
  if (member.method !== STORED && member.method !== DEFLATED) throw unknownMethod(member.name, member.method);
  if (member.size > limit) throw oversizedMember(member.name, limit);
  // Deflate adds only a few bytes to each block, and shrinks nothing further than 1032 to 1.
  if (member.compressedSize > 2 * member.size + 1024 || member.size > 1032 * member.compressedSize) {
    throw corruptMember(member.name, FALSE_SIZE);
  }
  const header = await readAt(member.headerOffset, LOCAL_HEADER_BYTES);
  if (header.length < LOCAL_HEADER_BYTES || header.readUInt32LE(0) !== LOCAL_SIGNATURE) {
    throw corruptMember(member.name, 'is not where the directory puts it');
  }
  return member.headerOffset + LOCAL_HEADER_BYTES + header.readUInt16LE(26) + header.readUInt16LE(28);
}

function verify(member: ZipMember, size: number, checksum: number): void {
  if (size !== member.size) throw corruptMember(member.name, FALSE_SIZE);
  if (checksum !== member.crc32) throw corruptMember(member.name, 'does not match its checksum');
}

function isDeflated({ method, compressedSize }: ZipMember): boolean {
  return method === DEFLATED && compressedSize > 0;
}

function inflate(data: Buffer, { name, size }: ZipMember): Buffer {
  try {
    return inflateRawSync(data, { maxOutputLength: size + 1, chunkSize: Math.max(constants.Z_MIN_CHUNK, size + 1) });
  } catch (error) {
    throw corruptMember(name, systemCode(error) === 'ERR_BUFFER_TOO_LARGE' ? FALSE_SIZE : BROKEN_DATA);
  }
}

export async function readMember(readAt: ReadAt, member: ZipMember, limit: number): Promise<Buffer> {
  const data = await readAt(await locateData(readAt, member, limit), member.compressedSize);
  const bytes = isDeflated(member) ? inflate(data, member) : data;
  verify(member, bytes.length, crc32(bytes));
  return bytes;
}

async function* storedChunks(readAt: ReadAt, start: number, length: number): AsyncGenerator<Buffer> {
  for (let done = 0; done < length; done += MIB) yield readAt(start + done, Math.min(MIB, length - done));
}

async function* inflatedChunks(data: AsyncIterable<Buffer>, { name }: ZipMember): AsyncGenerator<Buffer> {
  try {
    // Iterating over the last stream raises the failure of either.
    yield* pipeline(Readable.from(data, { highWaterMark: 1 }), createInflateRaw({ chunkSize: MIB }), () => undefined);
  } catch (error) {
    throw error instanceof ReaError ? error : corruptMember(name, BROKEN_DATA);
  }
}

export async function* streamMember(readAt: ReadAt, member: ZipMember, limit: number): AsyncGenerator<Buffer> {
  const data = storedChunks(readAt, await locateData(readAt, member, limit), member.compressedSize);
  let size = 0;
  let checksum = 0;
  for await (const chunk of isDeflated(member) ? inflatedChunks(data, member) : data) {
    size += chunk.length;
    if (size > member.size) break;
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  verify(member, size, checksum);
}
