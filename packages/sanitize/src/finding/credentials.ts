import { credentialFacts } from '@rea/http-exchange';
import type { Candidate, Proof, Rule, Span } from './candidate.ts';
import { ruleForName } from './names.ts';

const COOKIE_ATTRIBUTE =
  /^\s*(?:(?:path|domain|expires|max-age|samesite|priority|version|comment)\s*=|(?:secure|httponly|partitioned)\s*$)/i;

/** Every cookie is removed from its header. Only one that could be a credential is looked for elsewhere. */
export function cookieRule(name: string): Rule {
  return { kind: 'cookie', proof: 'any', spreadProof: ruleForName(name) ? 'word' : 'opaque' };
}

function trimmed(text: string, { start, end }: Span): Span {
  while (start < end && /[\s"]/.test(text.charAt(start))) start++;
  while (end > start && /[\s"]/.test(text.charAt(end - 1)) && text[end - 2] !== '\\') end--;
  return { start, end };
}

/** The values of a Cookie or Set-Cookie header. Producers fold several into one, with line breaks or commas. */
export function findCookies(text: string, header: Span, name: string, proof: Proof, found: Candidate[]): void {
  const setsCookies = /set/i.test(name);
  const value = text.slice(header.start, header.end);
  let offset = header.start;
  for (const pair of value.split(/[;\n]|,(?= [\w.-]+=)/)) {
    const start = offset;
    offset += pair.length + 1;
    if (setsCookies && start > header.start && COOKIE_ATTRIBUTE.test(pair)) continue;
    // A pair is all value when it has no `=`, or when its only `=` are the padding of a long value.
    const equals =
      /^\s*[^=\s]{20,}={1,2}\s*$/.test(pair) && !ruleForName(pair.trim()) && !setsCookies ? -1 : pair.indexOf('=');
    const span = trimmed(text, { start: start + equals + 1, end: start + pair.length });
    found.push({ ...span, ...cookieRule(pair.slice(0, Math.max(0, equals)).trim()), proof });
  }
}

function basicSecrets(encoded: string): Candidate['implies'] {
  const pair = Buffer.from(encoded, 'base64').toString();
  const colon = pair.indexOf(':');
  if (colon < 0 || pair.includes('\ufffd')) return [];
  const password = pair.slice(colon + 1);
  // Some APIs take the key as the user, with no password or a fixed one.
  return [
    { value: password, kind: 'password', proof: 'any' },
    {
      value: pair.slice(0, colon),
      kind: 'api-key',
      proof: password.length <= 1 ? 'opaque' : 'random',
      ...(password.length > 1 && pair.slice(0, colon).length < 24 && { spreadProof: 'never' }),
    },
  ];
}

/** All of an Authorization value but its standard scheme. */
export function findAuthorization(text: string, header: Span, rule: Rule, found: Candidate[]): void {
  const value = text.slice(header.start, header.end);
  const { scheme = '' } = credentialFacts('authorization', value);
  if (/^\s*(?:bearer|basic)\s*$/i.test(value)) return;
  const start = header.start + (scheme ? value.search(/\S/) + scheme.length : 0);
  const credential = text.slice(start, header.end).trimStart();
  const lastWord = {
    value: credential.slice(credential.lastIndexOf(' ') + 1),
    kind: rule.kind,
    proof: 'opaque',
  } as const;
  const implies = scheme === 'Basic' ? basicSecrets(credential) : scheme ? [] : [lastWord];
  found.push({ ...rule, start: header.end - credential.length, end: header.end, implies });
}

/** The `user:password` that starts at `start`. A user alone is a secret only if it looks like a key. */
export function findInUserinfo(userinfo: string, start: number, found: Candidate[]): void {
  const colon = userinfo.indexOf(':');
  const end = start + userinfo.length;
  if (colon < 0) return void found.push({ start, end, kind: 'userinfo', proof: 'opaque' });
  found.push(
    { start, end: start + colon, kind: 'userinfo', proof: 'any', spreadProof: colon >= 20 ? 'random' : 'never' },
    { start: start + colon + 1, end, kind: 'userinfo', proof: 'any' },
  );
}

const USERINFO = /(?:(?<![\w/])\/\/|\b(?:https?|wss?|ftp):(?!\/))([^\s/?#"<>\\]{1,2000})@(?=[\w[])/g;

/** The credentials of every URL in a text. */
export function findUserinfo(text: string, found: Candidate[]): void {
  if (!text.includes('@')) return;
  for (const { 0: whole, 1: userinfo = '', index } of text.matchAll(USERINFO)) {
    // `//host','me@example.com` is a list, and `//host&to=me@example.com` a query.
    if (!/'[,;)+]|^[^:]*[&,;=(]/.test(userinfo))
      findInUserinfo(userinfo, index + whole.length - userinfo.length - 1, found);
  }
}
