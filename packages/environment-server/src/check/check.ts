import type { Call } from '@rea/environment-engine';
import { childPointer, getMember, type JsonValue } from '@rea/evidence-core';
import { type HttpExchange, type HttpResponse, type Recording } from '@rea/http-exchange';
import type { Blueprint } from '../dispatch/blueprint.ts';
import { Dispatcher } from '../dispatch/dispatcher.ts';
import { LinkRewriter } from '../dispatch/links.ts';
import type { Reply } from '../dispatch/reply.ts';
import { DEFAULT_SESSION } from '../dispatch/sessions.ts';
import type { ServingRules } from '../operations/served.ts';
import { replayedHeaders } from '../recordings/answer-headers.ts';
import { parsedJson } from '../recordings/json-text.ts';
import { inTimeOrder, readKind } from '../recordings/keep.ts';
import { applicationOrigin, originOf } from '../recordings/origins.ts';
import { answerBytes, answerType, callOf } from '../recordings/recorded-call.ts';
import { signInKind } from '../recordings/sign-in.ts';
import { bodyDifferences, difference } from './compare.ts';
import { GeneratedValues } from './generated.ts';
import type { CheckReport, Difference, WrongCall } from './schema.ts';

const TOTAL_HEADER = /total|^content-range$/;
const LISTED_DIFFERENCES = 20;

export interface CheckRules extends ServingRules {
  /** The second capture went on from where the first ended, so the first's calls are sent before it. */
  continues?: boolean | undefined;
}

/** A recorded call to send, and what the application answered. */
interface Probe {
  ordinal: number;
  call: Call;
  status: number;
  headers: Record<string, string>;
  /** Null when there is none to compare. */
  body: string | null;
}

function comparedBody(call: Call, response: HttpResponse, bytes: Buffer | null): string | null {
  // A login's tokens differ on each run, and must not be shown.
  const isCompared =
    bytes && call.method !== 'HEAD' && Number(response.status) < 300 && !signInKind(call, String(bytes));
  return isCompared ? String(bytes) : null;
}

function probeOf(exchange: HttpExchange): Probe | undefined {
  const { ordinal, response } = exchange;
  const call = callOf(exchange);
  if (!call || call.method === 'OPTIONS' || !response?.status || response.status < 200) return undefined;
  const bytes = answerBytes(response);
  const isFile = call.method === 'GET' && readKind(answerType(response, bytes)) !== 'read';
  if (isFile || response.status === 401) return undefined;
  const status = response.status === 304 ? 200 : response.status;
  const body = comparedBody(call, { ...response, status }, bytes);
  return { ordinal, call, status, headers: replayedHeaders(response.headers), body };
}

function valueOf(text: string): JsonValue {
  const value = parsedJson(text);
  return value === undefined ? text : value;
}

/** An error needs only its status. */
function differencesOf({ status, headers, body }: Probe, reply: Reply, ids: GeneratedValues): Difference[] {
  if (reply.status !== status) return [difference('/status', status, reply.status)];
  if (status >= 400) return [];
  const totals = Object.entries(headers)
    .filter(([name, value]) => TOTAL_HEADER.test(name) && getMember(reply.headers, name) !== value)
    .map(([name, value]) => difference(childPointer('/headers', name), value, getMember(reply.headers, name)));
  return [...(body === null ? [] : bodyDifferences(valueOf(body), valueOf(String(reply.body)), ids)), ...totals];
}

/** The recorded calls to the application, as if it had been at `twinOrigin`: a second run is often on another port. */
function probesOf(recording: Recording, twinOrigin: string): Probe[] {
  const isSame = recording.exchanges.some((exchange) => originOf(exchange) === twinOrigin);
  const origin = isSame ? twinOrigin : applicationOrigin(recording, undefined);
  const rewriter = new LinkRewriter([origin]);
  const moved = (text: string | null): string | null => (isSame || !text ? text : rewriter.rewrite(text, twinOrigin));
  return inTimeOrder(recording.exchanges.filter((exchange) => originOf(exchange) === origin))
    .flatMap((exchange) => probeOf(exchange) ?? [])
    .map((probe) => ({ ...probe, call: { ...probe.call, body: moved(probe.call.body) }, body: moved(probe.body) }));
}

function send(twin: Dispatcher, probe: Probe, ids: GeneratedValues): { reply: Reply; differences: Difference[] } {
  const { call } = probe;
  const [path, query, body] = [
    ids.translate(call.path),
    ids.translate(call.query),
    call.body && ids.translate(call.body),
  ];
  ids.noteSent(`${path} ${query} ${body}`);
  const reply = twin.dispatch(DEFAULT_SESSION, { ...call, path, query, body });
  return { reply, differences: differencesOf(probe, reply, ids) };
}

function wrongCall({ ordinal, call }: Probe, { source, reason }: Reply, differences: Difference[]): WrongCall {
  return {
    ordinal,
    method: call.method,
    target: call.query ? `${call.path}?${call.query}` : call.path,
    source,
    ...(reason !== undefined && { reason }),
    difference_count: differences.length,
    differences: differences.slice(0, LISTED_DIFFERENCES),
  };
}

/** Sends the calls of `second` to the twin of `first`, in order, and compares each answer with the recorded one. */
export function checkBlueprint(
  blueprint: Blueprint,
  first: Recording,
  second: Recording,
  rules: CheckRules,
): CheckReport {
  const twin = new Dispatcher(blueprint, rules);
  const { origin, limitations } = twin.coverage;
  const ids = new GeneratedValues(first, rules.continues ? [first, second] : [second]);
  if (rules.continues) for (const probe of probesOf(first, origin)) send(twin, probe, ids);

  const none = { calls: 0, right: 0 };
  const by_source = { state: { ...none }, guess: { ...none }, recording: { ...none }, refused: { ...none } };
  const wrong: WrongCall[] = [];
  const probes = probesOf(second, origin);
  for (const probe of probes) {
    const { reply, differences } = send(twin, probe, ids);
    by_source[reply.source].calls++;
    if (differences.length === 0) by_source[reply.source].right++;
    else wrong.push(wrongCall(probe, reply, differences));
  }
  const [calls, right] = [probes.length, probes.length - wrong.length];
  const percent = calls > 0 ? Math.round((1000 * right) / calls) / 10 : null;
  return { origin, calls, right, percent, by_source, skipped: second.exchanges.length - calls, wrong, limitations };
}
