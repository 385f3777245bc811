import type { Call } from '@rea/environment-engine';
import {
  addressIn,
  hasSession,
  methodMeant,
  readRequest,
  type Tunnels,
  untunnelled,
} from '@rea/environment-engine/internal';
import { best, groupBy, unique } from '../values/collections.ts';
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

function findAddress(calls: readonly Call[]): Tunnels['address'] {
  const byScript = groupBy(
    calls.filter(({ path, query }) => query !== '' && SCRIPT.test(path)),
    ({ path }) => path,
  );
  const [script, own = []] = best(byScript, ([, some]) => some.length) ?? [];
  const term = TERMS.find((name) => areAddresses(own, name));
  return script === undefined || term === undefined ? undefined : { script, term };
}

export function findTunnels(samples: readonly Sample[]): Tunnels | undefined {
  const calls = samples.flatMap(({ request, legible }) => (legible ? [request.call] : []));
  const address = findAddress(calls);
  const tunnels: Tunnels = {
    ...(address && { address }),
    ...(calls.some(methodMeant) && { method: true }),
    ...(calls.some(({ path }) => hasSession(path)) && { session: true }),
  };
  return Object.keys(tunnels).length > 0 ? tunnels : undefined;
}

export function asMeant(sample: Sample, tunnels: Tunnels | undefined): Sample {
  return tunnels ? { ...sample, request: readRequest(untunnelled(sample.request.call, tunnels)) } : sample;
}
