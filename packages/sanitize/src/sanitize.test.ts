import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { loadRecording } from '@rea/capture-formats';
import { readHar } from '@rea/capture-har';
import { bodyText } from '@rea/http-exchange';
import { findSecrets, sanitizeCapture, sanitizeRecording } from '@rea/sanitize';
import { flowFile, httpFlow } from '@rea/test-kit/flows';
import {
  answering,
  base64,
  grpcFrame,
  harOf,
  plantedCapture,
  protoField,
  readable,
  secretFor,
  signIn,
} from '@rea/test-kit/planted';
import { recording } from '@rea/test-kit/recording';
import { httpMessage, sazFile, sazFrames } from '@rea/test-kit/saz';
import { fixture, scratchFolder } from '@rea/test-kit/scratch';

const scratch = scratchFolder();
const SECRET = secretFor('one');
const PICTURE = Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01', 'latin1'), Buffer.from(SECRET)]);

async function sanitized(capture: unknown, options = {}) {
  const input =
    typeof capture === 'string' || Buffer.isBuffer(capture) ? capture : Buffer.from(JSON.stringify(capture));
  const summary = await sanitizeCapture(input, scratch.path('out.har'), { overwrite: true, ...options });
  const text = readFileSync(summary.path, 'utf8');
  return { summary, text, log: JSON.parse(text).log };
}

describe('a HAR', () => {
  test('without secrets is the same document, with its numbers as they were spelled', async () => {
    const har = recording()
      .get('/books?page=2', [{ id: 1 }])
      .har();
    const original = JSON.stringify(har).replace(
      '"cache":{}',
      '"cache":{},"_ids":[12345678901234567890,1.50],"__proto__":{"a":1}',
    );
    const { text } = await sanitized(Buffer.from(original));

    expect(text.replace(/\s/g, '')).toBe(original);
  });

  test('with every kind of secret stays strictly valid, and a second run changes nothing', async () => {
    const { har, secrets } = plantedCapture();
    const { text, summary } = await sanitized(har);
    const left = readable(text + JSON.stringify(summary));

    expect(secrets.filter((secret) => left.includes(secret))).toEqual([]);
    expect((await readHar(summary.path, { validation: 'strict' })).total_records).toBe(har.log.entries.length);
    expect((await sanitized(Buffer.from(text))).text).toBe(text);
  });

  test('loses the secrets of its pages too', async () => {
    const har: any = harOf([answering('text/plain', SECRET)]);
    har.log.pages = [{ title: `https://app.test/?token=${SECRET}` }];
    const { log, summary } = await sanitized(har);

    expect([log.pages[0].title, log.entries[0].response.content.text]).toEqual([
      'https://app.test/?token=REDACTED-000001',
      'REDACTED-000001',
    ]);
    expect(summary.removed).toContainEqual({ kind: 'token', place: 'other field', count: 1, first_ordinal: null });
  });

  test('stays strictly valid when its host and address are declared', async () => {
    const entry = { ...answering('text/plain', 'ok'), serverIPAddress: '10.1.2.3' };
    const { summary, text } = await sanitized(harOf([entry]), { sensitiveValues: ['app.test', '10.1.2.3'] });

    expect(text).not.toMatch(/app\.test|10\.1\.2\.3/);
    expect((await readHar(summary.path, { validation: 'strict' })).deviations).toEqual([]);
  });

  test('that is zipped gets its attached bodies inline', async () => {
    const { log } = await sanitized(fixture('har-quirks/attached-bodies.har.zip'), { keepUnsearched: true });
    for (const { response } of log.entries)
      expect(Object.keys(response.content)).toEqual(expect.arrayContaining(['text']));
    expect(JSON.stringify(log)).not.toMatch(/"_file"|zip-bearer|zip-sid/);
  });

  test('with header values as objects loses them', async () => {
    expect((await sanitized(fixture('har-quirks/header-values-as-objects.har'))).text).not.toMatch(
      /object-(?:bearer|sid|renewed)/,
    );
  });
});

test('a protobuf body keeps its other fields, with its lengths written again', async () => {
  const message = (text: string) =>
    Buffer.concat([Buffer.of(8, 150, 1), protoField(2, Buffer.concat([protoField(1, text), Buffer.of(16, 1)]))]);
  const { log } = await sanitized(
    harOf([answering('application/grpc', grpcFrame(0, message(SECRET))), signIn(SECRET)]),
  );

  expect(log.entries[0].response.content.text).toBe(base64(grpcFrame(0, message('REDACTED-000001'))));
});

describe('a body that cannot be searched', () => {
  const corrupt = answering('application/json', gzipSync(SECRET).subarray(0, 20), { 'Content-Encoding': 'gzip' });
  const har = harOf([answering('image/png', PICTURE), corrupt, answering('application/zip', PICTURE), signIn(SECRET)]);
  const texts = (log: any) => log.entries.slice(0, 3).map((entry: any) => entry.response.content.text);

  test('is dropped, and the entry says so', async () => {
    const { log, summary } = await sanitized(har);

    expect(texts(log)).toEqual([undefined, undefined, undefined]);
    expect(log.entries[0].response.content.comment).toMatch(/dropped/);
    expect(summary.dropped).toEqual([
      { kind: 'binary', place: 'response body', count: 2, first_ordinal: 0 },
      { kind: 'undecodable', place: 'response body', count: 1, first_ordinal: 1 },
    ]);
  });

  test('is kept on request, less the secrets that it spells out', async () => {
    const { log, summary } = await sanitized(har, { keepUnsearched: true });

    expect(Buffer.from(texts(log)[0], 'base64').toString('latin1')).toMatch(/^\x89PNG[^]*REDACTED-000001$/);
    expect(summary).toMatchObject({ dropped: [], unsearched: [{ count: 2 }, { count: 1 }] });
    expect(texts((await sanitized(har, { keepUnsearched: 'media' })).log).map(Boolean)).toEqual([true, false, false]);
  });

  test('takes only its own part of a form with it', async () => {
    const parts = [
      '--b\r\nContent-Disposition: form-data; name="title"\r\n\r\nHoliday\r\n--b\r\nContent-Type: image/png\r\n\r\n',
      '\r\n--b--\r\n',
    ];
    const form = Buffer.concat([Buffer.from(parts[0]!), PICTURE, Buffer.from(parts[1]!)]);
    const { log } = await sanitized(harOf([answering('multipart/form-data; boundary=b', form)]));

    expect(Buffer.from(texts(log)[0], 'base64').toString()).toBe(parts.join('[dropped by rea sanitize]'));
  });
});

describe('a conversion is a strictly valid HAR', () => {
  const answer = gzipSync(JSON.stringify({ token: SECRET, name: 'Ann' }));

  test('from SAZ, with a comment on what the archive lacked', async () => {
    const saz = sazFile([
      {
        request: httpMessage('GET https://app.test/me?f[a]=1|2 HTTP/1.1', [`Cookie: sid=${SECRET}`]),
        response: httpMessage('HTTP/1.1 200 OK', ['Content-Type: application/json', 'Content-Encoding: gzip'], answer),
        websocket: sazFrames([{ fromClient: true, payload: `hello ${SECRET}` }]),
      },
      { request: httpMessage('CONNECT app.test:443 HTTP/1.1') },
    ]);
    const { log, summary } = await sanitized(saz);

    expect((await readHar(summary.path, { validation: 'strict' })).deviations).toEqual([]);
    expect(log.entries[0].response.content.text).toBe('{"token":"REDACTED-000001","name":"Ann"}');
    expect(log.entries[0]._webSocketMessages[0].data).toBe('hello REDACTED-000001');
    expect(log.entries[0].comment).toMatch(/Not in the source.*time, startedDateTime/);
    expect(log.entries[1].response.comment).toMatch(/Not in the source.*status/);
  });

  test('from mitmproxy, without the flows that are not HTTP', async () => {
    const headers: [string, string][] = [['Content-Encoding', 'gzip']];
    const flows = flowFile([
      httpFlow({ response: { headers, content: answer } }),
      { version: 21, type: 'tcp', id: 'a', messages: [] },
    ]);
    const { log, summary } = await sanitized(flows);

    expect((await readHar(summary.path, { validation: 'strict' })).total_records).toBe(1);
    expect(log.entries[0].response.content.text).toContain('REDACTED-000001');
    expect(summary).toMatchObject({ format: 'mitmproxy', entries: 1, skipped_records: 1 });
  });
});

describe('the sanitized recording', () => {
  const story = recording()
    .post(
      '/login',
      { password: SECRET },
      { ok: true },
      { headers: { 'Set-Cookie': `sid=${secretFor('sid')}; HttpOnly` } },
    )
    .get('/me', { echo: SECRET }, { requestHeaders: { Authorization: `Bearer ${secretFor('bearer')}` }, at: null });

  test('is what loading the sanitized file gives, with the digest of that file', async () => {
    const bytes = Buffer.from(JSON.stringify(plantedCapture().har));
    const { summary, text } = await sanitized(bytes);
    const { recording: made } = await sanitizeRecording(bytes);

    expect(made.exchanges).toEqual((await loadRecording(summary.path)).exchanges);
    expect(made.artifact).toEqual({
      path: '',
      sha256: createHash('sha256').update(text).digest('hex'),
      bytes: summary.bytes,
    });
  });

  test('can be made from a recording, and keeps what was known and unknown in it', async () => {
    const { recording: made } = await sanitizeRecording(await loadRecording(Buffer.from(JSON.stringify(story.har()))));
    const [login, me] = made.exchanges;

    expect(bodyText(me!.response!.body)).toBe('{"echo":"REDACTED-000001"}');
    expect(login!.response!.headers[1]).toEqual({
      name: 'Set-Cookie',
      value: null,
      cookies: [{ name: 'sid', attributes: ['HttpOnly'] }],
    });
    expect(me).toMatchObject({ started: null, request: { headers: [{ value: null, scheme: 'Bearer' }] } });
  });
});

describe('a failure', () => {
  test('refuses the input as the output', async () => {
    const path = scratch.write('same.har', harOf([signIn(SECRET)]));
    await expect(sanitizeCapture(path, path, { overwrite: true })).rejects.toMatchObject({ code: 'invalid_request' });
    expect(readFileSync(path, 'utf8')).toContain(SECRET);
  });

  test('leaves no file, when the capture is cut short or the run is cancelled midway', async () => {
    const before = readdirSync(scratch.folder);
    const output = scratch.path('never.har');
    await expect(sanitizeCapture(fixture('har-quirks/truncated-export.har'), output)).rejects.toMatchObject({
      code: 'invalid_request',
    });

    const stop = new AbortController();
    const options = { signal: stop.signal, onProgress: (pass: string) => pass === 'removing' && stop.abort() };
    await expect(sanitizeCapture(fixture('har-quirks/tokens-in-bodies.har'), output, options)).rejects.toMatchObject({
      code: 'cancelled',
    });
    expect([existsSync(output), readdirSync(scratch.folder)]).toEqual([false, before]);
  });

  test('shows no declared value', async () => {
    const error = await findSecrets(scratch.path('acme-internal.har'), { sensitiveValues: ['acme-internal'] }).catch(
      (thrown) => thrown,
    );
    expect(error.code).toBe('invalid_request');
    expect(JSON.stringify(error)).not.toContain('acme-internal');
  });
});
