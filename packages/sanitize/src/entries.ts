import { requireHttp } from '@rea/capture-formats';
import {
  type ByteSource,
  type CaptureFormat,
  type CaptureRecord,
  type Decoding,
  type Reported,
  SensitiveValues,
} from '@rea/evidence-core';
import type { HttpExchange, Recording } from '@rea/http-exchange';
import { toEntry } from './har/convert.ts';
import { inlineAttachments } from './har/sidecars.ts';

/** A record as a raw HAR entry, with the exchange that it was converted from, if it was. */
export interface Entry extends CaptureRecord {
  converted?: HttpExchange;
}

/** A capture of any format as HAR entries, which can be read twice. */
export interface Entries {
  format: string;
  /** Undefined stands for a record that is not HTTP. */
  read(): AsyncIterable<Entry | undefined> | Iterable<Entry>;
  /** The document around the entries. Valid once they have been read. */
  container(): Reported;
}

const NO_SIDECARS = (): Omit<Reported, 'reported'> => ({ numeric_literals: [], binary_fields: [], redactions: [] });

function convertedContainer(title: string): Reported {
  const creator = { name: 'rea sanitize', version: '1', comment: `Converted from ${title}.` };
  return { reported: { log: { version: '1.2', creator, entries: null } }, ...NO_SIDECARS() };
}

function converted(exchange: HttpExchange): Entry {
  const { ordinal, limitations } = exchange;
  return {
    ordinal,
    location: { kind: 'unknown' },
    reported: toEntry(exchange),
    ...NO_SIDECARS(),
    limitations,
    converted: exchange,
  };
}

export function captureEntries(detected: CaptureFormat, source: ByteSource, signal: AbortSignal | undefined): Entries {
  const format = requireHttp(detected);
  const isHar = format.id === 'har';
  let decoding: Decoding;
  return {
    format: format.id,
    async *read() {
      const sensitive = new SensitiveValues();
      decoding = format.decode(source, {
        validation: 'tolerant',
        purpose: 'exchanges',
        inflatedBytes: Infinity,
        sensitive,
        signal,
      });
      for await (const record of decoding.records) {
        if (isHar) inlineAttachments(record);
        const exchange = isHar ? undefined : format.toExchange(record);
        yield isHar ? record : exchange && converted(exchange);
      }
    },
    container: () => (isHar ? decoding.facts().container : convertedContainer(format.title)),
  };
}

export function recordingEntries({ exchanges }: Recording): Entries {
  return {
    format: 'recording',
    *read() {
      for (const exchange of exchanges) yield converted(exchange);
    },
    container: () => convertedContainer('a recording'),
  };
}
