import fc from 'fast-check';
import { Redactor } from './redactor.ts';
import { sessionTokens } from './session-tokens.ts';

const SECRET = 'p@ss "wörd"/&<🔑>\\+';
const redactorOf = (value: string) => new Redactor([{ name: 'KEY', value }]);
const inJson = (text: string) => JSON.stringify(text).slice(1, -1);
const eachPoint = (text: string, spell: (point: number) => string) =>
  [...text].map((character) => spell(character.codePointAt(0)!)).join('');

const SPELLINGS: Record<string, (text: string) => string> = {
  plain: (text) => text,
  'percent-encoded': encodeURIComponent,
  'percent-encoded in lower case': (text) => encodeURIComponent(text).replace(/%../g, (code) => code.toLowerCase()),
  'percent-encoded twice': (text) => encodeURIComponent(encodeURIComponent(text)),
  'in a form': (text) => new URLSearchParams({ a: text }).toString().slice(2),
  'in JSON': inJson,
  'in JSON inside JSON': (text) => inJson(inJson(text)),
  'in JSON inside a URL': (text) => encodeURIComponent(inJson(text)),
  'in ASCII-only JSON': (text) =>
    inJson(text)
      .replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
      .replaceAll('/', '\\/'),
  'in HTML': (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;'),
  'as numeric references': (text) => eachPoint(text, (point) => `&#x${point.toString(16)};`),
  'in hex': (text) => Buffer.from(text).toString('hex'),
};

test.each(Object.entries(SPELLINGS))('a secret %s becomes its marker', (_name, spell) => {
  expect(redactorOf(SECRET).text(`a=${spell(SECRET)};b=${spell(SECRET)}.`)).toBe('a=[REDACTED:KEY];b=[REDACTED:KEY].');
});

test.each(['', 'a:', 'ann:'])('a secret inside base64 is found after the prefix "%s"', (prefix) => {
  for (const encoding of ['base64', 'base64url'] as const) {
    const encoded = encodeURIComponent(Buffer.from(prefix + SECRET).toString(encoding));
    expect(redactorOf(SECRET).text(encoded)).toMatch(/^.{0,6}\[REDACTED:KEY\].?(%3D)*$/);
  }
});

test('any secret is removed in any spelling', () => {
  const secrets = fc.string({ unit: 'grapheme', minLength: 4, maxLength: 30 });
  const property = fc.property(secrets, fc.constantFrom(...Object.values(SPELLINGS)), (secret, spell) => {
    expect(redactorOf(secret).text(spell(secret))).toBe('[REDACTED:KEY]');
  });
  fc.assert(property, { seed: 9, numRuns: 40 });
});

test('overlapping secrets leave no part behind, and a marker is not redacted again', () => {
  const redactor = new Redactor([
    { name: 'FIRST', value: 'abcdef' },
    { name: 'SECOND', value: 'defghi' },
    { name: 'THIRD', value: 'FIRST' },
  ]);
  expect(redactor.text('<abcdefghi> defghi')).toBe('<[REDACTED:FIRST]> [REDACTED:SECOND]');
});

test('a long token is matched whole, and not by its start', () => {
  const token = Array.from({ length: 300 }, (_, at) => at.toString(36)).join('.');
  expect(redactorOf(token).text(`${token} ${token.slice(0, 100)}`)).toBe(`[REDACTED:KEY] ${token.slice(0, 100)}`);
});

test('a session token is found in its usual spellings', () => {
  const token = 's:Zm9vYmFy/c2Vzc2lvbg+x';
  const spelled = [token, encodeURIComponent(token), token.replace('/', '\\/'), Buffer.from(token).toString('hex')];
  expect(new Redactor([], [token]).text(spelled.join(' '))).toBe(spelled.map(() => '[REDACTED:credential]').join(' '));
});

test('a secret is seen in bytes of either width', () => {
  const holds = (bytes: Buffer) => redactorOf('hunter-two').inBytes(Buffer.concat([Buffer.of(0xff), bytes]));
  expect([Buffer.from('hunter-two'), Buffer.from('hunter-two', 'utf16le'), Buffer.from('hunter')].map(holds)).toEqual([
    true,
    true,
    false,
  ]);
});

test('tokens are taken from credentials and session cookies, not from preferences', () => {
  const tokens = sessionTokens([
    { name: 'Authorization', value: 'Bearer bearer-token-value' },
    { name: 'Cookie', value: 'last_project=4f6c1d0e-project; connect.sid=s%3Asigned-session; token=short' },
    { name: 'Set-Cookie', value: 'x=opaque-cookie-value; Path=/; HttpOnly' },
    { name: 'X-Api-Key', value: 'an-api-key-value' },
    { name: 'X-Next-Page-Token', value: 'a-cursor-not-a-secret' },
  ]);
  expect(tokens).toEqual(['bearer-token-value', 's:signed-session', 'opaque-cookie-value', 'an-api-key-value']);
});
