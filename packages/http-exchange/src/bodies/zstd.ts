import { MIB } from '@rea/evidence-core';
import { Decompress } from 'fzstd';

const MAGIC = 0xfd2fb528;
const RLE_BLOCK = 1;

/** The reference decoder refuses a larger window too. */
const LARGEST_WINDOW = 128 * MIB;
/** fzstd moves its whole window after each block, so a few bytes could keep it busy for hours. This is seconds. */
const MOST_MOVED_BYTES = 2 ** 35;

export function isZstd(bytes: Buffer): boolean {
  return bytes.length > 3 && bytes.readUInt32LE(0) === MAGIC;
}

function tooLarge(): RangeError {
  return Object.assign(new RangeError('The output passes its limit.'), { code: 'ERR_BUFFER_TOO_LARGE' });
}

/** The header that follows a frame's magic number (RFC 8878, section 3.1.1.1). */
function readFrameHeader(bytes: Buffer, start: number): { window: number; end: number; checksumBytes: number } {
  const descriptor = bytes.readUInt8(start);
  const isSingleSegment = (descriptor & 0x20) !== 0;
  const sizeStart = start + (isSingleSegment ? 1 : 2) + ((1 << (descriptor & 3)) >> 1);
  const sizeBytes = descriptor >> 6 === 0 ? Number(isSingleSegment) : 1 << (descriptor >> 6);
  const scale = bytes.readUInt8(start + 1);
  const window = !isSingleSegment
    ? 2 ** (10 + (scale >> 3)) * (1 + (scale & 7) / 8)
    : sizeBytes === 8
      ? Number(bytes.readBigUInt64LE(sizeStart))
      : bytes.readUIntLE(sizeStart, sizeBytes);
  return { window, end: sizeStart + sizeBytes, checksumBytes: descriptor & 4 };
}

/** Walks the headers of every frame and block. It throws where the bytes end inside one. */
function checkCost(bytes: Buffer): void {
  let moved = 0;
  for (let position = 0; position < bytes.length;) {
    if (bytes.readUInt32LE(position) !== MAGIC) {
      // A skippable frame. fzstd refuses anything else.
      position += 8 + bytes.readUInt32LE(position + 4);
      continue;
    }
    const { window, end, checksumBytes } = readFrameHeader(bytes, position + 4);
    position = end;
    for (let isLast = false; !isLast;) {
      const block = bytes.readUIntLE(position, 3);
      isLast = (block & 1) === 1;
      position += 3 + (((block >> 1) & 3) === RLE_BLOCK ? 1 : block >> 3);
      moved += window;
      if (window > LARGEST_WINDOW || moved > MOST_MOVED_BYTES) throw tooLarge();
    }
    position += checksumBytes;
  }
}

/** Throws as zlib does when the output would pass `limit`. */
export function unzstd(bytes: Buffer, limit: number): Buffer {
  checkCost(bytes);
  const blocks: Uint8Array[] = [];
  let size = 0;
  new Decompress((block) => {
    if ((size += block.length) > limit) throw tooLarge();
    blocks.push(block);
  }).push(bytes, true);
  return Buffer.concat(blocks);
}
