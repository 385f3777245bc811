type Bytes = string | Uint8Array;

/** A tnetstring written as given, for the spellings and faults that `tnetstring` would not produce. */
export class Tagged {
  constructor(
    readonly data: Bytes,
    readonly tag: string,
  ) {}
}

function tagged(value: unknown): Tagged {
  if (value instanceof Tagged) return value;
  if (value == null) return new Tagged('', '~');
  if (typeof value === 'string') return new Tagged(value, ';');
  if (typeof value === 'boolean') return new Tagged(String(value), '!');
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) return new Tagged(String(value), '#');
  if (typeof value === 'number') return new Tagged(String(value), '^');
  if (ArrayBuffer.isView(value)) return new Tagged(value as Uint8Array, ',');
  if (Array.isArray(value)) return new Tagged(Buffer.concat(value.map(tnetstring)), ']');
  const pairs = value instanceof Map ? [...value] : Object.entries(value);
  // mitmproxy writes a dictionary's pairs last to first.
  return new Tagged(Buffer.concat(pairs.reverse().flat().map(tnetstring)), '}');
}

/** Strings become text, Buffers bytes, and objects and Maps dictionaries. */
export function tnetstring(value: unknown): Buffer {
  const { data, tag } = tagged(value);
  return Buffer.concat([`${Buffer.byteLength(data)}:`, data, tag].map((part) => Buffer.from(part)));
}

export const flowFile = (flows: unknown[]) => Buffer.concat(flows.map(tnetstring));

export interface FlowMessage {
  headers?: [Bytes, Bytes][];
  trailers?: [Bytes, Bytes][];
  /** Null is a body that mitmproxy streamed. */
  content?: Bytes | null;
}

export interface FlowCall {
  method?: string;
  url?: string;
  request?: FlowMessage;
  /** Null is a request that got no answer. */
  response?: (FlowMessage & { status?: number; reason?: string }) | null;
  started?: number;
  duration?: number;
}

const seconds = (milliseconds: number) => new Tagged((milliseconds / 1000).toFixed(3), '^');

function message({ headers = [], trailers, content = '' }: FlowMessage, start: number, end: number) {
  const pairs = (fields: [Bytes, Bytes][]) => fields.map((pair) => pair.map((part) => Buffer.from(part)));
  return {
    http_version: Buffer.from('HTTP/1.1'),
    headers: pairs(headers),
    content: content === null ? null : Buffer.from(content),
    trailers: trailers ? pairs(trailers) : null,
    timestamp_start: seconds(start),
    timestamp_end: seconds(end),
  };
}

function connection(id: string, start: number) {
  return {
    ...{ id, peername: ['127.0.0.1', 50000], sockname: ['127.0.0.1', 8080], transport_protocol: 'tcp', error: null },
    ...{ tls: false, certificate_list: [], alpn: null, alpn_offers: [], cipher: null, cipher_list: [] },
    ...{
      tls_version: null,
      sni: null,
      timestamp_start: seconds(start),
      timestamp_end: null,
      timestamp_tls_setup: null,
    },
  };
}

/** The state of an HTTP flow in version 21, which mitmproxy itself can load. A test may edit it before it writes it. */
export function httpFlow(call: FlowCall = {}): any {
  const { method = 'GET', url = 'http://app.test/', request = {}, response = {} } = call;
  const { started = Date.UTC(2026, 0, 5, 10), duration = 20 } = call;
  const { protocol, hostname: host, port: namedPort, pathname, search } = new URL(url);
  const port = Number(namedPort) || (protocol === 'https:' ? 443 : 80);
  return {
    ...{ version: 21, type: 'http', id: `flow-${started}`, error: null },
    client_conn: { ...connection('client', started), mitmcert: null, proxy_mode: 'regular' },
    server_conn: { ...connection('server', started), address: [host, port], timestamp_tcp_setup: null, via: null },
    ...{ intercepted: false, is_replay: null, marked: '', metadata: {}, comment: '' },
    ...{ timestamp_created: seconds(started), backup: null },
    request: {
      ...message(request, started, started),
      ...{ host, port, method: Buffer.from(method), scheme: Buffer.from(protocol.slice(0, -1)) },
      ...{ authority: Buffer.alloc(0), path: Buffer.from(pathname + search) },
    },
    response: response && {
      ...message(response, started + duration, started + duration),
      ...{ status_code: response.status ?? 200, reason: Buffer.from(response.reason ?? 'OK') },
    },
    websocket: null,
  };
}

/** The traffic of a HAR document, such as `recording().har()`, as mitmproxy would save it. */
export function harAsFlows(har: any) {
  const pairs = (headers: any[]) => headers.map(({ name, value }): [string, string] => [name, value]);
  const flows = har.log.entries.map(({ request, response, startedDateTime, time }: any) => {
    const content = Buffer.from(response.content.text ?? '', response.content.encoding);
    const answer = { status: response.status, reason: response.statusText, headers: pairs(response.headers), content };
    return httpFlow({
      method: request.method,
      url: request.url,
      request: { headers: pairs(request.headers), content: request.postData?.text },
      response: response.status ? answer : null,
      started: Date.parse(startedDateTime) || 0,
      duration: time,
    });
  });
  return flowFile(flows);
}
