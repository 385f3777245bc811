import { LIST_BODY, MATCHED, partsOf, type Route, router, type Value, wordsOf } from '@rea/environment-engine/internal';
import { isJsonObject, type JsonObject } from '@rea/evidence-core';
import { parsedJson } from '@rea/evidence-core/internal';
import { mediaType } from '@rea/http-exchange';
import type { Sample } from '../intake/sample.ts';
import type { Operation } from '../operations/operation.ts';
import { spread, unique, uniqueBy } from '../values/collections.ts';
import { hasBrackets } from './reading.ts';
import { spellTemplate } from './templates.ts';

const DEEPEST = 5;

function kindOf(value: Value): string {
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
}

/** A JSON Schema that admits the recorded values, and others like them. */
function schemaOf(values: readonly Value[], depth: number): JsonObject {
  const kinds = unique(values.map(kindOf));
  const [kind] = kinds;
  if (kind === undefined || kind === 'null' || kinds.length > 1) return {};
  if (depth === DEEPEST || (kind !== 'object' && kind !== 'array')) return { type: kind };
  if (kind === 'array')
    return {
      type: kind,
      items: schemaOf(
        values.flatMap((value) => (Array.isArray(value) ? value : [])),
        depth + 1,
      ),
    };
  const objects = values.filter(isJsonObject);
  const names = unique(objects.flatMap((object) => Object.keys(object))).slice(0, 100);
  const member = (name: string): Value[] =>
    objects.filter((object) => Object.hasOwn(object, name)).map((object) => object[name]);
  return { type: kind, properties: Object.fromEntries(names.map((name) => [name, schemaOf(member(name), depth + 1)])) };
}

/** Notes what a client sends to an operation. */
export function describeRequests({ endpoint, route }: Operation): void {
  const requests = spread(endpoint.samples.length > 0 ? endpoint.samples : endpoint.failures, 200).map(
    ({ request }) => request,
  );
  route.query_parameters = unique(requests.flatMap(({ call }) => [...new URLSearchParams(call.query).keys()])).filter(
    (name) => name !== '_' && name !== '',
  );
  const sending = requests.filter(({ args }) => args.body !== null);
  const content_type = mediaType(sending[0]?.call.headers['content-type'] ?? null) ?? 'application/json';
  if (sending.length > 0)
    route.body = {
      content_type,
      schema: schemaOf(
        sending.map(({ call, args }) => parsedJson(call.body ?? '') ?? args.body),
        0,
      ),
    };
}

/** Routes for the recorded pages and files that a route with a parameter would otherwise take for rows. */
export function shieldPages(routes: readonly Route[], pages: readonly Sample[]): Route[] {
  const routeOf = router(routes);
  const caught = pages.filter(({ request }) => {
    const route = routeOf(request);
    return route?.reply && route.path.includes('{');
  });
  return uniqueBy(caught, ({ request: { call } }) => `${call.method} ${call.path}`).map(({ request, ordinal }) => ({
    name: '',
    method: request.call.method,
    path: spellTemplate(request.segments.map((literal) => ({ literal }))),
    effect: 'recorded',
    scope: [],
    terms: {},
    failures: [],
    doubt: { reason: 'it is a page or a file', hint: 'Nothing more is needed.' },
    query_parameters: [],
    record_ordinals: [ordinal],
  }));
}

/** Names each route by its method and its last words, as in `get_repos_issues_by_issue`. */
export function nameRoutes(routes: readonly Route[]): void {
  const taken = new Set<string>();
  for (const route of routes) {
    const selected = Object.entries(route.when ?? {}).map(([name, value]) =>
      name === LIST_BODY ? 'many' : value === null || hasBrackets(value) ? name : value,
    );
    const literals = wordsOf([route.path.replace(/\{\w+\}/g, ''), ...selected].join(' ')).filter(
      (word) => /^[a-z\d]+$/.test(word) && !/^(apis?|json|v\d+)$/.test(word),
    );
    const last = /\{(\w+)\}[.\w]*\/?$/.exec(route.path)?.[1];
    const words = [...literals, ...(last ? ['by', 'id'] : [])];
    while (words.length > 1 && words.join('_').length > 48) words.shift();
    const stem = [route.method.toLowerCase(), ...(words.length > 0 ? words : ['root'])].join('_').slice(0, 55);
    route.name = stem;
    for (let count = 2; taken.has(route.name); count++) route.name = `${stem}_${count}`;
    taken.add(route.name);
  }
}

/** Names each path parameter after the type that it turned out to name. */
export function nameParameters(route: Route): void {
  const names = new Map<string, string>();
  for (const { type, value } of route.scope) {
    const taken = [...names.values(), ...Object.keys(route.unbound ?? {})].includes(type);
    if (value.kind !== 'arg' || !value.at.startsWith('/path/') || value.at === MATCHED) continue;
    if (taken) return;
    names.set(value.at.slice('/path/'.length), type);
  }
  const renamed = (pointer: string): string => pointer.replace(/(?<=^\/path\/).*/, (name) => names.get(name) ?? name);
  const replies = [route.reply, ...route.failures.map(({ reply }) => reply)];
  const rules = [
    route.write?.sets,
    route.write?.fills,
    ...replies.flatMap((reply) => [reply?.headers, reply?.trimmings, reply?.body && { body: reply.body }]),
  ];
  for (const part of [
    ...route.scope.map(({ value }) => value),
    ...rules.flatMap((some) => Object.values(some ?? {})),
  ].flatMap(partsOf)) {
    if (part.kind === 'arg') part.at = renamed(part.at);
  }
  if (route.write?.each !== undefined) route.write.each = renamed(route.write.each);
  route.path = route.path.replace(/(?<=\{)\w+(?=\})/g, (name) => names.get(name) ?? name);
}
