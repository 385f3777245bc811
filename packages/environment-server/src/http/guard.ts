import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { ReaError, sha256 } from '@rea/evidence-core';
import { parseRecordedUrl } from '@rea/http-exchange';
import { badRequest, errorReply, type Reply } from '../dispatch/reply.ts';

const LOOPBACK_HOST = /^(?:(?:[\w-]+\.)*localhost|127(?:\.\d{1,3}){3}|\[::1\])(?::\d+)?$/i;
const AUTHORITY = /^(?:[\w.-]+|\[[\da-f:.]+\])(?::\d{1,5})?$/i;
const SESSION_NAME = /^[ -~]{1,128}$/;

export interface AccessOptions {
  /** Lets pages on other origins call the twin: on any, or on those listed. */
  cors?: boolean | readonly string[] | undefined;
  /** The bearer token that `/__rea/` and `/agentenv` need. The default is `AGENTENV_CONTROL_TOKEN`. */
  controlToken?: string | undefined;
}

function denied(status: number, reason: string, hint: string): Reply {
  return errorReply(status, 'access_denied', { reason, hint });
}

function corsOrigin(text: string): string {
  const origin = text === '*' ? text : parseRecordedUrl(text)?.origin;
  if (origin) return origin;
  const action = 'Give an origin such as http://localhost:5173, or no value to allow any.';
  throw new ReaError('invalid_request', 'A value of --cors is not an origin.', action, { pointer: '/cors' });
}

/** Decides who may call a twin. On loopback it keeps out web pages, which can reach it by a name or a form. */
export class Guard {
  readonly #corsOrigins: readonly string[];
  readonly #tokenDigest: Buffer | undefined;
  #admittedHost = '';

  constructor(
    private readonly recordedOrigins: readonly string[],
    { cors = false, controlToken = process.env.AGENTENV_CONTROL_TOKEN }: AccessOptions,
  ) {
    this.#corsOrigins = cors === true ? ['*'] : (cors || []).map(corsOrigin);
    this.#tokenDigest = controlToken ? Buffer.from(sha256(controlToken)) : undefined;
  }

  sharesWith(origin: string): boolean {
    return this.#corsOrigins.includes('*') || this.#corsOrigins.includes(origin);
  }

  /** Why a request is turned away, if it is. */
  objection({ headers, url }: IncomingMessage, onLoopback: boolean): Reply | undefined {
    const { host = '', origin, 'rea-session': session } = headers;
    if (!url?.startsWith('/')) return badRequest(400, 'The twin is not a proxy.', 'Use its URL as the base URL.');
    if (host !== this.#admittedHost || !host) {
      if (!AUTHORITY.test(host) || !URL.canParse(`http://${host}`)) {
        return badRequest(400, 'The Host header is missing or not valid.', "Send the twin's host and port.");
      }
      if (onLoopback && !LOOPBACK_HOST.test(host)) {
        return denied(403, 'The Host header names another machine.', 'Call it as 127.0.0.1, or start it with --host.');
      }
      this.#admittedHost = host;
    }
    // A client that was written for the application may still send the application's origin.
    const isOwn = origin === undefined || origin === `http://${host}` || this.recordedOrigins.includes(origin);
    if (onLoopback && !isOwn && !this.sharesWith(origin)) {
      return denied(403, 'The request comes from a page on another origin.', 'Start the twin with --cors to allow it.');
    }
    if (session !== undefined && !SESSION_NAME.test(String(session))) {
      return badRequest(400, 'The rea-session header is not a name.', 'Use 1 to 128 printable ASCII characters.');
    }
    return undefined;
  }

  controlObjection({ headers }: IncomingMessage): Reply | undefined {
    const token = /^bearer +(.*)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
    if (!this.#tokenDigest || timingSafeEqual(this.#tokenDigest, Buffer.from(sha256(token)))) return undefined;
    const reply = denied(401, 'This route needs the control token.', 'Send AGENTENV_CONTROL_TOKEN as a bearer token.');
    return { ...reply, headers: { 'www-authenticate': 'Bearer' } };
  }
}
