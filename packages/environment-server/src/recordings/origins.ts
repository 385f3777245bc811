import { ReaError } from '@rea/evidence-core';
import {
  headerValue,
  type HttpExchange,
  isJsonMediaType,
  mediaType,
  parseRecordedUrl,
  type Recording,
  textOf,
} from '@rea/http-exchange';

export function originOf({ request }: HttpExchange): string | undefined {
  const origin = parseRecordedUrl(textOf(request?.url) ?? '')?.origin;
  return origin?.startsWith('http') ? origin : undefined;
}

function typeOf({ response }: HttpExchange): string | null {
  return mediaType(textOf(response?.content_type));
}

/** The recorded origins, first the one with the most JSON answers, then with the most calls. */
function rankedOrigins({ exchanges }: Recording): string[] {
  const weights = new Map<string, number>();
  for (const exchange of exchanges) {
    const origin = originOf(exchange);
    const weight = isJsonMediaType(typeOf(exchange)) ? exchanges.length : 1;
    if (origin) weights.set(origin, (weights.get(origin) ?? 0) + weight);
  }
  return [...weights].sort(([, a], [, b]) => b - a).map(([origin]) => origin);
}

/** The origin to stand in for: the one asked for, which must have been recorded, or else the likeliest. */
export function applicationOrigin(recording: Recording, asked: string | undefined): string {
  const origins = rankedOrigins(recording);
  if (!origins[0]) {
    const action = 'Give a capture that holds HTTP requests with their full URLs.';
    throw new ReaError('invalid_request', 'The capture holds no HTTP call to serve.', action);
  }
  if (asked === undefined) return origins[0];
  const origin = parseRecordedUrl(asked)?.origin;
  if (origin && origins.includes(origin)) return origin;
  const action = `Choose one that it holds: ${origins.slice(0, 8).join(', ')}.`;
  throw new ReaError('invalid_request', 'The capture holds no call to that origin.', action, { pointer: '/origin' });
}

/** Other origins whose recorded pages called the application, as a front end on its own host or port does. */
export function frontEndOrigins({ exchanges }: Recording, origin: string): string[] {
  const servesPages = new Set(exchanges.filter((exchange) => typeOf(exchange) === 'text/html').map(originOf));
  const callers = exchanges
    .filter((exchange) => originOf(exchange) === origin && isJsonMediaType(typeOf(exchange)))
    .map(({ request }) => request?.headers ?? [])
    .flatMap((headers) => parseRecordedUrl(headerValue(headers, 'origin') ?? '')?.origin ?? []);
  return [...new Set(callers)].filter((caller) => caller !== origin && servesPages.has(caller)).sort();
}
