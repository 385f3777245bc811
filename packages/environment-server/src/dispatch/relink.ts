import type { Call } from '@rea/environment-engine';
import { LinkRewriter } from './links.ts';
import type { Reply } from './reply.ts';

const TEXT_TYPE = /^text\/|json|xml|script|urlencoded/i;

/** Translates links between the recorded origins, which the state holds, and the twin's, which clients see. */
export class Relinker {
  readonly #outward: LinkRewriter;
  readonly #recordedOrigin: string;
  #inward: { origin: string; rewriter: LinkRewriter } | undefined;

  constructor(origins: readonly string[]) {
    this.#outward = new LinkRewriter(origins);
    this.#recordedOrigin = origins[0] ?? '';
  }

  /** A client sends back the links that it was given. */
  call(call: Call, twinOrigin: string): Call {
    if (!call.body?.includes('http') && !call.query.includes('http')) return call;
    if (this.#inward?.origin !== twinOrigin) {
      this.#inward = { origin: twinOrigin, rewriter: new LinkRewriter([twinOrigin]) };
    }
    const { rewriter } = this.#inward;
    const body = call.body && rewriter.rewrite(call.body, this.#recordedOrigin);
    return { ...call, query: rewriter.rewrite(call.query, this.#recordedOrigin), body };
  }

  reply(reply: Reply, twinOrigin: string): Reply {
    const { status, source, reason, contentType, cookies } = reply;
    const headers: Record<string, string> = {};
    for (const name in reply.headers) headers[name] = this.text(reply.headers[name] ?? '', twinOrigin);
    return { status, source, reason, contentType, headers, cookies, body: this.body(reply, twinOrigin) };
  }

  text(text: string, twinOrigin: string): string {
    return this.#outward.rewrite(text, twinOrigin);
  }

  body({ body, contentType }: Reply, twinOrigin: string): string | Buffer {
    if (typeof body === 'string') return this.text(body, twinOrigin);
    if (!TEXT_TYPE.test(contentType ?? '') || !this.#outward.mayLink(body)) return body;
    // Latin-1 carries any bytes through unchanged, whatever their real charset.
    return Buffer.from(this.text(body.toString('latin1'), twinOrigin), 'latin1');
  }
}
