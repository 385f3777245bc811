import type { CaptureFormat, CaptureRecord, Headline, Redaction } from '@rea/evidence-core';
import { textOf } from './fields.ts';
import type { Conversation, HttpExchange } from './schemas.ts';

/** A format whose records hold HTTP traffic. */
export interface HttpCaptureFormat extends CaptureFormat {
  /** Works on a raw record and on one with any field excluded. Undefined for a record that is not HTTP. */
  toExchange(record: CaptureRecord): HttpExchange | undefined;
  /** The messages of a record that is not HTTP. Undefined where the format does not know their layout. */
  toConversation?(record: CaptureRecord): Conversation | undefined;
  /** Excludes a body, for a format in which other fields would give it away. */
  excludeBody?(record: CaptureRecord, redaction: Redaction): void;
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
