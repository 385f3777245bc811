import type { ByteSource } from '@rea/evidence-core';
import { readDirectory, type ZipMember } from './directory.ts';
import { readEndRecord } from './end-record.ts';
import { LOCAL_HEADER_BYTES, LOCAL_SIGNATURE, readMember, streamMember } from './member.ts';
import { readingAhead } from './read-ahead.ts';

export interface ZipArchive {
  /** Its files in directory order, without folders. No name is there twice. */
  readonly members: readonly ZipMember[];
  readonly comment: Buffer;
  /** A member's bytes, with their size and checksum verified. One of more than `limit` bytes is refused unread. */
  read(member: ZipMember, limit: number): Promise<Buffer>;
  /** The same in chunks that stay valid. A false size or checksum is thrown after the chunks before it. */
  chunks(member: ZipMember, limit: number): AsyncIterable<Buffer>;
}

/** Undefined unless the source starts as a ZIP archive does. It reads no directory, so it suits a damaged file. */
export async function firstMemberName(source: ByteSource): Promise<string | undefined> {
  const head = await source.read(0, 1024);
  if (head.length < LOCAL_HEADER_BYTES || head.readUInt32LE(0) !== LOCAL_SIGNATURE) return undefined;
  return head.toString('utf8', LOCAL_HEADER_BYTES, LOCAL_HEADER_BYTES + head.readUInt16LE(26));
}

async function open(source: ByteSource): Promise<ZipArchive> {
  const end = await readEndRecord(source);
  const readAt = readingAhead(source);
  return {
    members: await readDirectory(source, end),
    comment: end.comment,
    read: (member, limit) => readMember(readAt, member, limit),
    chunks: (member, limit) => streamMember(readAt, member, limit),
  };
}

/** Each format's detection opens the archive, and then the decoder does. */
const opened = new WeakMap<ByteSource, Promise<ZipArchive>>();

/** Reads the directory of an archive. A damaged or encrypted one is refused with a `ReaError`. */
export function openZip(source: ByteSource): Promise<ZipArchive> {
  const archive = opened.get(source) ?? open(source);
  opened.set(source, archive);
  return archive;
}
