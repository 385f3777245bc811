import {
  type ByteSource,
  type Capture,
  type CaptureInput,
  type CaptureRecord,
  readCapture,
  type ReadOptions,
  streamCapture,
  type StreamOptions,
} from '@rea/evidence-core';
import type { HttpCaptureFormat } from '@rea/http-exchange';
import { firstMemberName, openZip } from '@rea/zip-archive';
import { excludeCredentials } from './credentials.ts';
import { decodeArchive } from './decode/archive.ts';
import { isFiddlerArchive, isFiddlerMember } from './decode/sessions.ts';
import { headline, toExchange } from './exchange/to-exchange.ts';

async function detect(source: ByteSource): Promise<boolean> {
  const first = await firstMemberName(source);
  if (first === undefined) return false;
  // The first name is enough for most archives, and is all there is of a damaged one.
  return isFiddlerMember(first) || openZip(source).then(isFiddlerArchive, () => false);
}

export const sazFormat: HttpCaptureFormat = {
  id: 'saz',
  title: 'a Fiddler SAZ archive',
  detect,
  decode: decodeArchive,
  excludeCredentials,
  headline,
  toExchange,
};

/** Reads an archive that inflates to at most 32 MiB whole, with known credentials excluded. */
export function readSaz(input: CaptureInput, options?: ReadOptions): Promise<Capture> {
  return readCapture(sazFormat, input, options);
}

/** Streams the sessions of an archive of any size. It can throw after it has yielded some. */
export function streamSaz(input: CaptureInput, options?: StreamOptions): AsyncGenerator<CaptureRecord, void> {
  return streamCapture(sazFormat, input, options);
}
