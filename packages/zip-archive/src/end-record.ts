import type { ByteSource } from '@rea/evidence-core';
import { corruptArchive } from './errors.ts';

const END_SIGNATURE = Buffer.from('PK\x05\x06', 'latin1');
const END_BYTES = 22;
const LONGEST_COMMENT = 0xffff;
const ZIP64_LOCATOR_BYTES = 20;
const ZIP64_END_BYTES = 56;
export const SMALLEST_ENTRY_BYTES = 46;

/** What the record that closes an archive says about its directory. */
export interface EndRecord {
  offset: number;
  directoryOffset: number;
  members: number;
  comment: Buffer;
}

/** Searches from the back, since a member can itself hold a ZIP archive. */
function findIn(tail: Buffer): number {
  for (let at = tail.length - END_BYTES; at >= 0; at--) {
    at = tail.lastIndexOf(END_SIGNATURE, at);
    if (at >= 0 && at + END_BYTES + tail.readUInt16LE(at + 20) <= tail.length) return at;
  }
  return -1;
}

async function withZip64Fields(source: ByteSource, end: EndRecord): Promise<EndRecord> {
  const locator = await source.read(Math.max(0, end.offset - ZIP64_LOCATOR_BYTES), ZIP64_LOCATOR_BYTES);
  const position = locator.readUInt32LE(0) === 0x07064b50 ? Number(locator.readBigUInt64LE(8)) : Infinity;
  const record = position + ZIP64_END_BYTES <= end.offset ? await source.read(position, ZIP64_END_BYTES) : undefined;
  if (record?.readUInt32LE(0) !== 0x06064b50) throw corruptArchive('lacks the ZIP64 record it announces', end.offset);
  return { ...end, members: Number(record.readBigUInt64LE(32)), directoryOffset: Number(record.readBigUInt64LE(48)) };
}

export async function readEndRecord(source: ByteSource): Promise<EndRecord> {
  const tailOffset = Math.max(0, source.size - END_BYTES - LONGEST_COMMENT);
  const tail = await source.read(tailOffset, source.size - tailOffset);
  const at = findIn(tail);
  if (at < 0) throw corruptArchive('ends before its directory', source.size);
  let end: EndRecord = {
    offset: tailOffset + at,
    members: tail.readUInt16LE(at + 10),
    directoryOffset: tail.readUInt32LE(at + 16),
    comment: tail.subarray(at + END_BYTES, at + END_BYTES + tail.readUInt16LE(at + 20)),
  };
  if (tail.readUInt16LE(at + 4) === 0xffff || end.members === 0xffff || end.directoryOffset === 0xffffffff) {
    end = await withZip64Fields(source, end);
  }
  if (end.directoryOffset + end.members * SMALLEST_ENTRY_BYTES > end.offset) {
    throw corruptArchive('declares a directory that does not fit in the file', end.offset);
  }
  return end;
}

/** The end record of a directory of `members` entries that starts at byte 0. */
export function bareEndRecord(members: number): Buffer {
  const record = Buffer.concat([END_SIGNATURE], END_BYTES);
  record.writeUInt16LE(members, 10);
  return record;
}
