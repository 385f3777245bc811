import { type Budget, byCodePoint } from '@rea/evidence-core';
import { bodyShapeOf } from './body-shape.ts';
import { subjectOf, toolName, uniqueNames } from './naming.ts';
import type { RecordsOf } from './origin.ts';
import { isLiteral, isOptIn, type Route } from './route.ts';
import type { Tool } from './schemas.ts';

const ascending = (a: number, b: number): number => a - b;

function distinct<Value>(values: Iterable<Value>, order: (a: Value, b: Value) => number): Value[] {
  return [...new Set(values)].sort(order);
}

function describePath({ parts }: Route): Pick<Tool, 'path_template' | 'params'> {
  const unique = uniqueNames();
  const params: Tool['params'] = [];
  const segments = parts.map((part, segment_index) => {
    if (isLiteral(part)) return part;
    const name = unique(part.name);
    const observed_values = distinct(part.values, byCodePoint);
    params.push({ name, segment_index, rule: part.rule, basis: 'inferred', observed_values });
    return `{${isOptIn(part) ? name : part.rule}}`;
  });
  return { path_template: `/${segments.join('/')}`, params };
}

function describe(route: Route, recordsOf: RecordsOf, budget: Budget): Tool {
  const { method, parts, groups } = route;
  const { path_template, params } = describePath(route);
  const ordinals = groups.flatMap((group) => group.record_ordinals).sort(ascending);
  const [earliest] = recordsOf(ordinals.slice(0, 1));
  const queryNames = groups.flatMap((group) => group.query_parameter_names ?? []).map(({ name }) => name);
  const statuses = groups.flatMap((group) => group.statuses);
  const types = groups.flatMap((group) => group.content_types);
  const subject = subjectOf(parts.map((part) => (isLiteral(part) ? part : null)));
  const parameterNames = params.map(({ name }) => name);
  return {
    name: toolName(method, subject, parameterNames),
    method,
    path_template,
    api_surface_template: groups[0].path_template,
    params,
    ...(groups[0].query_parameter_names && { query_parameter_names: distinct(queryNames, byCodePoint) }),
    body_shape: earliest ? bodyShapeOf(earliest, budget) : null,
    statuses: distinct(statuses, ascending),
    content_types: distinct(types, byCodePoint),
    record_ordinals: ordinals,
  };
}

export function toolsOf(routes: readonly Route[], recordsOf: RecordsOf, budget: Budget): Tool[] {
  const unique = uniqueNames();
  return routes
    .map((route) => describe(route, recordsOf, budget))
    .sort((a, b) => byCodePoint(a.path_template, b.path_template) || byCodePoint(a.method, b.method))
    .map((tool) => ({ ...tool, name: unique(tool.name) }));
}
