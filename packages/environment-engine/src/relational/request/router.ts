import { canonicalJson, type JsonObject, setMember, valueAt } from '@rea/evidence-core';
import type { Route } from '../model/route-schema.ts';
import type { World } from '../state/world.ts';
import { type Request, segmentsOf } from './request.ts';
import { isIncidental, textOf } from './terms.ts';

type Segment = string | { before: string; name: string; after: string };

function parseTemplate(path: string): Segment[] {
  return path
    .replace(/\/$/, '')
    .split('/')
    .slice(1)
    .map((segment) => {
      const [, before, name, after] = /^([^{]*)\{(\w+)\}(.*)$/.exec(segment) ?? [];
      return name ? { before: before ?? '', name, after: after ?? '' } : (segmentsOf(`/${segment}`)[0] ?? '');
    });
}

export function pathParameters(path: string): string[] {
  return parseTemplate(path).flatMap((segment) => (typeof segment === 'string' ? [] : [segment.name]));
}

function bind(template: Segment[], segments: string[]): JsonObject | undefined {
  const parameters: JsonObject = {};
  for (const [index, expected] of template.entries()) {
    const segment = segments[index] ?? '';
    if (typeof expected === 'string') {
      if (expected !== segment) return undefined;
      continue;
    }
    const { before, name, after } = expected;
    if (segment.length <= before.length + after.length) return undefined;
    if (!segment.startsWith(before) || !segment.endsWith(after)) return undefined;
    setMember(parameters, name, segment.slice(before.length, segment.length - after.length));
  }
  return parameters;
}

/** In a route's `when`, it asks for a body that is an array. */
export const LIST_BODY = '[]';

function isSelected({ when, graphql }: Route, request: Request): boolean {
  if (graphql?.selection !== request.graphql?.selection) return false;
  if (!when) return true;
  return Object.entries(when).every(([name, value]) =>
    name === LIST_BODY
      ? Array.isArray(request.args.body)
      : request.terms.some((term) => term.name === name && (value === null || textOf(term.values[0]) === value)),
  );
}

interface Entry {
  route: Route;
  template: Segment[];
  rank: string;
}

/** Whether a route serves a request. If it does, the request gets its path arguments. */
function takes({ route, template }: Entry, request: Request, segments: string[]): boolean {
  const parameters = bind(template, segments);
  if (!parameters || !isSelected(route, request)) return false;
  request.args.path = parameters;
  return true;
}

/** The segments, with those that are too many for a route joined into its spanning one. */
function spanned({ route: { spanning: start = 0 }, template }: Entry, segments: readonly string[]): string[] {
  const end = start + 1 + segments.length - template.length;
  return [...segments.slice(0, start), segments.slice(start, end).join('/'), ...segments.slice(end)];
}

/** Of the routes that delete rows of different types at one address, the one whose type holds the row that is named. */
function holderAmong(shelf: readonly Entry[], first: Entry, request: Request, world: World): Route {
  const key = textOf(Object.values(request.args.path).at(-1));
  const holds = (entry: Entry): boolean =>
    entry.route.effect === 'delete' &&
    entry.rank === first.rank &&
    !!world.get(entry.route.type ?? '', key) &&
    takes(entry, request, request.segments);
  return (shelf.find(holds) ?? first).route;
}

/** Finds a request's route and fills in its path arguments. A literal beats a parameter, from the left. */
export function router(routes: readonly Route[]): (request: Request, world?: World) => Route | undefined {
  const entries = routes.map((route): Entry => {
    const template = parseTemplate(route.path);
    const literals = template
      .map((segment) => (typeof segment === 'string' ? 2 : Number(segment.before + segment.after !== '')))
      .join('');
    return { route, template, rank: `${literals} ${Object.keys(route.when ?? {}).length}` };
  });
  entries.sort((a, b) => Number(a.rank < b.rank) - Number(a.rank > b.rank));
  const shelves = new Map<string, Entry[]>();
  for (const entry of entries) {
    const shelf = `${entry.route.method} ${entry.template.length}`;
    shelves.set(shelf, [...(shelves.get(shelf) ?? []), entry]);
  }
  const spanning = entries
    .filter(({ route }) => route.spanning !== undefined)
    .sort((a, b) => b.template.length - a.template.length);
  return (request, world) => {
    const { call, segments } = request;
    const shelf = shelves.get(`${call.method} ${segments.length}`) ?? [];
    const first = shelf.find((entry) => takes(entry, request, segments));
    if (first)
      return world && first.route.effect === 'delete' ? holderAmong(shelf, first, request, world) : first.route;
    return spanning.find(
      (entry) =>
        entry.route.method === call.method &&
        segments.length > entry.template.length &&
        takes(entry, request, spanned(entry, segments)),
    )?.route;
  };
}

/** The same for two requests to one route that ask the same thing. */
export function fingerprint(request: Request): string {
  // A procedure call's `id` only pairs it with its answer.
  const isCall = ['/method', '/params'].every((at) => valueAt(request.args.body, at) !== undefined);
  const terms = request.terms
    .filter((term) => !isIncidental(term) && !(isCall && term.at === '/body/id'))
    .map(({ name, values }) => [name, values]);
  return `${request.call.path} ${canonicalJson(terms)}`;
}
