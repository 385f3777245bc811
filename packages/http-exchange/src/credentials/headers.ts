import type { CookieFact, CredentialFacts } from '@rea/evidence-core';

const CREDENTIAL_HEADER = /^\s*(?:(?:proxy-)?authorization|cookie2?|set-cookie2?)\s*$/i;
const URL_HEADER = /^\s*(?:location|content-location|referer|origin|:path)\s*$/i;
const AUTHORITY_HEADER = /^\s*(?:host|:authority)\s*$/i;

const SCHEMES = [
  'Basic',
  'Bearer',
  'Digest',
  'DPoP',
  'HOBA',
  'Mutual',
  'Negotiate',
  'NTLM',
  'OAuth',
  'SCRAM-SHA-1',
  'SCRAM-SHA-256',
  'Token',
  'AWS4-HMAC-SHA256',
];

/** Only values of the standard form are kept, since anything else after a `;` could be part of the secret. */
const COOKIE_ATTRIBUTE =
  /^(?:secure|httponly|partitioned|path=\/[\w./~%-]*|domain=[\w.-]+|max-age=-?\d+|samesite=(?:strict|lax|none)|priority=(?:low|medium|high)|expires=\w+, \d\d?[ -]\w{3}[ -]\d{2,4} [\d:]{8} (?:GMT|UTC))$/i;

/** A pair is all value when it has no `=`, or when its only `=` are base64 padding. */
const COOKIE_NAME = /^\s*([\w!#$%&'*+.^`|~[\]:@-]+)\s*=(?!=*\s*$)/;

/** Whether a header's whole value is a transport credential. */
export function isCredentialHeader(name: string): boolean {
  return CREDENTIAL_HEADER.test(name);
}

/** Whether a header's value is a URL, whose userinfo is a transport credential. */
export function isUrlHeader(name: string): boolean {
  return URL_HEADER.test(name);
}

/** Whether a header's value is a bare authority, whose userinfo is a transport credential. */
export function isAuthorityHeader(name: string): boolean {
  return AUTHORITY_HEADER.test(name);
}

/** Whether a header of this name can hold a transport credential. */
export function mayHoldCredential(name: string): boolean {
  return isCredentialHeader(name) || isUrlHeader(name) || isAuthorityHeader(name);
}

/** A `;` between quotes is part of a value, and so is what follows it. */
function partsOf(cookieLine: string): string[] {
  return cookieLine.replace(/"[^"]*"?/g, '""').split(';');
}

function cookieNamed(pair: string): CookieFact[] {
  const name = COOKIE_NAME.exec(pair)?.[1];
  return name === undefined ? [] : [{ name }];
}

function setCookieFacts(line: string): CookieFact[] {
  const [pair = '', ...rest] = partsOf(line);
  const attributes = rest.map((attribute) => attribute.trim()).filter((attribute) => COOKIE_ATTRIBUTE.test(attribute));
  // A cookie that is being cleared has an empty value, and its attributes show that `=` is no padding.
  const cleared =
    /^\s*[\w.-]+=$/.test(pair) &&
    attributes.some((attribute) => /^(?:max-age=(?:0|-\d+)|expires=.*(?:19\d\d|-70) .*)$/i.test(attribute));
  return (cleared ? [{ name: pair.trim().slice(0, -1) }] : cookieNamed(pair)).map((cookie) => ({
    ...cookie,
    attributes,
  }));
}

/** What may be kept of a credential header whose value is excluded. */
export function credentialFacts(name: string, value: string): CredentialFacts {
  if (/authorization/i.test(name)) {
    const word = /^\s*([\w-]+) +\S/.exec(value)?.[1]?.toLowerCase();
    const scheme = SCHEMES.find((known) => known.toLowerCase() === word);
    return scheme ? { scheme } : {};
  }
  // Some producers fold several Set-Cookie headers into one, a line each.
  const cookies = /set-/i.test(name) ? value.split('\n').flatMap(setCookieFacts) : partsOf(value).flatMap(cookieNamed);
  return cookies.length > 0 ? { cookies } : {};
}
