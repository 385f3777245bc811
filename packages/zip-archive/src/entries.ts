import { Readable } from 'node:stream';
import { type ByteSource, LIMITS } from '@rea/evidence-core';
import type { File } from 'unzipper';
import { bareEndRecord, type EndRecord, SMALLEST_ENTRY_BYTES } from './end-record.ts';
import { corruptArchive } from './errors.ts';

const ENTRY_SIGNATURE = 0x02014b50;
const PAGE_ENTRIES = 4096;
const SLICE_BYTES = 2 ** 18;

function* slicesOf(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) yield bytes.subarray(start, start + SLICE_BYTES);
}

/** Shows unzipper an archive that is nothing but the next `count` entries of a directory. */
async function parsePage(directory: Buffer, count: number): Promise<File[]> {
  const { default: unzipper } = await import('unzipper');
  const end = bareEndRecord(count);
  const { files } = await unzipper.Open.custom({
    size: async () => directory.length + 2 ** 16,
    // It asks for the archive's tail, and then for the directory, which the end record puts at 0.
    stream: (offset) => Readable.from(offset === 0 ? slicesOf(directory) : [end]),
  });
  return files;
}

/** The directory's entries, a page at a time, since unzipper takes about a kilobyte to hold each. */
export async function* readEntries(source: ByteSource, end: EndRecord): AsyncGenerator<File[]> {
  const unreadable = corruptArchive('has a directory that cannot be read', end.directoryOffset);
  if (end.offset - end.directoryOffset > LIMITS.recordBytes) throw unreadable;
  let rest = await source.read(end.directoryOffset, source.size - end.directoryOffset);
  for (let left = end.members; left > 0; left -= PAGE_ENTRIES) {
    const page = await parsePage(rest, Math.min(left, PAGE_ENTRIES)).catch(() => Promise.reject(unreadable));
    let pageBytes = 0;
    for (const { signature, fileNameLength, extraFieldLength, fileCommentLength } of page) {
      if (signature !== ENTRY_SIGNATURE) throw unreadable;
      pageBytes += SMALLEST_ENTRY_BYTES + fileNameLength + extraFieldLength + fileCommentLength;
    }
    rest = rest.subarray(pageBytes);
    yield page;
  }
  // A count that is too low would drop members unnoticed.
  if (rest.length < 4 || rest.readUInt32LE(0) === ENTRY_SIGNATURE) throw unreadable;
}
