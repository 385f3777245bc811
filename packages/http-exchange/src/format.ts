import type { CaptureFormat, CaptureRecord, Headline } from '@rea/evidence-core';
import { textOf } from './fields.ts';
import type { HttpExchange } from './schemas.ts';

/** A format whose records hold HTTP traffic. */
export interface HttpCaptureFormat extends CaptureFormat {
  /** Works on a raw record and on one with any field excluded. Undefined for a record that is not HTTP. */
  toExchange(record: CaptureRecord): HttpExchange | undefined;
}

export function holdsHttp(format: CaptureFormat): format is HttpCaptureFormat {
  return 'toExchange' in format;
}

export function exchangeHeadline(exchange: HttpExchange | undefined): Headline {
  return {
    method: exchange?.request?.method ?? null,
    url: textOf(exchange?.request?.url),
    status: exchange?.response?.status ?? null,
    content_type: textOf(exchange?.response?.content_type),
    started: exchange?.started ?? null,
    duration_ms: exchange?.duration_ms ?? null,
    response_bytes: exchange?.response?.size ?? null,
  };
}
