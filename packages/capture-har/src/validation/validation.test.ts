import { fullFormats } from 'ajv-formats/dist/formats.js';
import fc from 'fast-check';
import { collect, refusal } from '@rea/test-kit/format-contract';
import { type Edit, harBytes, literal, readEdited } from '@rea/test-kit/har';
import { readHar, streamHar } from '../index.ts';
import { FORMATS } from './formats.ts';

const ENTRY = '/log/entries/0';
const page = (pageTimings: object) => [{ startedDateTime: '2026-01-05T10:00:00Z', id: 'p', title: '', pageTimings }];

const by =
  (name: string, version: string, edit: Edit): Edit =>
  (entry, log) => {
    // The creator comes after the entries, as it does in Fiddler's exports.
    delete log.creator;
    log.creator = { name, version };
    edit(entry, log);
  };

const admits = (read: Promise<unknown>) => read.then(Boolean, () => false);

/** The strictest reading that admits an edit. */
async function admittedBy(edit: Edit) {
  if (await admits(readEdited(edit, { validation: 'strict' }))) return 'strict';
  if (await admits(readEdited(edit))) return 'any producer';
  return (await admits(readEdited(by('Firefox', '1', edit)))) ? 'known producers' : 'tolerant';
}

test.each<[string, Edit]>([
  ['phases of -1', (entry) => Object.assign(entry.timings, { blocked: -1, dns: -1, connect: 0, ssl: 2.5 })],
  ['page timings of -1', (_, log) => (log.pages = page({ onContentLoad: -1, onLoad: 0 }))],
  ['null cache states', (entry) => (entry.cache = { beforeRequest: null, afterRequest: null })],
  ['an IPv6 address', (entry) => (entry.serverIPAddress = '2001:db8::1')],
  ['extensions', (entry, log) => (entry._x = log._y = { any: [null] })],
  ['a whole size with a point', (entry) => (entry.response.bodySize = literal('12.0'))],
  ['a size past 2^53', (entry) => (entry.response.content.size = literal('9007199254740993'))],
  ['a time past any double', (entry) => (entry.time = literal('1e400'))],
  ['a data URL of 12 MB', (entry) => (entry.request.url = `data:image/png;base64,${'A'.repeat(12e6)}`)],
  ['no entries', (_, log) => (log.entries = [])],
])('%s: valid', async (_, edit) => {
  expect((await readEdited(edit, { validation: 'strict' })).deviations).toEqual([]);
});

describe.each<[string, [kind: string, pointer: string, edit: Edit][]]>([
  ['any producer', [['browser-url', '/request/url', (entry) => (entry.request.url += '?f[a]=1|2')]]],
  [
    'known producers',
    [
      ['negative', '/time', (entry) => (entry.time = -1)],
      ['negative', '/timings/send', (entry) => (entry.timings.send = -1)],
      ['negative', '/timings/dns', (entry) => (entry.timings.dns = -0.5)],
      ['negative', '/timings/ssl', (entry) => (entry.timings.ssl = literal('-1.00000000000000000001'))],
      ['negative', '/timings/wait', (entry) => (entry.timings.wait = literal('-1e-400'))],
      ['negative', '/log/pages/0/pageTimings/onLoad', (_, log) => (log.pages = page({ onLoad: -2 }))],
      ['missing', '/timings/receive', (entry) => delete entry.timings.receive],
      ['wrong-type', '/timings', (entry) => (entry.timings = [])],
      ['wrong-type', '/cache', (entry) => (entry.cache = 'none')],
      ['wrong-type', '/cache/afterRequest', (entry) => (entry.cache.afterRequest = 1)],
      ['wrong-type', '/request/bodySize', (entry) => (entry.request.bodySize = literal('9007199254740993.5'))],
      ['wrong-type', '/request/headers/0/value', (entry) => (entry.request.headers[0].value = ['a'])],
      ['null', '/request/postData/text', (entry) => (entry.request.postData.text = null)],
      ['invalid-date-time', '/startedDateTime', (entry) => (entry.startedDateTime = 'Monday')],
      ['bracketed-ipv6', '/serverIPAddress', (entry) => (entry.serverIPAddress = '[::1]')],
      ['invalid-address', '/serverIPAddress', (entry) => (entry.serverIPAddress = '')],
      ['relative-url', '/request/url', (entry) => (entry.request.url = '/logo.gif')],
      ['unescaped-url', '/request/url', (entry) => (entry.request.url += '?q=a b')],
      ['har-1.1', '/log/version', (_, log) => (log.version = '1.1')],
      [
        'wrapped-base64',
        '/response/content/text',
        (entry) => Object.assign(entry.response.content, { encoding: 'base64', text: 'YWJj\r\nZA==' }),
      ],
    ],
  ],
  [
    'tolerant',
    [
      ['missing', '/response', (entry) => delete entry.response],
      ['missing', '/request/method', (entry) => delete entry.request.method],
      ['null', '', (_, log) => (log.entries = [null])],
      ['wrong-type', '/response/status', (entry) => (entry.response.status = '200')],
      ['wrong-type', '/request/headers', (entry) => (entry.request.headers = {})],
      ['wrong-type', '/response/content/text', (entry) => (entry.response.content.text = {})],
      ['invalid-url', '/request/url', (entry) => (entry.request.url = 'not a URL')],
      ['invalid-base64', '/response/content/text', (entry) => (entry.response.content.encoding = 'base64')],
      ['unknown-version', '/log/version', (_, log) => (log.version = '2.0')],
    ],
  ],
])('admitted for %s', (level, cases) => {
  test.each(cases)('%s at %s', async (kind, place, edit) => {
    const pointer = place.startsWith('/log') ? place : ENTRY + place;
    const error = await refusal(readEdited(edit, { validation: 'strict', recordOrdinals: [] }));

    expect(await admittedBy(edit)).toBe(level);
    expect(error).toMatchObject({ code: 'invalid_request', details: { pointer } });
    expect(error.remediation.action).toContain('--tolerant');
    expect((await readEdited(edit, { validation: 'tolerant' })).deviations).toMatchObject([
      { kind, first_pointer: pointer, count: 1 },
    ]);
  });
});

describe('the two profiles of a strict read', () => {
  const nullText: Edit = (entry) => (entry.request.postData.text = null);
  const address = (text: string) => (entry: any) => (entry.serverIPAddress = text);
  const strict = (edit: Edit): Promise<any> => readEdited(edit, { validation: 'strict' });

  test('keep what the producer wrote', async () => {
    const mitmproxy = await strict(by('mitmproxy', '12.2.3', nullText));
    const playwright = await strict(by('Playwright', '1.58.2', address('[::1]')));

    expect(mitmproxy.records[0].reported.request.postData.text).toBeNull();
    expect(playwright.records[0].reported.serverIPAddress).toBe('[::1]');
    expect(playwright.decoder.profile.corrections).toBe('har-schema-corrections@1');
  });

  test.each<[string, string, Edit]>([
    ['mitmproxy', '12.2.2', nullText],
    ['Playwright', '1.58.2', nullText],
    ['Playwright', '1.58.1', address('[::1]')],
    ...['[127.0.0.1]', '[::1]:443', '[fe80::1%eth0]', '[nope]'].map((text): any => [
      'Playwright',
      '1.58.2',
      address(text),
    ]),
  ])('admit nothing else from %s %s', async (name, version, edit) => {
    expect((await refusal(strict(by(name, version, edit)))).code).toBe('invalid_request');
  });
});

test('deviations are grouped and counted, and no value is repaired', async () => {
  const edit: Edit = (entry, log) => (log.entries = [entry, { ...entry, time: null }, { ...entry, time: null }]);
  const { deviations, records } = await readEdited(by('Polly.JS', '6', edit));

  expect(deviations).toEqual([
    { kind: 'null', pointer: '/log/entries/*/time', count: 2, first_pointer: '/log/entries/1/time' },
  ]);
  expect(records[1]!.reported).toMatchObject({ time: null });
});

test('a stream is tolerant by default, and judges a stricter policy after its last record', async () => {
  const bytes = harBytes((entry) => delete entry.response);
  const strict = streamHar(bytes, { validation: 'strict' });

  expect(await collect(streamHar(bytes))).toHaveLength(1);
  expect((await strict.next()).done).toBe(false);
  expect((await refusal(strict.next())).details.pointer).toBe(`${ENTRY}/response`);
});

test.each([
  ['[]', '/log'],
  ['{"entries":[]}', '/log'],
  ['{"log":{"entries":null}}', '/log/entries'],
  ['{"log":{"entries":[{"time":1,"time":1}]}}', `${ENTRY}/time`],
])('no policy admits %s', async (text, pointer) => {
  const error = await refusal(readHar(Buffer.from(text), { validation: 'tolerant' }));

  expect(error).toMatchObject({ code: 'invalid_request', details: { pointer } });
});

describe('string formats agree with ajv-formats', () => {
  const oneOf = (...choices: string[]) => fc.constantFrom(...choices);
  const joined = (...parts: fc.Arbitrary<string>[]) => fc.tuple(...parts).map((all) => all.join(''));
  const { uri, ipv4, ipv6, 'date-time': dateTime } = fullFormats as any;
  const piece = oneOf(...'/?#@:a1% |é[', '%2F', '[::1]', '[v1.x]', '[::g]', ':80', '');
  const group = oneOf('', ':', '::', '1:', 'ffff:', '1:2:3:4:', '12345:', '1.2.3.4', '1.2.3.256', '1.2.3.', '9');

  test.each<[keyof typeof FORMATS, fc.Arbitrary<string>, (text: string) => boolean]>([
    ['uri', joined(oneOf('http://', 'a:', 'a:/', '1a:', ''), piece, piece, piece, piece), uri],
    ['ip-address', joined(group, group, group), (text) => ipv4.test(text) || ipv6.test(text)],
    [
      'date-time',
      joined(
        oneOf('2024-', '2100-', '0000-'),
        oneOf('02-29', '04-31', '12-31', '13-01', '01-00'),
        oneOf('T', ' ', ''),
        oneOf('23:59:60', '00:59:60.5', '10:00:00.123456', '24:00:00', '10:60:00'),
        oneOf('Z', '+01:00', '-0130', '+01', '+24:00', ''),
      ),
      dateTime.validate,
    ],
  ])('%s', (name, texts, reference) => {
    fc.assert(
      fc.property(texts, (text) => FORMATS[name](text) === reference(text)),
      { seed: 4, numRuns: 3000 },
    );
  });
});

test.each([
  ...['WebKit Web Inspector', 'Internet Explorer Network Inspector', 'Polly.JS', 'WebPagetest', 'chrome-har'],
  ...['FiddlerCore', 'Progress Telerik Fiddler', 'OWASP ZAP', '@neuralegion/cypress-har-generator', 'LibreWolf'],
])('%s is a known producer', async (name) => {
  expect(await admits(readEdited(by(name, '0', (entry) => (entry.time = null))))).toBe(true);
});

test.each(['reader', 'Zapier', 'not mitmproxy', 'Google', ''])('"%s" is not a known producer', async (name) => {
  expect(await admits(readEdited(by(name, '0', (entry) => (entry.time = null))))).toBe(false);
});
