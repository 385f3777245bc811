import { readGuarded } from '@rea/environment-engine/internal';
import { childPointer, getMember, type JsonValue, ReaError } from '@rea/evidence-core';
import { throwIfCancelledMeanwhile } from '@rea/evidence-core/internal';
import { startedMs } from '@rea/http-exchange';
import { Dispatcher } from '../dispatch/dispatcher.ts';
import type { Reply } from '../dispatch/reply.ts';
import { DEFAULT_SESSION } from '../dispatch/sessions.ts';
import type { ServingRules } from '../operations/served.ts';
import { openRecording, openBlueprint, type SourceOptions, type TwinSource } from '../sources/open.ts';
import { bodyDifferences, difference } from './compare.ts';
import { GeneratedValues } from './generated.ts';
import { type Probe, probesOf } from './probes.ts';
import type { CheckReport, Difference, WrongCall } from './schema.ts';

const TOTAL_HEADER = /total|^content-range$/;
const LISTED_DIFFERENCES = 20;

export interface CheckOptions extends SourceOptions, ServingRules {
  /** The second capture went on from where the first ended, so the first's calls are sent before it. */
  continues?: boolean | undefined;
}

interface Verdict {
  probe: Probe;
  reply: Reply;
  differences: Difference[];
}

function valueOf(text: string): JsonValue {
  const { json } = readGuarded(text);
  return json === undefined ? text : json;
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

function send(twin: Dispatcher, probe: Probe, ids: GeneratedValues): Verdict {
  const { call } = probe;
  const [path, query, body] = [
    ids.translate(call.path),
    ids.translate(call.query),
    call.body && ids.translate(call.body),
  ];
  ids.noteKnown(`${path} ${query} ${body}`);
  const reply = twin.dispatch(DEFAULT_SESSION, { ...call, path, query, body });
  return { probe, reply, differences: differencesOf(probe, reply, ids) };
}

function wrongCall({ probe: { ordinal, call }, reply: { source, reason }, differences }: Verdict): WrongCall {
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

function tally(verdicts: Iterable<Verdict>): Pick<CheckReport, 'calls' | 'right' | 'percent' | 'by_source' | 'wrong'> {
  const none = { calls: 0, right: 0 };
  const by_source = { state: { ...none }, guess: { ...none }, recording: { ...none }, refused: { ...none } };
  const wrong: WrongCall[] = [];
  let calls = 0;
  for (const verdict of verdicts) {
    calls++;
    by_source[verdict.reply.source].calls++;
    if (verdict.differences.length === 0) by_source[verdict.reply.source].right++;
    else wrong.push(wrongCall(verdict));
  }
  const right = calls - wrong.length;
  return { calls, right, percent: calls > 0 ? Math.round((1000 * right) / calls) / 10 : null, by_source, wrong };
}

/** Sends the calls of `second` to the twin of `first`, in order, and compares each answer with the recorded one. */
export async function checkTwin(
  first: TwinSource,
  second: TwinSource,
  options: CheckOptions = {},
): Promise<CheckReport> {
  const probed = await openRecording(second, options.signal);
  const { blueprint, recording: learned } = await openBlueprint(first, options);
  if (options.continues && !learned) {
    const message = "A bundle does not hold its capture's writes, so a check cannot continue from them.";
    throw new ReaError('invalid_request', message, 'Give the capture in place of the bundle.', {
      pointer: '/continues',
    });
  }
  const twin = new Dispatcher(blueprint, options);
  const { origin, limitations } = twin.coverage;
  const exchanges = [...(learned?.exchanges ?? []), ...probed.exchanges];
  const ids = new GeneratedValues(exchanges.map(startedMs), blueprint.engine.clockStartMs);
  ids.noteKnown(JSON.stringify(twin.exportState(DEFAULT_SESSION)));

  if (options.continues && learned) for (const probe of probesOf(learned, origin)) send(twin, probe, ids);
  const score = tally(probesOf(probed, origin).map((probe) => send(twin, probe, ids)));
  await throwIfCancelledMeanwhile(options.signal);
  return { origin, ...score, skipped: probed.exchanges.length - score.calls, limitations };
}
