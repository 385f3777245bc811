import type { Call } from '@rea/environment-engine';
import {
  addressIn,
  hasSession,
  methodMeant,
  readSent,
  type Tunnels,
  untunnelled,
} from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import { best, groupBy, unique } from '../values/collections.ts';
import { leavesOf } from '../values/values.ts';
import type { Sample } from './sample.ts';

/** The terms in which front controllers take an address. */
const TERMS = ['rest_route', '_route', 'route', '_url', 'r', 'q', 'p', 'path', 'url', 'uri', 'endpoint', 'request', ''];
const SCRIPT = /^\/$|\.(php|cgi|pl|aspx?|ashx)$/;

/** `?r=book/view` names a procedure and `?path=/docs/a.txt` a file. An address leads to another, or takes a write. */
function areAddresses(calls: readonly Call[], term: string): boolean {
  const paths = calls.flatMap(({ query }) => addressIn(query, term)?.path ?? []);
  if (2 * paths.length <= calls.length || !paths.every((path) => /^[\w/.:@%,~+=()'-]+$/.test(path))) return false;
  const sent = new Set(paths.map((path) => path.replace(/\/$/, '')));
  const isBelowAnother = (path: string): boolean => sent.has(path.slice(0, path.lastIndexOf('/')));
  if (term === '' || term === 'rest_route') return true;
  const writes = unique(calls.map((call) => methodMeant(call) ?? call.method)).filter((method) => method !== 'GET');
  return [...sent].some((path) => isBelowAnother(path) && !/\.\w+$/.test(path)) && writes.length > 1;
}

/** `?path=guides/setup` is a row's key where its answer holds it under that name. */
function namesRows(samples: readonly Sample[], term: string): boolean {
  return samples.some(({ request, body }) => {
    const sent = getMember(request.args.query, term);
    return sent !== undefined && leavesOf(body).some(({ name, value }) => name === term && value === sent);
  });
}

function findAddress(samples: readonly Sample[]): Tunnels['address'] {
  const byScript = groupBy(
    samples.filter(({ request: { call } }) => call.query !== '' && SCRIPT.test(call.path)),
    ({ request }) => request.call.path,
  );
  const [script, own = []] = best(byScript, ([, some]) => some.length) ?? [];
  const calls = own.map(({ request }) => request.call);
  const term = TERMS.find((name) => areAddresses(calls, name) && !namesRows(own, name));
  return script === undefined || term === undefined ? undefined : { script, term };
}

export function findTunnels(samples: readonly Sample[]): Tunnels | undefined {
  const read = samples.filter(({ legible }) => legible);
  const [calls, address] = [read.map(({ request }) => request.call), findAddress(read)];
  const tunnels: Tunnels = {
    ...(address && { address }),
    ...(calls.some(methodMeant) && { method: true }),
    ...(calls.some(({ path }) => hasSession(path)) && { session: true }),
  };
  return Object.keys(tunnels).length > 0 ? tunnels : undefined;
}

export function asMeant(sample: Sample, tunnels: Tunnels | undefined): Sample {
  const { call } = sample.request;
  return tunnels ? { ...sample, request: readSent(untunnelled(call, tunnels), call) } : sample;
}
