import { withCapture } from '@rea/capture-formats';
import {
  type ByteSource,
  type CaptureFormat,
  type CaptureRecord,
  type DecodeOptions,
  ordinalOutOfRange,
  streamSource,
} from '@rea/evidence-core';
import { type Conversation, holdsHttp, type HttpExchange } from '@rea/http-exchange';
import type { Context } from '../contract/operation.ts';

export interface Found {
  record: CaptureRecord;
  /** Undefined for a record that is not HTTP. */
  exchange?: HttpExchange | undefined;
  conversation?: Conversation | undefined;
}

async function seek(
  format: CaptureFormat,
  source: ByteSource,
  ordinal: number,
  purpose: DecodeOptions['purpose'],
  { signal, progress }: Context,
): Promise<CaptureRecord> {
  let total = 0;
  for await (const record of streamSource(format, source, { signal }, purpose)) {
    if (record.ordinal === ordinal) return record;
    if (total++ % 1000 === 0) progress(`${record.ordinal} records read`);
  }
  throw ordinalOutOfRange(ordinal, total);
}

/** Streams a capture as far as one record. */
export function findRecord(path: string, ordinal: number, context: Context): Promise<Found> {
  return withCapture(path, context, async (format, source) => {
    const record = await seek(format, source, ordinal, 'exchanges', context);
    if (!holdsHttp(format)) return { record };
    const [exchange, conversation] = [format.toExchange(record), format.toConversation?.(record)];
    if (exchange || conversation) return { record, exchange, conversation };
    // The quick pass may skip the sidecars of a record of another kind.
    return { record: await seek(format, source, ordinal, 'evidence', context) };
  });
}
