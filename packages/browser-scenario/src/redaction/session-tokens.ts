import type { RawHeader } from '../browser/traffic.ts';

const TOKEN_HEADER = /^x-(?:[\w-]+-)?(?:api-?key|(?:auth|access|session|csrf|xsrf)-?token)$/i;
const SESSION_COOKIE = /sess|sid$|token|auth|jwt|[cx]srf/i;

/** Shorter values are words and flags, not tokens. */
const SHORTEST_TOKEN = 12;

function cookieToken(pair: string, attributes: string[] = []): string[] {
  const [, name = '', value = ''] = /^\s*([^=]*)="?(.*?)"?\s*$/.exec(pair) ?? [];
  if (!SESSION_COOKIE.test(name) && !attributes.some((attribute) => /^\s*httponly\s*$/i.test(attribute))) return [];
  try {
    return [decodeURIComponent(value)];
  } catch {
    return [value];
  }
}

function tokensIn({ name, value }: RawHeader): string[] {
  if (/^(?:proxy-)?authorization$/i.test(name)) return [value.trim().replace(/^[\w-]+ +/, '')];
  if (/^cookie$/i.test(name)) return value.split(';').flatMap((pair) => cookieToken(pair));
  if (/^set-cookie$/i.test(name)) {
    const [pair = '', ...attributes] = value.split(';');
    return cookieToken(pair, attributes);
  }
  return TOKEN_HEADER.test(name) ? [value] : [];
}

/**
 * The tokens that headers carried. A login hands one out in a body, and once the headers are excluded nothing could
 * tell that it was a credential, so it is replaced now.
 */
export function sessionTokens(headers: readonly RawHeader[]): string[] {
  return [...new Set(headers.flatMap(tokensIn))].filter((token) => token.length >= SHORTEST_TOKEN);
}
