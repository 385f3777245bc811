import type { Entry, Log } from './har.ts';

const listed = (headers: Iterable<[string, string]>): Entry['request']['headers'] =>
  [...headers].map(([name, value]) => ({ name, value }));

/** A JSON client that writes down its calls. */
export class Client {
  readonly log: Log = { version: '1.2', creator: { name: 'rea tools/record', version: '1' }, entries: [] };
  /** Sent with every call. */
  headers: Record<string, string> = {};

  constructor(readonly origin: string) {}

  /** Sends the cookies that the last answer set with every later call. */
  keepCookies(): void {
    const set = this.log.entries.at(-1)?.response.headers.filter(({ name }) => name === 'set-cookie') ?? [];
    this.headers.cookie = set.map(({ value }) => value.split(';')[0]).join('; ');
  }

  /** Gives the parsed answer, and throws on an error status. */
  async send<Answer = unknown>(method: string, path: string, body?: unknown): Promise<Answer> {
    const answer = await this.attempt<Answer>(method, path, body);
    const status = this.log.entries.at(-1)?.response.status ?? 0;
    if (status >= 400) throw new Error(`${method} ${path} gave ${status}: ${JSON.stringify(answer).slice(0, 400)}`);
    return answer;
  }

  async look(...paths: string[]): Promise<void> {
    for (const path of paths) await this.attempt('GET', path);
  }

  /** Gives the parsed answer, whatever its status. */
  async attempt<Answer = unknown>(method: string, path: string, body?: unknown): Promise<Answer> {
    const url = new URL(this.origin + path).href;
    const sent = body === undefined ? undefined : JSON.stringify(body);
    const headers = { ...(sent && { 'content-type': 'application/json' }), ...this.headers };
    const started = new Date();
    const response = await fetch(url, { method, headers, body: sent, redirect: 'manual' });
    const text = await response.text();
    const time = Date.now() - started.getTime();
    const unmeasured = { httpVersion: 'HTTP/1.1', cookies: [], headersSize: -1, bodySize: -1 };
    const entry = {
      startedDateTime: started.toISOString(),
      time,
      request: {
        method,
        url,
        ...unmeasured,
        headers: listed(Object.entries(headers)),
        queryString: listed(new URL(url).searchParams),
        ...(sent && { postData: { mimeType: 'application/json', text: sent } }),
      },
      response: {
        status: response.status,
        statusText: response.statusText,
        ...unmeasured,
        headers: listed(response.headers),
        content: { size: Buffer.byteLength(text), mimeType: response.headers.get('content-type') ?? '', text },
        redirectURL: '',
      },
      cache: {},
      timings: { send: 0, wait: time, receive: 0 },
    };
    this.log.entries.push(entry);
    return /^[[{]/.test(text) ? JSON.parse(text) : (text as Answer);
  }
}
