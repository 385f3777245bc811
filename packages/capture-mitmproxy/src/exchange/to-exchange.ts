import { type CaptureRecord, type Headline, isJsonObject, type JsonObject, type JsonValue } from '@rea/evidence-core';
import {
  exchangeHeadline,
  type HttpExchange,
  type HttpRequest,
  type HttpResponse,
  type WebSocketMessage,
} from '@rea/http-exchange';
import { listOf, objectOf, Sidecars } from '../flow-state.ts';
import { contentName, messageOf } from './message.ts';
import { authorityOf, urlOf } from './url.ts';

/** Seconds as milliseconds, less the noise of floating point. */
function milliseconds(seconds: JsonValue | undefined): number | null {
  return typeof seconds === 'number' ? Math.round(seconds * 1e6) / 1e3 : null;
}

function isoTime(seconds: JsonValue | undefined): string | null {
  const time = new Date(milliseconds(seconds) ?? NaN);
  return Number.isNaN(time.getTime()) ? null : time.toISOString();
}

function durationOf(start: JsonValue | undefined, end: JsonValue | undefined): number | null {
  return typeof start === 'number' && typeof end === 'number' && end >= start ? milliseconds(end - start) : null;
}

function requestOf(sidecars: Sidecars, request: JsonObject): HttpRequest {
  return {
    method: sidecars.text(request.method, '/request/method'),
    url: urlOf(sidecars, request),
    ...messageOf(sidecars, request, '/request'),
  };
}

function responseOf(sidecars: Sidecars, response: JsonObject): HttpResponse {
  const status = response.status_code ?? response.code;
  return {
    status: typeof status === 'number' && Number.isInteger(status) && status > 0 ? status : null,
    status_text: sidecars.text(response.reason ?? response.msg, '/response/reason'),
    ...messageOf(sidecars, response, '/response'),
    size: sidecars.size(`/response/${contentName(response)}`),
  };
}

/** Early versions keep the messages in a flow of their own, apart from the handshake. */
function webSocketMessagesOf(sidecars: Sidecars, flow: JsonObject): WebSocketMessage[] {
  const [holder, pointer] = flow.type === 'websocket' ? [flow, ''] : [objectOf(flow.websocket), '/websocket'];
  return listOf(holder.messages).map((message, index) => {
    const [opcode, fromClient, content, time] = listOf(message);
    return {
      direction: fromClient === true ? 'sent' : 'received',
      opcode: typeof opcode === 'number' && Number.isInteger(opcode) ? opcode : null,
      time_ms: milliseconds(time),
      body: sidecars.body(content, `${pointer}/messages/${index}/2`),
    };
  });
}

/** The earliest flows have no type, and a type can be excluded. A DNS flow has a request too, but no headers. */
function isHttp({ type, request, response }: JsonObject): boolean {
  if (typeof type === 'string') return type === 'http' || type === 'websocket';
  return [request, response].some((message) =>
    ['headers', 'method', 'content'].some((key) => key in objectOf(message)),
  );
}

function withoutMessages(sidecars: Sidecars, flow: JsonObject): HttpExchange {
  const { request, response } = flow;
  const start = objectOf(request).timestamp_start;
  return {
    ordinal: sidecars.record.ordinal,
    started: isoTime(start),
    duration_ms: durationOf(start, objectOf(response).timestamp_end),
    request: isJsonObject(request) ? requestOf(sidecars, request) : null,
    response: isJsonObject(response) ? responseOf(sidecars, response) : null,
    websocket: [],
    error: sidecars.text(objectOf(flow.error).msg, '/error/msg'),
    limitations: isJsonObject(flow.backup) ? ['It was edited in mitmproxy, and this is its edited state.'] : [],
  };
}

export function toExchange(record: CaptureRecord): HttpExchange | undefined {
  const flow = objectOf(record.reported);
  if (!isHttp(flow)) return undefined;
  const sidecars = new Sidecars(record);
  return { ...withoutMessages(sidecars, flow), websocket: webSocketMessagesOf(sidecars, flow) };
}

/** A flow without an HTTP request is known by its type and its server. */
function connectionHeadline({ type, server_conn, client_conn, timestamp_created }: JsonObject): Headline {
  const { address } = objectOf(server_conn);
  const [host, port] = listOf(isJsonObject(address) ? address.address : address);
  return {
    ...exchangeHeadline(undefined),
    url: typeof host === 'string' && typeof port === 'number' ? authorityOf(host, port) : null,
    started: isoTime(timestamp_created ?? objectOf(client_conn).timestamp_start),
    name: typeof type === 'string' ? type : null,
  };
}

export function headline(record: CaptureRecord): Headline {
  const flow = objectOf(record.reported);
  if (!isHttp(flow) || flow.type === 'websocket') return connectionHeadline(flow);
  return exchangeHeadline(withoutMessages(new Sidecars(record), flow));
}
