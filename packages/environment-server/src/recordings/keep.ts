import { type Call, type Engine, type TwinOperation } from '@rea/environment-engine';
import { type HttpExchange, mediaType, type Recording, startedMs, withoutRelays } from '@rea/http-exchange';
import { matchesOperation } from '../operations/templates.ts';
import { placeholderCookies, replayedHeaders } from './answer-headers.ts';
import { callKeys, routeKey } from './call-keys.ts';
import { graphqlOperations, isGraphqlFailure } from './graphql.ts';
import { originOf } from './origins.ts';
import { answerBytes, answerType, callOf } from './recorded-call.ts';
import type { RecordedCall } from './schema.ts';
import { isSignIn, signInKind } from './sign-in.ts';

const ASSET_TYPE = /^(?:image|font|audio|video)\/|(?:java|ecma)script|\/css$|\/wasm$|font/;
const QUERY_PATH = /\/_?(?:search|query|list|find|fuzzy|count|stats|filter)\/?$/i;

type Kind = RecordedCall['kind'];

/** The model knows a query by what it did. Where it does not know the route, the path must say so. */
function isQuery(call: Call, { ordinal, response }: HttpExchange, operations: readonly TwinOperation[]): boolean {
  if (/^(?:PUT|PATCH|DELETE)$/.test(call.method)) return false;
  const matching = operations.filter((operation) => matchesOperation(operation, call));
  const citing = matching.find(({ record_ordinals }) => record_ordinals.includes(ordinal));
  if (matching.length > 0) return (citing ? [citing] : matching).every(({ effect }) => effect === 'read');
  if (call.method === 'POST') return response?.status !== 201 && QUERY_PATH.test(call.path);
  return (
    /^(?:SEARCH|QUERY|OPTIONS|PROPFIND|REPORT)$/.test(call.method) && !call.headers['access-control-request-method']
  );
}

export function readKind(contentType: string | undefined): Kind {
  const type = mediaType(contentType ?? null) ?? '';
  return type === 'text/html' ? 'page' : ASSET_TYPE.test(type) ? 'asset' : 'read';
}

/** Undefined for a call that is never replayed: a write, above all. */
function replayable(exchange: HttpExchange, engine: Engine): RecordedCall | undefined {
  const { ordinal, response } = exchange;
  const sent = callOf(exchange);
  const call = sent && (engine.meantCall?.(sent) ?? sent);
  if (!call || !response?.status || response.status < 200 || response.status > 599) return undefined;
  const { method, path, query } = call;
  const body = method === 'HEAD' ? Buffer.alloc(0) : answerBytes(response);
  const type = answerType(response, body);

  let kind: Kind | undefined;
  if (graphqlOperations(call)) kind = 'graphql';
  else if (method === 'GET' || method === 'HEAD') kind = response.status === 302 ? 'read' : readKind(type);
  else kind = signInKind(call, String(body ?? '')) ?? (isQuery(call, exchange, engine.operations) ? 'read' : undefined);
  if (!kind) return undefined;

  const cookies = placeholderCookies(response.headers, startedMs(exchange));
  return {
    ordinal,
    kind,
    method,
    path,
    // What a login sent is a credential, and plays no part in matching it.
    ...(isSignIn(kind) ? { query: '' } : { query, ...(call.body !== null && { request_body: call.body }) }),
    status: response.status,
    headers: { ...(type && { 'content-type': type }), ...replayedHeaders(response.headers) },
    ...(cookies.length > 0 && { cookies }),
    body: kind === 'logout' ? (body ?? Buffer.alloc(0)) : body,
  };
}

/** A 304 becomes the answer that it stood for, and a byte range counts only when it is the whole. */
function asWholeAnswer(recorded: RecordedCall, byTag: ReadonlyMap<string, RecordedCall>): RecordedCall {
  const { 'content-range': range, ...headers } = recorded.headers;
  if (recorded.status === 206 && range?.startsWith('bytes')) {
    const isWhole = range.endsWith(`/${recorded.body?.length}`);
    return { ...recorded, status: 200, headers, body: isWhole ? recorded.body : null };
  }
  if (recorded.status !== 304) return recorded;
  const original = recorded.body ? undefined : byTag.get(`${routeKey(recorded)} ${recorded.headers.etag}`);
  const { kind, body } = original ?? recorded;
  return { ...recorded, kind, status: 200, headers: { ...original?.headers, ...recorded.headers }, body };
}

export function callRecorded({ method, path, query, request_body }: RecordedCall): Call {
  return { method, path, query, headers: {}, body: request_body ?? null };
}

/** Lower is better. A page that redirected to the login at first, and was served after it, is the page. */
export function standing({ kind, status, body }: RecordedCall): number {
  if (status >= 400) return 4;
  if (body === null) return 3;
  if (kind === 'graphql' && isGraphqlFailure(String(body))) return 2;
  return status >= 300 ? 1 : 0;
}

/** Producers list calls as they end, or by page. */
export function inTimeOrder(exchanges: readonly HttpExchange[]): readonly HttpExchange[] {
  const timed = exchanges.map((exchange) => ({ exchange, time: startedMs(exchange) ?? NaN }));
  if (timed.some(({ time }) => Number.isNaN(time))) return exchanges;
  return timed.sort((a, b) => a.time - b.time).map(({ exchange }) => exchange);
}

/**
 * The earliest successful recording of each call that may be replayed, the application's before its front ends'.
 * A call that never succeeded keeps one without a body, so that its refusal can say why.
 */
export function keepRecordings(recording: Recording, origins: readonly string[], engine: Engine): RecordedCall[] {
  const { exchanges } = withoutRelays(recording);
  const calls = origins
    .flatMap((origin) => inTimeOrder(exchanges.filter((exchange) => originOf(exchange) === origin)))
    .flatMap((exchange) => replayable(exchange, engine) ?? []);
  const tagged = calls.filter(({ status, body, headers }) => status === 200 && body && headers.etag);
  const byTag = new Map(tagged.map((recorded) => [`${routeKey(recorded)} ${recorded.headers.etag}`, recorded]));

  const best = new Map<string, RecordedCall>();
  for (const recorded of calls.map((call) => asWholeAnswer(call, byTag))) {
    const variant = recorded.kind === 'page' || isSignIn(recorded.kind) ? recorded.kind : '';
    const key = `${variant} ${callKeys(callRecorded(recorded))[0]}`;
    const rival = best.get(key);
    if (!rival || standing(recorded) < standing(rival)) best.set(key, recorded);
  }
  return [...best.values()].map((recorded) =>
    recorded.status < 400 ? recorded : { ...recorded, headers: {}, body: null },
  );
}
