import { readFileSync } from 'node:fs';
import { findSecrets, sanitizeCapture } from '@rea/sanitize';
import {
  answering,
  AWKWARD_SECRET,
  harOf,
  PLACES,
  readable,
  secretFor,
  signIn,
  SPELLINGS,
} from '@rea/test-kit/planted';
import { recording } from '@rea/test-kit/recording';
import { scratchFolder } from '@rea/test-kit/scratch';
import fc from 'fast-check';

const scratch = scratchFolder();

async function sanitized(entries: unknown[], sensitiveValues?: string[]) {
  const summary = await sanitizeCapture(Buffer.from(JSON.stringify(harOf(entries))), scratch.path('out.har'), {
    overwrite: true,
    sensitiveValues,
  });
  const text = readFileSync(summary.path, 'utf8');
  expect((await findSecrets(Buffer.from(text), { sensitiveValues })).removed).toEqual([]);
  return { text, summary, entries: JSON.parse(text).log.entries };
}

const bodyAfter = async (type: string, text: string, ...others: unknown[]) =>
  (await sanitized([answering(type, text), ...others])).entries[0].response.content.text;

test.each(Object.keys(PLACES))('a secret in %s is removed there, and where it is repeated', async (place) => {
  const secret = secretFor(place);
  const { text, summary, entries } = await sanitized([
    answering('text/plain', `Echo ${secret}.`),
    PLACES[place]!(secret),
  ]);

  expect(readable(text)).not.toContain(secret);
  expect(entries[0].response.content.text).toMatch(/^Echo REDACTED-\d{6}\.$/);
  expect(summary.dropped).toEqual([]);
  expect(summary.removed.map((row) => row.count).reduce((a, b) => a + b)).toBeGreaterThan(1);
});

test.each(Object.keys(SPELLINGS))('a password that is repeated as %s is removed', async (spelling) => {
  const repeated = SPELLINGS[spelling]!(AWKWARD_SECRET);
  const { text, summary } = await sanitized([repeated, signIn(AWKWARD_SECRET)]);

  for (const half of [AWKWARD_SECRET.slice(0, 8), AWKWARD_SECRET.slice(-8)]) {
    expect(readable(JSON.stringify(repeated))).toContain(half);
    expect(readable(text)).not.toContain(half);
  }
  expect(summary).toMatchObject({ secrets: 1, dropped: [] });
});

// Assembled, so that no scanner takes this file for a leak.
const filler = (length: number) => 'a1B2c3D4e5F6g7H8i9J0'.repeat(4).slice(0, length);
const keyLine = (edge: string) => `-----${edge} RSA ${'PRIVATE'} KEY-----`;

test.each([
  ['jwt', `eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiI3In0.${filler(43)}`],
  ['private-key', [keyLine('BEGIN'), filler(64), filler(40), keyLine('END')].join('\n')],
  ['private-key', [keyLine('BEGIN'), filler(64), filler(40)].join('\n')],
  ['provider-key', `AKIA${filler(16).toUpperCase()}`],
  ['provider-key', `ghp_${filler(36)}`],
  ['provider-key', `sk_live_${filler(24)}`],
  ['provider-key', `AIza${filler(35)}`],
  ['provider-key', `xoxb-1234-${filler(24)}`],
  ['provider-key', `sk-ant-api03-${filler(40)}`],
])('a %s is found by its shape alone', async (kind, secret) => {
  const { summary, entries } = await sanitized([
    answering('application/json', JSON.stringify({ note: `(${secret})`, n: 1 })),
  ]);

  expect(JSON.parse(entries[0].response.content.text)).toEqual({ note: '(REDACTED-000001)', n: 1 });
  expect(summary.removed).toEqual([{ kind, place: 'response body', count: 1, first_ordinal: 0 }]);
});

describe('ordinary data is kept', () => {
  const opaque = 'c2Vjb25kLXBhZ2U9f81d4fae';

  test('ids, cursors, settings and messages in JSON', async () => {
    const names = [
      'id',
      'key',
      'code',
      'cursor',
      'nextPageToken',
      'page_token',
      'NextToken',
      'continuation_token',
      'idempotency_key',
      'sha',
      '_rev',
      'etag',
      'nonce',
      'author',
      'token_type',
      'sort_key',
      'public_key',
      'compass',
      'assignee',
      'design',
    ];
    const text = JSON.stringify({
      ...Object.fromEntries(names.map((name) => [name, opaque])),
      session_id: 4512,
      total_tokens: 1500000,
      max_tokens: 4096,
      token: 'ETH',
      has_password: true,
      secret: null,
      signature: 'Kind regards, Ann',
      credentials: 'same-origin',
      forgot_password: 'Forgot your password?',
      errors: { password: ['This field is required.'] },
      fields: ['password', 'email'],
      settings: { password: '**********', api_key: '' },
      message: 'Invalid token: expired',
      git: 'ssh://git@code.test/notes.git',
    });
    expect(await bodyAfter('application/json', text)).toBe(text);
  });

  test('code', async () => {
    const code = `const password = input.value, a = {password: input.value, token: t.token, cancelToken: defaultToConfig2, type: "password"};
      fetch("/x?token=" + token, {credentials: "include", headers: {Authorization: "Bearer " + token}});
      document.cookie = "probe=1; path=/"; e.token=n.next();x&&(session=y);const NEW_PASSWORD = "newPassword";
      const hint = fresh ? "new-password" : "current-password", url = \`/y?api_key=\${key}\`;`;
    expect(await bodyAfter('text/javascript', code)).toBe(code);
  });

  test('a sign-in page', async () => {
    const page = `<label for="password">Password: <input type="password" name="password" id="password">Remember me</label>
      <input type="submit" name="reset_password" value="Reset"><a href="/password">Forgot password?</a>`;
    expect(await bodyAfter('text/html', page)).toBe(page);
  });

  test('text that a short or plain cookie happens to spell', async () => {
    const Cookie = 'lang=en; theme=standard; zone=Europe/Berlin; from=https://app.test/home; user=1048576';
    const visit = recording().get('/', {}, { requestHeaders: { Cookie } }).har().log.entries[0];
    const text = 'Open the standard plan of user 1048576 in Europe/Berlin at https://app.test/home';
    const { entries } = await sanitized([answering('text/plain', text), visit]);

    expect(entries[0].response.content.text).toBe(text);
    expect(entries[1].request.headers[0].value).toMatch(/^(?:\w+=REDACTED-\d{6}(?:; |$)){5}$/);
  });

  test('the name "password", when that is the password', async () => {
    const { entries } = await sanitized([signIn('password')]);
    expect(entries[0].request.postData.text).toBe('{"user":"ann","password":"REDACTED-000001"}');
  });
});

describe('placeholders', () => {
  test('one secret has one, whatever its place, kind and spelling', async () => {
    const [first, second] = [`${secretFor('a')}+/=`, secretFor('b')];
    const story = recording()
      .post('/login', {}, { token: first, refresh_token: second })
      .get(
        `/me?access_token=${encodeURIComponent(first)}`,
        {},
        { requestHeaders: { Authorization: `Bearer ${first}` } },
      );
    const { entries, summary } = await sanitized(story.har().log.entries);

    expect(entries[0].response.content.text).toBe('{"token":"REDACTED-000001","refresh_token":"REDACTED-000002"}');
    expect(entries[1].request.url).toBe('http://app.test/me?access_token=REDACTED-000001');
    expect(entries[1].request.headers[0].value).toBe('Bearer REDACTED-000001');
    expect(summary.secrets).toBe(2);
  });

  test('a new secret does not take the number of one that was removed before', async () => {
    const text = await bodyAfter('application/json', `{"password":"${secretFor('new')}","token":"REDACTED-000001"}`);
    expect(text).toBe('{"password":"REDACTED-000002","token":"REDACTED-000001"}');
  });

  test('a number stays a number', async () => {
    const text = await bodyAfter('application/json', '{"otp": 48151623, "echo": [48151623], "id": 1481516230}');
    expect(JSON.parse(text)).toEqual({ otp: 999000000001, echo: [999000000001], id: 1481516230 });
  });

  test('a value that ends with its string takes nothing after it', async () => {
    const text = await bodyAfter(
      'application/json',
      JSON.stringify({ log: 'user: ann\npassword: swordfish', next: 'kept' }),
    );
    expect(JSON.parse(text)).toEqual({ log: 'user: ann\npassword: REDACTED-000001', next: 'kept' });
  });

  test('any password leaves its JSON valid and the rest equal, and says nothing of itself', async () => {
    const password = fc
      .string({ unit: fc.constantFrom(...'ab19 "\'\\/%&<>=+;,:{}é😀\n'), maxLength: 12 })
      .map((middle) => `Q7x${middle}k2Z`);
    const holds = fc.asyncProperty(password, async (value) => {
      const text = await bodyAfter(
        'application/json',
        JSON.stringify({ nested: JSON.stringify({ password: value }), echo: value, n: 1 }),
      );
      expect(JSON.parse(text)).toEqual({ nested: '{"password":"REDACTED-000001"}', echo: 'REDACTED-000001', n: 1 });
    });
    await fc.assert(holds, { seed: 8, numRuns: 60 });
  });
});

test('a declared value is removed at any length, and inside words', async () => {
  const { entries, summary } = await sanitized(
    [answering('text/plain', 'acmecorp, ACT, ann%40mail.test')],
    ['acme', 'ACT', 'ann@mail.test'],
  );

  expect(entries[0].response.content.text).toBe('REDACTED-000001corp, REDACTED-000002, REDACTED-000003');
  expect(summary.removed).toMatchObject([{ kind: 'declared', count: 3 }]);
});

test('a copy of a long secret is removed even when it was cut short', async () => {
  const token = Array.from({ length: 30 }, (_, index) => secretFor(String(index))).join('');
  expect(await bodyAfter('text/plain', `Bad token ${token.slice(0, 256)}…`, signIn(token))).toBe(
    'Bad token REDACTED-000001…',
  );
});

test('thousands of secrets with one prefix each keep their own placeholder', async () => {
  const tokens = Array.from({ length: 3000 }, (_, index) => `one-long-common-prefix-${index}-end`);
  const issued = answering('application/json', JSON.stringify(tokens.map((token) => ({ token }))));
  const echoes = JSON.parse(await bodyAfter('application/json', JSON.stringify(tokens), issued));

  expect(echoes).toEqual(tokens.map((_, index) => `REDACTED-${String(index + 1).padStart(6, '0')}`));
});
