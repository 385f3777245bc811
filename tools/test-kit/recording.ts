import type { HttpExchange, Recording } from '../../packages/http-exchange/src/index.ts';

export const ORIGIN = 'http://app.test';
export const START = Date.parse('2026-01-05T10:00:00Z');

export interface CallOptions {
  status?: number;
  /** Milliseconds after `START`, or null for a call without a time. Calls are a second apart by default. */
  at?: number | null;
  duration?: number;
  contentType?: string;
  requestContentType?: string;
  headers?: Record<string, string>;
  requestHeaders?: Record<string, string>;
}

/** Marks a body that is sent as this text, not as JSON. */
export class Raw {
  constructor(readonly text: string) {}
}

function message(body: unknown, type: string | undefined, extra: Record<string, string> = {}) {
  const mimeType = type ?? (body === undefined ? '' : 'application/json');
  const headers = Object.entries({ ...(mimeType && { 'content-type': mimeType }), ...extra });
  const text = body instanceof Raw ? body.text : JSON.stringify(body);
  return { mimeType, text: text as string | undefined, headers: headers.map(([name, value]) => ({ name, value })) };
}

type Message = ReturnType<typeof message>;

function exchangeMessage({ mimeType, text, headers }: Message, pointer: string) {
  return {
    http_version: 'HTTP/1.1',
    headers,
    trailers: [],
    content_type: mimeType ? { state: 'present', value: mimeType } : { state: 'absent' },
    body:
      text === undefined ? { state: 'absent' } : { state: 'present', form: 'text', data: text, pointer, codings: [] },
  };
}

/** Tells a capture as a story, call by call. */
class Story {
  #calls: {
    method: string;
    url: string;
    started: string | null;
    time: number;
    status: number;
    sent: Message;
    answered: Message;
  }[] = [];

  /** A status of 0 is a request that got no answer. */
  call(method: string, target: string, sent: unknown, answered: unknown, options: CallOptions = {}) {
    const { at = this.#calls.length * 1000, duration = 20, status = answered === undefined ? 204 : 200 } = options;
    const answer = message(answered, options.contentType, options.headers);
    this.#calls.push({
      method,
      url: target.startsWith('/') ? ORIGIN + target : target,
      started: at === null ? null : new Date(START + at).toISOString(),
      time: duration,
      status,
      sent: message(sent, options.requestContentType, options.requestHeaders),
      answered: { ...answer, text: answer.text ?? '' },
    });
    return this;
  }

  get = (target: string, answered: unknown, options?: CallOptions) =>
    this.call('GET', target, undefined, answered, options);
  post = (target: string, sent: unknown, answered?: unknown, options?: CallOptions) =>
    this.call('POST', target, sent, answered, options);
  put = (target: string, sent: unknown, answered?: unknown, options?: CallOptions) =>
    this.call('PUT', target, sent, answered, options);
  patch = (target: string, sent: unknown, answered?: unknown, options?: CallOptions) =>
    this.call('PATCH', target, sent, answered, options);
  delete = (target: string, answered?: unknown, options?: CallOptions) =>
    this.call('DELETE', target, undefined, answered, options);

  /** As the views and learners take it. */
  build(): Recording {
    const exchanges = this.#calls.map(({ method, url, started, time, status, sent, answered }, ordinal) => ({
      ordinal,
      started,
      duration_ms: time,
      request: { method, url: { state: 'present', value: url }, ...exchangeMessage(sent, '/request/postData/text') },
      response: {
        status: status || null,
        status_text: '',
        size: answered.text!.length,
        ...exchangeMessage(answered, '/response/content/text'),
      },
      websocket: [],
      error: null,
      limitations: [],
    })) as HttpExchange[];
    const artifact = { path: '', sha256: null, bytes: 0 };
    const total = exchanges.length;
    return {
      operation: 'inspect_web_network_capture',
      artifact,
      total_records: total,
      retained_records: total,
      exchanges,
      limitations: [],
    };
  }

  /** As a valid HAR 1.2 document, which a test may edit before it writes it. */
  har(): any {
    const common = { httpVersion: 'HTTP/1.1', headersSize: -1, bodySize: -1 };
    const entries = this.#calls.map(({ method, url, started, time, status, sent, answered }) => ({
      ...(started && { startedDateTime: started }),
      time,
      request: {
        method,
        url,
        ...common,
        cookies: [],
        headers: sent.headers,
        queryString: [],
        ...(sent.text !== undefined && { postData: { mimeType: sent.mimeType, text: sent.text } }),
      },
      response: {
        status,
        statusText: '',
        ...common,
        cookies: [],
        headers: answered.headers,
        content: { size: Buffer.byteLength(answered.text!), mimeType: answered.mimeType, text: answered.text },
        redirectURL: '',
      },
      cache: {},
      timings: { send: 0, wait: time, receive: 0 },
    }));
    return structuredClone({ log: { version: '1.2', creator: { name: 'test-kit', version: '1' }, entries } });
  }
}

export type { Story };
export const recording = () => new Story();
