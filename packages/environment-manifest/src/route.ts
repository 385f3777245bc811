import type { ApiGroup, FormatRule } from '@rea/api-surface';
import type { Budget } from '@rea/evidence-core';
import type { TemplateRule } from './schemas.ts';

const FORMAT_NAMES: Record<FormatRule, string> = { numeric: 'id', uuid: 'uuid', hex: 'hash', 'iso-date': 'date' };
const PART_BYTES = 64;

/** The rules that compare routes leave longer ones alone. */
export const MOST_COMPARED_SEGMENTS = 32;

export interface Parameter {
  rule: FormatRule | TemplateRule;
  /** Before a repeated name gets its suffix. */
  name: string;
  values: Set<string>;
}

export type Part = string | Parameter;

/** A tool in the making: the groups that share a method and a template. Rules change its parts in place. */
export interface Route {
  method: string;
  parts: Part[];
  /** The group of the earliest record comes first. */
  groups: [ApiGroup, ...ApiGroup[]];
}

export function isLiteral(part: Part | undefined): part is string {
  return typeof part === 'string';
}

export function isOptIn(part: Part | undefined): part is Parameter & { rule: TemplateRule } {
  return typeof part === 'object' && !(part.rule in FORMAT_NAMES);
}

export function isComparable({ parts }: Route): boolean {
  return parts.length <= MOST_COMPARED_SEGMENTS;
}

function earliestOrdinal({ record_ordinals }: ApiGroup): number {
  return record_ordinals.reduce((least, ordinal) => Math.min(least, ordinal));
}

/** One route for each group, in the order of their earliest records. */
export function routesOf(groups: readonly ApiGroup[], budget: Budget): Route[] {
  const dated = groups.map((group) => ({ group, earliest: earliestOrdinal(group) }));
  return dated
    .sort((a, b) => a.earliest - b.earliest)
    .map(({ group }) => {
      budget.charge(group.path_template.replace(/[^/]+/g, '').length * PART_BYTES);
      budget.chargeText(group.path_template);
      const parts: Part[] = group.path_template.split('/').slice(1);
      for (const { segment_index, rule, observed_values } of group.templated_segments) {
        budget.charge(observed_values.length * PART_BYTES);
        parts[segment_index] = { rule, name: FORMAT_NAMES[rule], values: new Set(observed_values) };
      }
      return { method: group.method, parts, groups: [group] };
    });
}

/** Equal for parts that match the same paths. Opt-in parameters match alike, whichever rule made them. */
export function shapeOf(parts: readonly Part[]): string {
  return parts.map((part) => (isLiteral(part) ? `=${part}` : isOptIn(part) ? '*' : part.rule)).join('/');
}

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The sets of routes that are equal but for the `width` parts from `index`. */
export function siblingsAt(routes: readonly Route[], index: number, width: number): Route[][] {
  const keyOf = ({ method, parts }: Route): string => `${method} ${shapeOf(parts.toSpliced(index, width))}`;
  return [...groupBy(routes, keyOf).values()];
}

/** Turns the literal at `index` into a parameter that has observed it. */
export function template({ parts }: Route, index: number, { rule, name }: Omit<Parameter, 'values'>): void {
  const literal = parts[index];
  if (isLiteral(literal)) parts[index] = { rule, name, values: new Set([literal]) };
}

function absorb(kept: Route, other: Route): Route {
  kept.groups.push(...other.groups);
  other.parts.forEach((part, index) => {
    const parameter = kept.parts[index];
    if (isLiteral(part) || typeof parameter !== 'object') return;
    for (const value of part.values) parameter.values.add(value);
    // A position that one of the routes templated by a rule of its own keeps that rule.
    if (parameter.rule === 'prefix-variance') Object.assign(parameter, { rule: part.rule, name: part.name });
  });
  return kept;
}

/** Joins the routes that now match the same requests. */
export function merged(routes: readonly Route[]): Route[] {
  const alike = groupBy(routes, ({ method, parts }) => `${method} ${shapeOf(parts)}`);
  return [...alike.values()].map((same) => same.reduce(absorb));
}

/** Runs a step at each position from `first`, merging in between, so that one position can open the way to the next. */
export function atEachPosition(
  routes: Route[],
  first: number,
  step: (routes: Route[], index: number) => void,
): Route[] {
  let current = routes;
  for (let index = first; ; index++) {
    const reaching = current.filter((route) => isComparable(route) && index < route.parts.length);
    if (reaching.length === 0) return current;
    step(reaching, index);
    current = merged(current);
  }
}
