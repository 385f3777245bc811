import { setTimeout as sleep } from 'node:timers/promises';
import { MIB } from '@rea/evidence-core';
import type { Page, Request, Response, WebSocket } from 'playwright-core';
import type { MissingBody } from '../evidence/schema.ts';
import type { Plan } from '../scenario/plan.ts';
import { originOf } from './fence.ts';
import type { SpareBodies } from './spare-bodies.ts';

export type RawHeader = { name: string; value: string };
export type RawBody = Buffer | MissingBody['state'];

export interface RawMessage {
  headers: RawHeader[];
  body: RawBody;
}

/** A request and its answer as the browser saw them, secrets included. It never leaves memory. */
export interface RawTransaction {
  step: number;
  resourceType: string;
  startedMs: number;
  durationMs: number | null;
  request: RawMessage & { method: string; url: string };
  response: (RawMessage & { status: number; statusText: string }) | null;
  failure: string | null;
  messages: { direction: 'sent' | 'received'; binary: boolean; timeMs: number; body: RawBody }[];
}

/** Assets have an allowance of their own, so that a heavy front end cannot crowd out the API's bodies. */
export const BODY_LIMITS = { each: 8 * MIB, api: 24 * MIB, assets: 24 * MIB } as const;

/** A request that stays open longer is taken for a long poll or a stream, and no step waits for it. */
const PATIENCE_MS = 3000;
const POLL_MS = 10;

const isApi = (resourceType: string): boolean => ['fetch', 'xhr', 'eventsource', 'websocket'].includes(resourceType);
const listed = (headers: Record<string, string>): RawHeader[] =>
  Object.entries(headers).map(([name, value]) => ({ name, value }));

/** Collects the traffic of a page and of the windows it opens, in request order. */
export class Traffic {
  readonly transactions: RawTransaction[] = [];
  /** How many requests to each origin were blocked. */
  readonly blocked = new Map<string, number>();
  /** The step that new requests are put down to. */
  step = 0;

  readonly #plan: Plan;
  readonly #spareBodies: SpareBodies;
  readonly #room = { api: BODY_LIMITS.api, assets: BODY_LIMITS.assets };
  /** For each open request, what to call when it ends. */
  readonly #enders = new Map<Request, () => void>();
  readonly #unfinished = new Set<RawTransaction>();
  #lastActivityMs = 0;

  constructor(plan: Plan, spareBodies: SpareBodies) {
    this.#plan = plan;
    this.#spareBodies = spareBodies;
  }

  watch(page: Page): void {
    const watchSockets = (each: Page): Page => each.on('websocket', (socket) => this.#followSocket(socket));
    watchSockets(page)
      .context()
      .on('page', watchSockets)
      .on('request', (request) => void this.#follow(request))
      .on('requestfinished', (request) => this.#enders.get(request)?.())
      .on('requestfailed', (request) => this.#enders.get(request)?.());
  }

  /** Waits until the network has been quiet for a while, so that each step's calls end before the next begins. */
  async settle(signal: AbortSignal | undefined): Promise<void> {
    const began = Date.now();
    const { settleMs } = this.#plan;
    for (let now = began; now < began + settleMs + PATIENCE_MS && !signal?.aborted; now = Date.now()) {
      const busy = [...this.#unfinished].some(({ startedMs }) => now - startedMs < PATIENCE_MS);
      if (!busy && now - Math.max(began, this.#lastActivityMs) >= settleMs) return;
      await sleep(POLL_MS);
    }
  }

  #begin(method: string, url: string, resourceType: string): RawTransaction | undefined {
    if (!/^(?:http|ws)s?:/.test(url)) return undefined;
    const origin = originOf(url);
    if (!this.#plan.origins.includes(origin)) {
      this.blocked.set(origin, (this.blocked.get(origin) ?? 0) + 1);
      return undefined;
    }
    const transaction: RawTransaction = {
      step: this.step,
      resourceType,
      startedMs: Date.now(),
      durationMs: null,
      request: { method, url, headers: [], body: 'none' },
      response: null,
      failure: null,
      messages: [],
    };
    this.transactions.push(transaction);
    return transaction;
  }

  #admit(bytes: Buffer, resourceType: string): RawBody {
    const share = isApi(resourceType) ? 'api' : 'assets';
    if (bytes.length > Math.min(BODY_LIMITS.each, this.#room[share])) return 'too-large';
    this.#room[share] -= bytes.length;
    return bytes;
  }

  #keepsAnswer(resourceType: string): boolean {
    const kept = this.#plan.keep.response_bodies;
    return kept === 'all' || (kept === 'api' && isApi(resourceType));
  }

  #requestBody(request: Request, headers: RawHeader[]): RawBody {
    const bytes = request.postDataBuffer();
    const declared = headers.find(({ name }) => name.toLowerCase() === 'content-length')?.value;
    if (!bytes?.length && !Number(declared)) return 'none';
    if (!this.#plan.keep.request_bodies) return 'not-selected';
    // Chromium leaves out the files of an upload.
    return bytes && bytes.length >= Number(declared ?? 0) ? this.#admit(bytes, 'fetch') : 'unavailable';
  }

  async #responseBody(response: Response, ended: Promise<void>): Promise<RawBody> {
    const request = response.request();
    const status = response.status();
    const length = Number(response.headers()['content-length']);
    if (request.method() === 'HEAD' || [204, 205, 304].includes(status) || length === 0) return Buffer.alloc(0);
    if (!this.#keepsAnswer(request.resourceType())) return 'not-selected';
    if (length > BODY_LIMITS.each) return 'too-large';
    await ended;
    const bytes = await response.body().catch(() => this.#spareBodies(response));
    return bytes ? this.#admit(bytes, request.resourceType()) : 'unavailable';
  }

  async #follow(request: Request): Promise<void> {
    const transaction = this.#begin(request.method(), request.url(), request.resourceType());
    if (!transaction) return;
    const ended = new Promise<void>((end) => this.#enders.set(request, end)).then(() => {
      transaction.durationMs = Date.now() - transaction.startedMs;
    });
    const describeRequest = (headers: RawHeader[]): void => {
      Object.assign(transaction.request, { headers, body: this.#requestBody(request, headers) });
    };
    this.#unfinished.add(transaction);
    try {
      transaction.request.headers = listed(request.headers());
      const response = await request.response();
      describeRequest(await request.headersArray());
      if (response) {
        const headers = await response.headersArray();
        transaction.response = {
          status: response.status(),
          statusText: response.statusText(),
          headers,
          body: 'unavailable',
        };
        transaction.response.body = await this.#responseBody(response, ended);
      }
      await ended;
      // Chromium reports a fetch whose answer has no body as aborted.
      if (!Buffer.isBuffer(transaction.response?.body)) transaction.failure = request.failure()?.errorText ?? null;
    } catch {
      // Its page has closed. What was seen until then stays.
      if (transaction.request.body === 'none') describeRequest(transaction.request.headers);
    } finally {
      this.#enders.delete(request);
      this.#unfinished.delete(transaction);
      this.#lastActivityMs = Date.now();
    }
  }

  #followSocket(socket: WebSocket): void {
    const transaction = this.#begin('GET', socket.url(), 'websocket');
    if (!transaction) return;
    const note = (direction: 'sent' | 'received', payload: string | Buffer, kept: boolean): void => {
      const body = kept ? this.#admit(Buffer.from(payload), 'websocket') : 'not-selected';
      transaction.messages.push({ direction, binary: typeof payload !== 'string', timeMs: Date.now(), body });
    };
    socket
      .on('framesent', ({ payload }) => note('sent', payload, this.#plan.keep.request_bodies))
      .on('framereceived', ({ payload }) => note('received', payload, this.#keepsAnswer('websocket')))
      .on('socketerror', (failure) => (transaction.failure = failure))
      .on('close', () => (transaction.durationMs = Date.now() - transaction.startedMs));
  }
}
