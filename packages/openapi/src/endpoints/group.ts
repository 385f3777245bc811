import type { RelationalModel } from '@rea/environment-engine';
import { byCodePoint } from '@rea/evidence-core';
import { mediaType, type Recording, textOf } from '@rea/http-exchange';
import type { Endpoint } from '../schemas.ts';
import { type ApiCall, apiCallOf } from './api-calls.ts';
import { groupedTemplate, learnedTemplate, outlineOf, patternOf } from './templates.ts';

export type Route = RelationalModel['routes'][number];

export interface RoutedCall extends ApiCall {
  /** Several routes can share a method and a path, as a list and its count do. */
  route: Route | undefined;
}

export interface CallGroup {
  method: string;
  origin: string;
  template: string;
  calls: RoutedCall[];
}

const METHOD_ORDER = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'HEAD', 'OPTIONS', 'TRACE'];
const STATELESS = ['fixed', 'acknowledge', 'recorded'];

/** Gives the route that a call was learned from, or else the most literal one that its path fits. */
function routeFinder({ origin, routes }: RelationalModel): (call: ApiCall) => { route?: Route; path?: string } {
  const learnedFrom = new Map(
    routes.flatMap((route) => route.record_ordinals.map((ordinal) => [ordinal, route] as const)),
  );
  const patterns = routes
    .map(({ method, path }) => ({ method, path, pattern: patternOf(path), parameters: path.split('{').length }))
    .sort((a, b) => a.parameters - b.parameters);
  return (call) => {
    const route = learnedFrom.get(call.exchange.ordinal);
    if (route || call.origin !== origin) return { route, path: route?.path };
    const fitting = patterns.filter(({ pattern }) => pattern.test(call.path));
    return { path: (fitting.find(({ method }) => method === call.method) ?? fitting[0])?.path };
  };
}

/** The API calls of a recording, by endpoint, with the model's origin first. */
export function groupCalls({ exchanges }: Recording, model: RelationalModel): CallGroup[] {
  const findRoute = routeFinder(model);
  const templates = new Map<string, string>();
  const nameOnce = (template: string): string => {
    const outline = outlineOf(template);
    if (!templates.has(outline)) templates.set(outline, template);
    return templates.get(outline) ?? template;
  };
  for (const { path } of model.routes) nameOnce(learnedTemplate(path));
  const groups = new Map<string, CallGroup>();
  for (const call of exchanges.flatMap((exchange) => apiCallOf(exchange) ?? [])) {
    const { route, path } = findRoute(call);
    const { method, origin } = call;
    const template = nameOnce(path === undefined ? groupedTemplate(call.path) : learnedTemplate(path));
    const key = `${method} ${origin}${template}`;
    if (!groups.has(key)) groups.set(key, { method, origin, template, calls: [] });
    groups.get(key)?.calls.push({ ...call, route });
  }
  return [...groups.values()].sort(
    (a, b) =>
      Number(b.origin === model.origin) - Number(a.origin === model.origin) ||
      byCodePoint(a.origin, b.origin) ||
      byCodePoint(a.template, b.template) ||
      METHOD_ORDER.indexOf(a.method) - METHOD_ORDER.indexOf(b.method),
  );
}

/** The route that says what a group's calls do, if they all do the same. */
export function leadingRoute(calls: readonly RoutedCall[]): Route | undefined {
  const routes = calls.flatMap(({ route }) => (route && !STATELESS.includes(route.effect) ? route : []));
  const [first] = routes;
  return routes.every(({ effect, type }) => effect === first?.effect && type === first.type) ? first : undefined;
}

export function distinct<Value>(values: readonly (Value | null | undefined)[]): Value[] {
  return [...new Set(values)].filter((value) => value != null);
}

export function queryOf({ query }: ApiCall): URLSearchParams {
  return new URLSearchParams(`?${query}`);
}

/** The endpoints that `toOpenApi` documents: the model's routes, and the other API calls grouped by their ids. */
export function listEndpoints(recording: Recording, model: RelationalModel): Endpoint[] {
  return groupCalls(recording, model).map(({ method, origin, template, calls }) => {
    const route = leadingRoute(calls);
    const responses = calls.map(({ exchange }) => exchange.response);
    return {
      method,
      origin,
      path_template: template,
      basis: calls.some((call) => call.route) ? 'learned' : 'grouped',
      effect: route?.effect === 'item' ? 'read' : (route?.effect ?? null),
      entity: route?.type ?? null,
      record_count: calls.length,
      record_ordinals: calls.map(({ exchange }) => exchange.ordinal),
      statuses: distinct(responses.map((response) => response?.status)).sort((a, b) => a - b),
      content_types: distinct(responses.map((response) => mediaType(textOf(response?.content_type)))).sort(),
      query_parameter_names: distinct(calls.flatMap((call) => [...queryOf(call).keys()])).sort(byCodePoint),
    };
  });
}
