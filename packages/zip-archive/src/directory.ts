import type { ByteSource } from '@rea/evidence-core';
import type { File } from 'unzipper';
import type { EndRecord } from './end-record.ts';
import { readEntries } from './entries.ts';
import { corruptMember, encryptedMember } from './errors.ts';

const ENCRYPTED_FLAG = 1;
const DOES_NOT_FIT = 'declares a size or a place that does not fit in the file';

/** A file in an archive, as the directory declares it. */
export interface ZipMember {
  /** Chosen by the archive, so never fit to be a path. */
  readonly name: string;
  readonly size: number;
  readonly compressedSize: number;
  readonly method: number;
  readonly crc32: number;
  readonly headerOffset: number;
}

function memberOf(entry: File, directoryOffset: number): ZipMember {
  const { path: name, uncompressedSize: size, compressedSize, offsetToLocalFileHeader: headerOffset } = entry;
  if (entry.flags & ENCRYPTED_FLAG) throw encryptedMember(name);
  const fits = [size, compressedSize, headerOffset].every(Number.isSafeInteger);
  if (!fits || headerOffset + compressedSize > directoryOffset) throw corruptMember(name, DOES_NOT_FIT);
  return { name, size, compressedSize, method: entry.compressionMethod, crc32: entry.crc32, headerOffset };
}

/** The archive's files in directory order, without its folders. */
export async function readDirectory(source: ByteSource, end: EndRecord): Promise<ZipMember[]> {
  const members = new Map<string, ZipMember>();
  let claimedBytes = 0;
  for await (const page of readEntries(source, end)) {
    for (const entry of page.filter(({ type }) => type === 'File')) {
      const member = memberOf(entry, end.directoryOffset);
      if (members.has(member.name)) throw corruptMember(member.name, 'is listed twice');
      // Members that share their bytes would let a small file cost without bound.
      claimedBytes += member.compressedSize;
      if (claimedBytes > end.directoryOffset) throw corruptMember(member.name, DOES_NOT_FIT);
      members.set(member.name, member);
    }
  }
  return [...members.values()];
}
