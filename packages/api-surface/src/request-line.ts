import { type HttpExchange, parseRecordedUrl, type RecordedUrl } from '@rea/http-exchange';
import type { ExcludedRecord } from './schemas.ts';

export interface RequestLine extends RecordedUrl {
  method: string;
}

/** The method and URL of an exchange, or the reason why it has none that can be grouped. */
export function requestLineOf({ request }: HttpExchange): RequestLine | ExcludedRecord['reason'] {
  if (!request) return 'request-unavailable';
  const { method, url } = request;
  if (url.state !== 'present') return url.state === 'opaque' ? 'url-unparseable' : 'url-redacted';
  const parsed = parseRecordedUrl(url.value);
  if (!parsed) return 'url-unparseable';
  return method ? { method, ...parsed } : 'method-unavailable';
}
