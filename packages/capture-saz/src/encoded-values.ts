import { type CaptureRecord, excludeField, type SensitiveValues } from '@rea/evidence-core';
import { readBody } from '@rea/http-exchange';
import { toExchange } from './exchange/to-exchange.ts';

/** Excludes the stored bytes that show a declared value only once they are dechunked, decompressed or unmasked. */
export function excludeEncodedValues(record: CaptureRecord, sensitive: SensitiveValues): void {
  if (sensitive.count === 0) return;
  const { request, response, websocket } = toExchange(record);
  const pointers = [request, response, ...websocket].flatMap((message) => {
    if (message?.body.state !== 'present') return [];
    const read = readBody(message.body);
    return read.state === 'present' && sensitive.inBytes(read.bytes) ? [message.body.pointer] : [];
  });
  for (const pointer of new Set(pointers)) excludeField(record, { pointer, reason: 'explicit-sensitive-value' });
}
