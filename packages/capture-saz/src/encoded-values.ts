import { type CaptureRecord, excludeField, type SensitiveValues } from '@rea/evidence-core';
import { readBody, textOf } from '@rea/http-exchange';
import { toExchange } from './exchange/to-exchange.ts';
import { objectOf, stringOf } from './reported.ts';

/** Excludes what shows a declared value only once it is dechunked, decompressed, unmasked or joined into a URL. */
export function excludeEncodedValues(record: CaptureRecord, sensitive: SensitiveValues): void {
  if (sensitive.count === 0) return;
  const { request, response, websocket } = toExchange(record);
  const pointers = [request, response, ...websocket].flatMap((message) => {
    if (message?.body.state !== 'present') return [];
    const read = readBody(message.body);
    return read.state === 'present' && sensitive.inBytes(read.bytes) ? [message.body.pointer] : [];
  });
  const isPath = stringOf(objectOf(objectOf(record.reported).request).target)?.startsWith('/');
  if (isPath && sensitive.inText(textOf(request?.url) ?? '')) pointers.push('/request/target');
  for (const pointer of new Set(pointers)) excludeField(record, { pointer, reason: 'explicit-sensitive-value' });
}
