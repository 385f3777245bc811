import { createHash } from 'node:crypto';
import { brotliCompressSync, deflateSync, gunzipSync, gzipSync } from 'node:zlib';
import { Raw, recording } from './recording.ts';

/** A value that looks random, and is the same on every run. */
export const secretFor = (label: string) =>
  `Zq7${createHash('sha256').update(label).digest('base64url').replace(/[-_]/g, 'x').slice(0, 21)}`;

export const base64 = (data: string | Buffer) => Buffer.from(data).toString('base64');

/** A length-delimited protobuf field. */
export function protoField(number: number, value: string | Buffer) {
  const bytes = Buffer.from(value);
  const length = bytes.length < 128 ? [bytes.length] : [(bytes.length & 127) | 128, bytes.length >> 7];
  return Buffer.concat([Buffer.from([number * 8 + 2, ...length]), bytes]);
}

export function grpcFrame(flag: number, payload: Buffer) {
  const header = Buffer.of(flag, 0, 0, 0, 0);
  header.writeUInt32BE(payload.length, 1);
  return Buffer.concat([header, payload]);
}

const blankEntry = () => recording().get('/api/notes', { note: 'ordinary' }).har().log.entries[0];

export function answering(mimeType: string, body: string | Buffer, headers: Record<string, string> = {}) {
  const entry = recording().get('/api/notes', new Raw(''), { contentType: mimeType, headers }).har().log.entries[0];
  const text = typeof body === 'string' ? { text: body } : { text: base64(body), encoding: 'base64' };
  entry.response.content = { mimeType, size: Buffer.byteLength(body), ...text };
  return entry;
}

const sending = (type: string, text: string) =>
  recording().post('/api/notes', new Raw(text), { ok: true }, { requestContentType: type }).har().log.entries[0];
const asking = (target: string, requestHeaders = {}) =>
  recording().get(target, {}, { requestHeaders }).har().log.entries[0];
const json = (value: unknown) => answering('application/json', JSON.stringify(value));
const html = (text: string) => answering('text/html', `<html><body>${text}</body></html>`);
const xml = (text: string) => answering('application/xml', `<?xml version="1.0"?><doc>${text}</doc>`);
const socket = (opcode: number, data: string) => ({
  ...blankEntry(),
  _webSocketMessages: [{ type: 'send', time: 1, opcode, data }],
});
const mapEntry = (key: string, value: string) =>
  protoField(3, Buffer.concat([protoField(1, key), protoField(2, value)]));
const part = (name: string, value: string, more = '') =>
  `--B0und\r\nContent-Disposition: form-data; name="${name}"\r\n${more}\r\n${value}\r\n`;

/** An object as a server function sends it: its names in one list, and its values in another. */
function packedTree(password: string): string {
  const user = { t: 10, i: 1, p: { k: ['name'], v: [{ t: 1, s: 'Ann "}" Lee' }] }, o: 0 };
  const nodes = [user, { t: 1, s: password }, { t: 2, s: 2 }];
  return JSON.stringify({ t: { t: 10, i: 0, p: { k: ['user', 'password', 'remember'], v: nodes }, o: 0 }, m: [] });
}

/** Each gives an entry that holds a secret in one place, where only its name or its setting marks it. */
export const PLACES: Record<string, (secret: string) => any> = {
  'a bearer header': (s) => asking('/api/notes', { Authorization: `Bearer ${s}` }),
  'a Basic header': (s) => asking('/api/notes', { Authorization: `Basic ${base64(`ann:${s}`)}` }),
  'an unknown scheme': (s) => asking('/api/notes', { Authorization: `SSWS ${s}` }),
  'a key header': (s) => asking('/api/notes', { 'X-Api-Key': s }),
  'a CSRF header': (s) => asking('/api/notes', { 'X-CSRFToken': s }),
  'a cookie': (s) => asking('/api/notes', { Cookie: `lang=en; visit=${s}` }),
  'a set cookie': (s) => answering('text/plain', 'ok', { 'Set-Cookie': `a=1; Path=/\nsid=${s}; HttpOnly` }),
  'a cookie list': (s) => ({
    ...blankEntry(),
    response: { ...blankEntry().response, cookies: [{ name: 'visit', value: s }] },
  }),
  'a query': (s) => asking(`/api/notes?page=2&access_token=${s}&sort=id`),
  'a signed URL': (s) => asking(`/api/notes?X-Amz-Signature=${s}`),
  'an OAuth code': (s) => asking(`/callback?code=${s}&state=home`),
  'a path parameter': (s) => asking(`/api/notes;jsessionid=${s}?page=2`),
  'a fragment': (s) => answering('text/plain', '', { Location: `https://app.test/#id_token=${s}&expires_in=60` }),
  'a URL in a URL': (s) => asking(`/login?next=${encodeURIComponent(`/home?token=${s}&tab=1`)}`),
  userinfo: (s) => json({ database: `postgres://ann:${s}@db.test/notes` }),
  'a form': (s) => sending('application/x-www-form-urlencoded', `user%5Bname%5D=ann&user%5Bpassword%5D=${s}&go=1`),
  'JSON in a form': (s) =>
    sending('application/x-www-form-urlencoded', String(new URLSearchParams({ data: `{"secret": "${s}"}` }))),
  'a packed tree': (s) => sending('application/json', packedTree(s)),
  'a packed tree in a query': (s) => asking(`/fn?${new URLSearchParams({ payload: packedTree(s) })}`),
  'a multipart field': (s) =>
    sending('multipart/form-data; boundary=B0und', `${part('user', 'ann')}${part('password', s)}--B0und--\r\n`),
  'a multipart document': (s) =>
    sending(
      'multipart/form-data; boundary=B0und',
      `${part('meta', `{"apiKey":"${s}"}`, 'Content-Type: application/json\r\n')}--B0und--`,
    ),
  JSON: (s) => json({ id: 7, account: { clientSecret: s } }),
  'a JSON list': (s) => json({ refresh_tokens: [s] }),
  'a JSON pair': (s) => json([{ value: s, name: 'DB_PASSWORD' }]),
  'JSON in a string': (s) => json({ payload: JSON.stringify({ inner: JSON.stringify({ password: s }) }) }),
  'JSON that is cut short': (s) => answering('application/json', `{"id":7,"access_token":"${s}`),
  GraphQL: (s) => sending('application/json', JSON.stringify({ query: `mutation { login(password: "${s}") { id } }` })),
  YAML: (s) => answering('application/yaml', `user: ann\npassword: ${s}\nport: 1\n`),
  'an XML element': (s) => xml(`<wsse:Password Type="text">${s}</wsse:Password>`),
  'an XML attribute': (s) => xml(`<login user="ann" password="${s}"/>`),
  CDATA: (s) => xml(`<token><![CDATA[${s}]]></token>`),
  'an HTML input': (s) => html(`<input value="${s}" type="hidden" name="authenticity_token">`),
  'an HTML meta': (s) => html(`<meta name=csrf-token content=${s}>`),
  'an HTML link': (s) => html(`<a href="/reset?a=1&amp;token=${s}">Reset</a>`),
  'JSON in an attribute': (s) => html(`<div data-props="{&quot;sessionId&quot;:&quot;${s}&quot;}"></div>`),
  'a script': (s) => answering('text/javascript', `window.config = { apiKey: '${s}' };`),
  'a base64 body': (s) => answering('application/json', Buffer.from(`{"password":"${s}"}`)),
  'base64 in JSON': (s) => json({ state: base64(`{"password":"${s}"}`) }),
  'UTF-16': (s) => answering('application/json', Buffer.from(`\ufeff{"password":"${s}"}`, 'utf16le')),
  gzip: (s) => answering('application/json', gzipSync(`{"token":"${s}"}`), { 'Content-Encoding': 'gzip' }),
  deflate: (s) => answering('application/json', deflateSync(`{"token":"${s}"}`), { 'Content-Encoding': 'deflate' }),
  brotli: (s) => answering('application/json', brotliCompressSync(`{"token":"${s}"}`), { 'Content-Encoding': 'br' }),
  'an undeclared gzip': (s) => answering('application/gzip', gzipSync(`{"token":"${s}"}`)),
  protobuf: (s) => answering('application/x-protobuf', protoField(1, mapEntry('password', s))),
  'a compressed gRPC frame': (s) => answering('application/grpc', grpcFrame(1, gzipSync(mapEntry('api_key', s)))),
  'a gRPC-web trailer': (s) =>
    answering('application/grpc-web-text', base64(grpcFrame(0x80, Buffer.from(`set-cookie: sid=${s}\r\n`)))),
  'a WebSocket text': (s) => socket(1, `42["login",{"token":"${s}"}]`),
  'a STOMP frame': (s) => socket(1, `CONNECT\nlogin:ann\npasscode:${s}\n\n\0`),
  'a WebSocket binary': (s) => socket(2, base64(mapEntry('token', s))),
  'an event stream': (s) => answering('text/event-stream', `event: renew\ndata: {"access_token":"${s}"}\n\n`),
  'an extension member': (s) => ({ ...blankEntry(), _client: { auth: { password: s } } }),
  'raw header lines': (s) => ({ ...blankEntry(), _headers: { request: ['GET / HTTP/1.1', `Cookie: visit=${s}`] } }),
  'a curl command': (s) => ({ ...blankEntry(), comment: `curl -H 'Authorization: Token ${s}' http://app.test/` }),
};

/** Every escape changes it, and each of its halves is distinctive. */
export const AWKWARD_SECRET = 'Wd4kq9Xe p/+&"<é>\\=Rv82mLtz';

const percentAll = (text: string) => Buffer.from(text).toString('hex').replace(/../g, '%$&');
const eachUnit = (text: string, spell: (code: number) => string) =>
  text.replace(/[^]/g, (unit) => spell(unit.charCodeAt(0)));

/** Each gives an entry that repeats a secret where nothing marks it. */
export const SPELLINGS: Record<string, (secret: string) => any> = {
  'plain text': (s) => answering('text/plain', `You sent ${s}.`),
  'a JSON string': (s) => json({ echo: s }),
  'a JSON name': (s) => json({ [s]: 1 }),
  'JSON twice': (s) => json({ echo: JSON.stringify({ echo: s }) }),
  'escaped slashes': (s) => answering('application/json', JSON.stringify({ echo: s }).replaceAll('/', '\\/')),
  'Unicode escapes': (s) =>
    answering('application/json', `{"echo":"${eachUnit(s, (code) => `\\u${code.toString(16).padStart(4, '0')}`)}"}`),
  'a path': (s) => asking(`/api/files/${encodeURIComponent(s)}/meta`),
  'a form value': (s) => asking(`/api/notes?${new URLSearchParams({ q: s })}`),
  'percent twice': (s) => asking(`/api/notes?q=${encodeURIComponent(encodeURIComponent(s))}`),
  'every byte in percent': (s) => asking(`/api/notes?q=${percentAll(s)}`),
  'named entities': (s) => html(s.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;')),
  'numeric entities': (s) => html(eachUnit(s, (code) => `&#x${code.toString(16)};`)),
  base64: (s) => json({ echo: base64(s) }),
  'base64, one byte in': (s) => json({ echo: base64(`a${s}b`) }),
  'base64, two bytes in': (s) =>
    json({ echo: base64(Buffer.concat([Buffer.of(0, 255), Buffer.from(s), Buffer.of(1)])) }),
  'base64url in a path': (s) => asking(`/api/blobs/${Buffer.from(`id:${s}`).toString('base64url')}`),
  'base64 in a query': (s) => asking(`/api/notes?state=${encodeURIComponent(base64(JSON.stringify({ echo: s })))}`),
  'wrapped base64': (s) => answering('text/plain', base64(`${'x'.repeat(45)}${s}`).replace(/.{76}/g, '$&\r\n')),
  'gzip in base64': (s) => json({ echo: base64(gzipSync(`You sent ${s}`)) }),
  hexadecimal: (s) => json({ echo: Buffer.from(s).toString('hex') }),
  'a nested protobuf string': (s) =>
    answering('application/x-protobuf', protoField(1, Buffer.concat([protoField(2, s), protoField(4, 'kept')]))),
  'a header': (s) => answering('text/plain', 'ok', { 'X-Echo': s }),
  'an extension': (s) => ({ ...blankEntry(), _debug: { [s]: [s] } }),
};

export const harOf = (entries: unknown[]) => ({
  log: { version: '1.2', creator: { name: 'test-kit', version: '1' }, entries },
});

export const signIn = (password: string) =>
  recording().post('/login', { user: 'ann', password }, { ok: true }).har().log.entries[0];

/** A capture with a secret in every place, and one more in every spelling, with what must not be readable from it. */
export function plantedCapture() {
  const placed = Object.entries(PLACES).map(([place, plant]) => plant(secretFor(place)));
  const spelled = Object.values(SPELLINGS).map((spell) => spell(AWKWARD_SECRET));
  const secrets = [...Object.keys(PLACES).map(secretFor), AWKWARD_SECRET.slice(0, 8), AWKWARD_SECRET.slice(-8)];
  return { har: harOf([...spelled, ...placed, signIn(AWKWARD_SECRET)]), secrets };
}

function decodings(bytes: Buffer): string[] {
  const start = bytes.indexOf(Buffer.of(0x1f, 0x8b, 8));
  try {
    return [
      start < 0 ? bytes.toString('latin1').replaceAll('\0', '') : gunzipSync(bytes.subarray(start)).toString('latin1'),
    ];
  } catch {
    return [bytes.toString('latin1')];
  }
}

/** All that can be read from a text by undoing escapes and encodings. It shares no code with the sanitizer. */
export function readable(text: string, depth = 3): string {
  const unescaped = text
    .replace(/(?:\\+r\\+n|\r\n)/g, '')
    .replace(/\\+u([\da-f]{4})|&#x([\da-f]+);|%(?:25)*([\da-f]{2})/gi, (_, a, b, c) =>
      String.fromCharCode(parseInt(a ?? b ?? c, 16)),
    );
  const runs = depth === 0 ? [] : (unescaped.match(/[\w+/-]{16,}/g) ?? []);
  const decoded = [...new Set(runs)]
    .flatMap((run) => [Buffer.from(run, 'hex'), ...[0, 1, 2, 3].map((skip) => Buffer.from(run.slice(skip), 'base64'))])
    .flatMap(decodings);
  return [text, unescaped, decoded.length > 0 ? readable(decoded.join('\n'), depth - 1) : ''].join('\n');
}
