import type { ApiGroup } from '@rea/api-surface';
import { byCodePoint, ReaError } from '@rea/evidence-core';
import { type HttpExchange, mediaType, parseRecordedUrl, textOf } from '@rea/http-exchange';
import { isJsonLike } from './vocabulary.ts';

export type RecordsOf = (ordinals: readonly number[]) => HttpExchange[];

export function responseType({ response }: HttpExchange): string | null {
  return mediaType(textOf(response?.content_type));
}

/** The origin with the most JSON-like records. A tie goes to the one with more records, then to the first by name. */
export function primaryOrigin(groups: readonly ApiGroup[], recordsOf: RecordsOf): string | null {
  const tallies = new Map<string, { json: number; all: number }>();
  for (const { origin, record_ordinals } of groups) {
    const tally = tallies.get(origin) ?? { json: 0, all: 0 };
    tally.json += recordsOf(record_ordinals).filter((record) => isJsonLike(responseType(record))).length;
    tally.all += record_ordinals.length;
    tallies.set(origin, tally);
  }
  const [first] = [...tallies].sort(([a, x], [b, y]) => y.json - x.json || y.all - x.all || byCodePoint(a, b));
  return first?.[0] ?? null;
}

export function requestedOrigin(groups: readonly ApiGroup[], url: string): string {
  const origin = parseRecordedUrl(url)?.origin;
  if (origin !== undefined && groups.some((group) => group.origin === origin)) return origin;
  throw new ReaError(
    'invalid_request',
    'The capture holds no request to the chosen origin.',
    'Give it as scheme://host[:port]. The api-surface view lists the origins in the capture.',
    { pointer: '/view/origin' },
  );
}
