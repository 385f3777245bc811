import type { Route } from '../model/route-schema.ts';
import { hasWord } from '../names/names.ts';
import { VOCABULARY } from '../names/vocabulary.ts';
import { readRequest, type Request } from '../request/request.ts';
import type { Store } from '../state/store.ts';

/** The type that a write is about, going by the reads at its address, or at that of the row which it acts on. */
function typeAt(routeOf: (request: Request) => Route | undefined, { call }: Request): string | undefined {
  const readAt = (path: string): Route | undefined =>
    routeOf(readRequest({ method: 'GET', path, query: '', headers: {}, body: null }));
  const [, above = '', last = ''] = /^(.*)\/([^/]*)\/?$/.exec(call.path) ?? [];
  if (call.method === 'POST' && hasWord(last, VOCABULARY.readVerbs)) return undefined;
  const [own, outer] = [readAt(call.path), readAt(above)];
  return own?.type ?? (outer?.effect === 'item' || call.method !== 'POST' ? outer?.type : undefined);
}

/** The application would have taken a write that the twin refuses, and its rows would then differ. */
export function afterRefusal(store: Store, routeOf: (request: Request) => Route | undefined, request: Request): Store {
  const { method } = request.call;
  const type = /^(POST|PUT|PATCH|DELETE)$/.test(method) ? typeAt(routeOf, request) : undefined;
  return type === undefined ? store : store.doubting(type, `an earlier ${method} of a ${type} was refused`);
}
