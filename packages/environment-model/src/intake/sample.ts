import type { Call } from '@rea/environment-engine';
import {
  batchOf,
  METHOD_HEADERS,
  readGuarded,
  readRequest,
  type Reply,
  type Request,
  unpacked,
  type Value,
} from '@rea/environment-engine/internal';
import { isJsonObject, type JsonObject, valueAt } from '@rea/evidence-core';
import {
  bodyText,
  headerValue,
  type HttpExchange,
  type HttpRequest,
  isJsonMediaType,
  mediaType,
  type RecordedUrl,
  startedMs,
  textOf,
} from '@rea/http-exchange';
import { reportsFailure } from './outcomes.ts';
import { openedAnswer } from './text-answers.ts';

/** One recorded call, as the learner reads it. */
export interface Sample {
  ordinal: number;
  /** Its place in the recording's order. Samples are two apart, so that `time + 1` is just after a write. */
  time: number;
  startedMs: number | null;
  endedMs: number | null;
  /** The application's own clock, where its answer tells it. */
  clockMs: number | null;
  request: Request;
  status: number;
  contentType: string | null;
  headers: Map<string, string>;
  body: Value;
  /** The text before its JSON. */
  guard?: string;
  /** The body is empty, JSON, or a short text that answers a write. */
  legible: boolean;
  ok: boolean;
  /** It had a JSON answer that the capture lacks, as when the page moved on before the browser had stored it, or it came from the cache. */
  isLost: boolean;
  /** Its request had a body that the capture lacks, as when a browser sent it as a stream. */
  lacksBody?: boolean;
  /** For one part of a recorded batch: what came around its answer. */
  batched?: JsonObject;
  /** Its GraphQL answer repeated objects by their ids alone. */
  isAbridged?: boolean;
  /** The index of the segment that is a key which may have slashes in it. */
  spanning?: number;
  /** The members that were taken off its body because every answer has them: those that vary, and those that do not. */
  trimmings?: JsonObject;
  steadyTrimmings?: JsonObject;
  /** Where its body came as a tree of tagged nodes. */
  packing?: Reply['packing'];
  /** The member whose JSON came as text. */
  asText?: string;
  /** Where superjson's notes were taken off its body. They are odd if the body does not give them back. */
  notes?: Reply['notes'];
  hasOddNotes?: boolean;
  /** Where its rows came as arrays. */
  table?: Reply['table'];
  /** The members that were taken off its rows because they tell of the page, and the total that one of them gave. */
  pageMembers?: Reply['page_members'];
  rowsTotal?: number;
}

const LARGEST_BODY = 4 * 2 ** 20;
const [LONGEST_TEXT, LONGEST_REFUSAL] = [200, 1000];

function sentBody({ body, form_fields }: HttpRequest): { text: string | null; type?: string } {
  const text = bodyText(body, LARGEST_BODY);
  if (text || !form_fields) return { text };
  const form = new URLSearchParams(form_fields.map(({ name, value }): [string, string] => [name, value ?? '']));
  return { text: String(form), type: 'application/x-www-form-urlencoded' };
}

function methodHeaders({ method, headers }: HttpRequest): Record<string, string> {
  const names = method?.toUpperCase() === 'POST' ? METHOD_HEADERS : [];
  return Object.fromEntries(names.map((name) => [name, headerValue(headers, name)]).filter(([, value]) => value));
}

const isAsset = (path: string): boolean => /\.(?!json$)[a-z][a-z\d]{1,4}$/i.test(path);

/** Undefined for a call that got no answer. */
export function toSample(exchange: HttpExchange, { path, query }: RecordedUrl): Sample | undefined {
  const { request, response, ordinal, duration_ms } = exchange;
  if (!request?.method || !response?.status || response.status < 200) return undefined;
  const method = request.method.toUpperCase();
  const contentType = textOf(response.content_type) || null;
  const type = mediaType(contentType);
  // A revalidated answer can be stored with no content type, and some applications label their JSON as text.
  const mayBeJson = isJsonMediaType(type) || type === null || /^(text\/(plain|html|json)|x-unknown)/.test(type);
  const text = mayBeJson || method !== 'GET' ? bodyText(response.body, LARGEST_BODY) : null;
  const { guard, json: sentJson } = readGuarded(text && text.length <= LARGEST_BODY ? text : '');
  const opened = openedAnswer(sentJson);
  const { value: json = opened?.value ?? sentJson, packing } = unpacked(sentJson) ?? {};
  const short = method !== 'GET' && (text ?? '').length <= (response.status >= 400 ? LONGEST_REFUSAL : LONGEST_TEXT);
  const body = json === undefined && short && text ? text : json;
  const sent = sentBody(request);
  const sentType = sent.type ?? textOf(request.content_type);
  const isEmpty = response.status === 204 || headerValue(response.headers, 'content-length') === '0';
  const started = startedMs(exchange);
  const dated = Date.parse(headerValue(response.headers, 'date') ?? '');
  return {
    ordinal,
    time: 0,
    startedMs: started,
    endedMs: started === null ? null : started + Math.max(duration_ms ?? 0, 0),
    clockMs: Number.isNaN(dated) ? started : dated,
    request: readRequest({
      method,
      path,
      query,
      headers: { ...(sentType && { 'content-type': sentType }), ...methodHeaders(request) },
      body: sent.text,
    }),
    status: response.status === 304 ? 200 : response.status,
    contentType: json !== undefined && !isJsonMediaType(type) ? 'application/json' : contentType,
    headers: new Map(
      response.headers.flatMap(({ name, value }) => (name && value !== null ? [[name.toLowerCase(), value]] : [])),
    ),
    body,
    ...(guard && json !== undefined && { guard }),
    ...(packing && { packing }),
    ...(opened && { asText: opened.member }),
    ...(!sent.text &&
      Number(headerValue(request.headers, 'content-length')) > 0 &&
      isJsonMediaType(mediaType(sentType)) && { lacksBody: true }),
    legible: json !== undefined || short || ((response.status === 404 || response.status === 204) && !text),
    ok: response.status < 400 && !reportsFailure(json),
    isLost: response.status === 304 ? !text && !isAsset(path) : text === null && isJsonMediaType(type) && !isEmpty,
  };
}

/** The calls that a batch carried, or else the call itself. */
export function unbatched(sample: Sample): Sample[] {
  const batch = batchOf(sample.request);
  const answers = batch?.split(sample);
  if (!batch || !answers) return [sample];
  const part = valueAt(sample.body, '/responses/0');
  const around = isJsonObject(part) ? { ...part, body: null } : {};
  return answers.map(({ status, body }, index) => ({
    ...sample,
    request: readRequest(batch.parts[index] as Call),
    status,
    body,
    headers: new Map(),
    ok: status < 400 && !reportsFailure(body),
    batched: around,
  }));
}
