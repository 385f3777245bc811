import { createHash } from 'node:crypto';
import { networkInterfaces } from 'node:os';

export const TORRENT_NAMES = [
  'atlas.pdf',
  'birdsong.ogg',
  'census.csv',
  'lecture.webm',
  'letters.txt',
  'maps.zip',
  'organ.flac',
  'tides.csv',
];

/** A private torrent of one piece, with no tracker. */
export function torrentOf(name: string): Buffer {
  const content = name.repeat(300);
  return Buffer.concat([
    Buffer.from(`d4:infod6:lengthi${content.length}e4:name${name.length}:${name}12:piece lengthi16384e6:pieces20:`),
    createHash('sha1').update(content).digest(),
    Buffer.from('7:privatei1eee'),
  ]);
}

/** A torrent client must be able to reach no peer. */
export function requireIsolation(): void {
  const addresses = Object.values(networkInterfaces()).flat();
  if (addresses.some((address) => !address?.internal))
    throw new Error('Record a torrent client where there is only loopback: see tools/record/README.md');
}
