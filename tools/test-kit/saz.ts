import { zipSync } from 'fflate';

type Bytes = string | Uint8Array;

/** The members of one session. Leave out what it lacks. */
export interface SazSession {
  request?: Bytes;
  response?: Bytes;
  metadata?: Bytes;
  websocket?: Bytes;
  grpc?: Bytes;
}

const SUFFIXES = { request: 'c.txt', response: 's.txt', metadata: 'm.xml', websocket: 'w.txt', grpc: 'g.txt' };

/** A raw HTTP message. A header is a whole line, as in `'Host: app.test'`. */
export function httpMessage(startLine: string, headers: Bytes[] = [], body: Bytes = '') {
  const lines = [startLine, ...headers, ''].flatMap((line) => [line, '\r\n']);
  return Buffer.concat([...lines, body].map((part) => Buffer.from(part)));
}

/** A `_m.xml` as Fiddler writes it. */
export function sazMetadata({ started = Date.UTC(2026, 0, 5, 10), duration = 20, https = false, flags = {} } = {}) {
  const [begin, done] = [started, started + duration].map((time) => new Date(time).toISOString());
  const escaped = (text: unknown) => String(text).replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return [
    '\uFEFF<?xml version="1.0" encoding="utf-8"?>',
    `<Session SID="1" BitFlags="${https ? 19 : 18}">`,
    `  <SessionTimers ClientBeginRequest="${begin}" ClientDoneResponse="${done}" />`,
    '  <SessionFlags>',
    ...Object.entries(flags).map(([name, value]) => `    <SessionFlag N="${name}" V="${escaped(value)}" />`),
    '  </SessionFlags>',
    '</Session>',
  ].join('\r\n');
}

export interface SazFrame {
  fromClient: boolean;
  payload: Bytes;
  /** The frame's first byte. The default is a whole text message. */
  flags?: number;
}

function rawFrame({ fromClient, payload, flags = 0x81 }: SazFrame) {
  const data = Buffer.from(payload);
  const mask = fromClient ? [0x37, 0xfa, 0x21, 0x3d] : [];
  const extended = Buffer.alloc(data.length < 126 ? 0 : data.length < 65536 ? 2 : 8);
  if (extended.length === 2) extended.writeUInt16BE(data.length);
  if (extended.length === 8) extended.writeBigUInt64BE(BigInt(data.length));
  const length = { 0: data.length, 2: 126, 8: 127 }[extended.length]!;
  const masked = data.map((byte, index) => byte ^ (mask[index % 4] ?? 0));
  return Buffer.concat([Buffer.from([flags, length | (fromClient ? 0x80 : 0)]), extended, Buffer.from(mask), masked]);
}

/** A `_w.txt`, with frames a second apart. */
export function sazFrames(frames: SazFrame[]) {
  const blocks = frames.flatMap((frame, index) => {
    const raw = rawFrame(frame);
    const time = new Date(Date.UTC(2026, 0, 5, 10, 0, index)).toISOString();
    const lines = [`ID: ${index + 1}`, 'BitFlags: 0', `DoneRead: ${time}`, `BeginSend: ${time}`, `DoneSend: ${time}`];
    return [httpMessage(`${frame.fromClient ? 'Request' : 'Response'}-Length: ${raw.length}`, lines, raw), '\r\n'];
  });
  return Buffer.concat(['\r\n', ...blocks].map((part) => Buffer.from(part)));
}

/** A ZIP archive of these members, in this order. */
export function zipOf(members: Record<string, Bytes>) {
  const files = Object.entries(members).map(([name, data]) => [name, Buffer.from(data)]);
  return Buffer.from(zipSync(Object.fromEntries(files), { mtime: '2026-01-05T10:00:00' }));
}

export function sazFile(sessions: SazSession[]) {
  const members = sessions.flatMap((session, index) =>
    Object.entries(session).map(([role, data]) => [`raw/${index + 1}_${SUFFIXES[role as keyof SazSession]}`, data]),
  );
  return zipOf({ 'raw/': '', ...Object.fromEntries(members), '[Content_Types].xml': '<Types />' });
}

/** The traffic of a HAR document, such as `recording().har()`, as Fiddler would save it. */
export function harAsSaz(har: any) {
  const lines = (headers: any[]) => headers.map(({ name, value }) => `${name}: ${value}`);
  return sazFile(
    har.log.entries.map(({ request, response, startedDateTime, time }: any) => ({
      request: httpMessage(`${request.method} ${request.url} HTTP/1.1`, lines(request.headers), request.postData?.text),
      response: response.status
        ? httpMessage(
            `HTTP/1.1 ${response.status} ${response.statusText}`,
            lines(response.headers),
            Buffer.from(response.content.text ?? '', response.content.encoding),
          )
        : '',
      ...(startedDateTime && { metadata: sazMetadata({ started: Date.parse(startedDateTime), duration: time }) }),
    })),
  );
}
