import {
  type Capture,
  type CaptureInput,
  type CaptureRecord,
  readCapture,
  type ReadOptions,
  streamCapture,
  type StreamOptions,
} from '@rea/evidence-core';
import type { HttpCaptureFormat } from '@rea/http-exchange';
import { excludeHarCredentials } from './credentials/exclude.ts';
import { decodeHar } from './decode.ts';
import { harExchange, harHeadline } from './exchange/to-exchange.ts';
import { excludeBody } from './exclude-body.ts';
import { detectHar } from './open.ts';

export const harFormat: HttpCaptureFormat = {
  id: 'har',
  title: 'a HAR file',
  detect: detectHar,
  decode: decodeHar,
  excludeCredentials: excludeHarCredentials,
  excludeBody,
  headline: harHeadline,
  toExchange: harExchange,
};

/** Reads a HAR of at most 32 MiB whole: validated, and with its known credentials excluded. */
export function readHar(input: CaptureInput, options?: ReadOptions): Promise<Capture> {
  return readCapture(harFormat, input, options);
}

/** Streams the entries of a HAR of any size, tolerantly by default. It can throw after it has yielded some. */
export function streamHar(input: CaptureInput, options?: StreamOptions): AsyncGenerator<CaptureRecord, void> {
  return streamCapture(harFormat, input, options);
}
