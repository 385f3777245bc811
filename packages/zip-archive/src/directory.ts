import { PassThrough } from 'node:stream';
import { type ByteSource, LIMITS } from '@rea/evidence-core';
import type { CentralDirectory, File } from 'unzipper';
import { type EndRecord, SMALLEST_ENTRY_BYTES } from './end-record.ts';
import { corruptArchive, corruptMember, encryptedMember } from './errors.ts';

const ENTRY_SIGNATURE = 0x02014b50;
const ENCRYPTED_FLAG = 1;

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

/** unzipper's typings leave out the options of `Open.custom`. */
type OpenCustom = (
  source: { size(): Promise<number>; stream(offset: number): PassThrough },
  options: { tailSize: number },
) => Promise<CentralDirectory>;

function entryBytes({ fileNameLength, extraFieldLength, fileCommentLength }: File): number {
  return SMALLEST_ENTRY_BYTES + fileNameLength + extraFieldLength + fileCommentLength;
}

async function readEntries(source: ByteSource, { offset, directoryOffset }: EndRecord): Promise<File[]> {
  const unreadable = corruptArchive('has a directory that cannot be read', directoryOffset);
  if (offset - directoryOffset > LIMITS.recordBytes) throw unreadable;
  const bytes = await source.read(directoryOffset, source.size - directoryOffset);
  const { default: unzipper } = await import('unzipper');
  const stream = (from: number): PassThrough => new PassThrough().end(bytes.subarray(from - directoryOffset));
  // unzipper takes the first end signature in its tail, so the tail starts at the real one.
  const options = { tailSize: source.size - offset };
  const { files } = await (unzipper.Open.custom as OpenCustom)(
    { size: async () => source.size, stream },
    options,
  ).catch(() => Promise.reject(unreadable));
  if (files.some((file) => file.signature !== ENTRY_SIGNATURE)) throw unreadable;
  // A count that is too low would drop members unnoticed.
  const listed = files.reduce((sum, file) => sum + entryBytes(file), 0);
  if (listed + 4 > bytes.length || bytes.readUInt32LE(listed) === ENTRY_SIGNATURE) throw unreadable;
  return files;
}

/** The archive's files in directory order, without its folders. */
export async function readDirectory(source: ByteSource, end: EndRecord): Promise<ZipMember[]> {
  const members = new Map<string, ZipMember>();
  let claimedBytes = 0;
  for (const entry of await readEntries(source, end)) {
    const { path: name, uncompressedSize: size, compressedSize, offsetToLocalFileHeader: headerOffset } = entry;
    if (entry.type === 'Directory') continue;
    if (entry.flags & ENCRYPTED_FLAG) throw encryptedMember(name);
    if (members.has(name)) throw corruptMember(name, 'is listed twice');
    // Members that share their bytes would let a small file cost without bound.
    claimedBytes += compressedSize;
    const fits = Math.max(claimedBytes, headerOffset + compressedSize) <= end.directoryOffset;
    if (!fits || ![size, compressedSize, headerOffset].every(Number.isSafeInteger)) {
      throw corruptMember(name, 'declares a size or a place that does not fit in the file');
    }
    members.set(name, {
      name,
      size,
      compressedSize,
      method: entry.compressionMethod,
      crc32: entry.crc32,
      headerOffset,
    });
  }
  return [...members.values()];
}
