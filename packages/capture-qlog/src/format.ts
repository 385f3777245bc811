import {
  type Capture,
  type CaptureFormat,
  type CaptureInput,
  type CaptureRecord,
  type Headline,
  isJsonObject,
  readCapture,
  type ReadOptions,
  streamCapture,
  type StreamOptions,
} from '@rea/evidence-core';
import { exchangeHeadline } from '@rea/http-exchange';
import { decodeQlog } from './decode.ts';
import { excludeQlogCredentials } from './events/credentials.ts';
import { timeOf } from './events/event-reader.ts';
import type { QlogFacts } from './facts/schema.ts';
import { detectQlog } from './files/open.ts';

function eventHeadline(record: CaptureRecord): Headline {
  const name = isJsonObject(record.reported) ? record.reported.name : null;
  return Object.assign(exchangeHeadline(undefined), {
    name: typeof name === 'string' ? name : null,
    time: timeOf(record),
  });
}

export const qlogFormat: CaptureFormat = {
  id: 'qlog',
  title: 'a qlog trace',
  detect: detectQlog,
  decode: decodeQlog,
  excludeCredentials: excludeQlogCredentials,
  headline: eventHeadline,
};

const withoutFacts: CaptureFormat = { ...qlogFormat, decode: (source, options) => decodeQlog(source, options, false) };

/** Reads a qlog of at most 32 MiB whole: validated, with its stream facts, and with its known credentials excluded. */
export function readQlog(input: CaptureInput, options?: ReadOptions): Promise<Capture & { qlog: QlogFacts }> {
  return readCapture(qlogFormat, input, options) as Promise<Capture & { qlog: QlogFacts }>;
}

/** Streams the events of a qlog of any size. It can throw after it has yielded some. */
export function streamQlog(input: CaptureInput, options?: StreamOptions): AsyncGenerator<CaptureRecord, void> {
  return streamCapture(withoutFacts, input, options);
}
