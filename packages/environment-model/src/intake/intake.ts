import type { Tunnels } from '@rea/environment-engine/internal';
import { isJsonObject } from '@rea/evidence-core';
import {
  isJsonMediaType,
  mediaType,
  parseRecordedUrl,
  type Recording,
  textOf,
  withoutRelays,
} from '@rea/http-exchange';
import { best, groupBy } from '../values/collections.ts';
import { byRootField } from './graphql.ts';
import { setNotesAside } from './notes.ts';
import { sortByTime } from './order.ts';
import { markCodedFailures } from './outcomes.ts';
import { setPageMembersAside } from './page-members.ts';
import { type Sample, toSample, unbatched } from './sample.ts';
import { withRowsAsObjects } from './tables.ts';
import { setTrimmingsAside } from './trimmings.ts';
import { asMeant, findTunnels } from './tunnels.ts';

export interface Intake {
  origin: string;
  tunnels: Tunnels | undefined;
  /** The calls to learn from, in the order in which they began. */
  samples: Sample[];
  /** Pages and assets of the same origin, which only their recordings can answer. */
  pages: Sample[];
}

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'];

/** A preflight has no body. Any other answer to OPTIONS describes what an address takes. */
const isApiCall = ({ request: { call }, body, ok }: Sample): boolean =>
  METHODS.includes(call.method) || (call.method === 'OPTIONS' && ok && isJsonObject(body));

/** These say nothing of the application's data: they come before a login, from a fault, or send the same call elsewhere. */
const isNoise = ({ status }: Sample): boolean => [301, 307, 308, 401, 429].includes(status) || status > 500;

const MOST_BETWEEN_TRIES = 4;

/** A call that was refused for a stale token or a passing fault, and not when it was sent again as it was. */
function isRetried({ status, request: { call } }: Sample, index: number, samples: readonly Sample[]): boolean {
  const isSame = ({ status: later, request: { call: other } }: Sample): boolean =>
    later !== status &&
    other.method === call.method &&
    other.path === call.path &&
    other.query === call.query &&
    other.body === call.body;
  return [403, 419, 500].includes(status) && samples.slice(index + 1, index + 2 + MOST_BETWEEN_TRIES).some(isSame);
}

/** Chooses the application's origin, and sets aside everything that is not a call to its API. */
export function intake(recording: Recording, chosenOrigin: string | undefined): Intake {
  const located = withoutRelays(recording).exchanges.flatMap((exchange) => {
    const url = parseRecordedUrl(textOf(exchange.request?.url) ?? '');
    return url && /^https?:/.test(url.origin) ? [{ exchange, url }] : [];
  });
  const byOrigin = groupBy(located, ({ url }) => url.origin);
  const busiest = best(byOrigin, ([, calls]) => {
    const json = calls.filter(({ exchange }) => isJsonMediaType(mediaType(textOf(exchange.response?.content_type))));
    return json.length + calls.length / (located.length + 1);
  });
  const origin =
    chosenOrigin === undefined ? (busiest?.[0] ?? '') : (parseRecordedUrl(chosenOrigin)?.origin ?? chosenOrigin);
  const sent = (byOrigin.get(origin) ?? []).flatMap(({ exchange, url }) => toSample(exchange, url) ?? []);
  const tunnels = findTunnels(sent);
  const calls = sent
    .map((sample) => asMeant(sample, tunnels))
    .flatMap(byRootField)
    .flatMap(unbatched)
    .map(withRowsAsObjects)
    .filter((sample) => isApiCall(sample) && !isNoise(sample));
  const samples = calls.filter((sample, index) => sample.legible && !isRetried(sample, index, calls));
  if (samples.every(({ startedMs }) => startedMs !== null)) sortByTime(samples);
  samples.forEach((sample, index) => (sample.time = 2 * index));
  setNotesAside(samples);
  markCodedFailures(samples);
  setTrimmingsAside(samples);
  setPageMembersAside(samples);
  return { origin, tunnels, samples, pages: calls.filter(({ legible, ok, isLost }) => !legible && ok && !isLost) };
}
