import {
  hasTerm,
  hasWord,
  lastStep,
  type Lookup,
  stemOf,
  textOf,
  VOCABULARY,
  type Within,
} from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { namesEntity } from '../references/bare.ts';
import type { Endpoint } from '../routes/endpoints.ts';
import { type Entity, type Sighting } from '../types/entity.ts';
import { groupBy, spread, unique } from '../values/collections.ts';
import { isRandom, isScalar } from '../values/values.ts';
import type { Directory } from './directory.ts';
import { findLink, linkName } from './link-rows.ts';
import { standsAlone } from './links.ts';
import type { Operation } from './operation.ts';
import {
  hiddenField,
  isSameUnderAll,
  type Known,
  noteFromOtherSide,
  noteImplied,
  noteParents,
  type Pair,
  relate,
  shownRelation,
} from './relations.ts';
import { namedText } from './targets.ts';

/** What an address calls the rows below a parent. A word such as `items` names no collection, but may name a list. */
function listNoun({ words, nouns }: Endpoint): string | undefined {
  const last = words.at(-1) ?? '';
  return VOCABULARY.fillers.has(last) && /[^i]s$/.test(last) ? last : nouns.at(-1);
}

/** The keys of the rows that each call's scope names, with each lookup tied to the one before it. */
export function locate(operation: Operation, known: Known): void {
  const { entities, directory } = known;
  const { endpoint, route, located, main } = operation;
  for (const sample of endpoint.samples) located.set(sample, []);
  const shown = new Map(main?.occurrences.map(({ sample, key }) => [sample, key]));
  for (const [index, lookup] of route.scope.entries()) {
    const [entity, parent] = [lookup, route.scope[index - 1]].map((one?: Lookup) => entities.get(one?.type ?? ''));
    if (!entity) continue;
    const candidates = (sample: Sample): string[] => {
      const text = namedText(lookup, sample.request) ?? '';
      const field =
        [lookup.field, ...(lookup.or ?? [])].find((one) => directory.find(entity, one, text).length > 0) ??
        lookup.field;
      if (field === entity.type.key) return [text];
      const rows = directory.find(entity, field, text);
      const nearness = (seen: Sighting[]): number =>
        Math.min(...spread(seen, 50).map((one) => Math.abs(one.sample.time - sample.time)));
      const holders = [...groupBy(rows, ({ key }) => key)];
      const keys = (
        holders.length > 1
          ? holders.map(([key, seen]) => ({ key, distance: nearness(seen) })).sort((a, b) => a.distance - b.distance)
          : rows.slice(0, 1)
      ).map(({ key }) => key);
      const own = main?.entity === entity ? shown.get(sample) : undefined;
      return own !== undefined && keys.includes(own) ? [own] : keys;
    };
    const named = new Map(endpoint.samples.map((sample) => [sample, candidates(sample)]));
    const pairs = endpoint.samples.flatMap((sample): Pair[] => {
      const [[child, ...others] = [], above] = [named.get(sample), located.get(sample)?.[index - 1]];
      return child !== undefined && above !== undefined && others.length === 0
        ? [{ sample, child, parent: above }]
        : [];
    });
    const relation = parent && relate(entity, parent, pairs, known, listNoun(endpoint));
    if (relation) lookup.within = { scope: index - 1, ...relation };
    for (const [sample, keys] of located) {
      const options = named.get(sample) ?? [];
      const under = options.find(
        (key) => relation && directory.held(entity, key, relation.field).includes(keys[index - 1] ?? ''),
      );
      keys.push(under ?? options[0]);
    }
  }
}

/** Ties the rows that an operation lists or creates to the last row that its path names. */
export function tieToScope(
  operation: Operation,
  rows: readonly { sample: Sample; key: string }[],
  known: Known,
): Within | undefined {
  const { entities, directory } = known;
  const { route, entity, located, endpoint } = operation;
  const pairsAt = (scope: number): Pair[] =>
    rows.flatMap(({ sample, key }) =>
      [located.get(sample)?.[scope] ?? []].flat().map((parent) => ({ sample, child: key, parent })),
    );
  const scope = route.scope.length - 1;
  const parent = entities.get(route.scope[scope]?.type ?? '');
  const link =
    entity &&
    parent &&
    route.effect === 'list' &&
    standsAlone(entity, endpoint) &&
    findLink(entity, parent, pairsAt(scope), known);
  if (link) known.links.set(linkName(entity, parent), link);
  const relation = entity && parent && relate(entity, parent, pairsAt(scope), known, listNoun(endpoint));
  for (const [index, { type }] of route.scope.slice(0, -1).entries()) {
    const ancestor = entities.get(type);
    if (entity && ancestor && getMember(entity.type.references, hiddenField(ancestor)))
      noteParents(entity, ancestor, pairsAt(index), directory);
  }
  return relation && { scope, ...relation };
}

/** The rows of a tree that a list gives for `child_of=3` have that parent, although only their own pages may show it. */
function noteTreeParents(entity: Entity, rows: readonly { sample: Sample; key: string }[], directory: Directory): void {
  const { references } = entity.type;
  const field = Object.keys(references).find(
    (one) => references[one]?.type === entity.name && stemOf(lastStep(one)) === 'parent',
  );
  if (field === undefined) return;
  const pairs = rows.flatMap(({ sample, key }): Pair[] => {
    const term = sample.request.terms.find(({ name }) => /^(parent|childof|childrenof)$/.test(stemOf(lastStep(name))));
    return term?.values.length === 1 ? [{ sample, child: key, parent: textOf(term.values[0]) }] : [];
  });
  noteImplied(entity, entity, field, pairs, directory);
}

/** A term such as `project_id` can be the only thing that says whose rows a call lists or creates. */
export function tieToTerms(
  { entity, endpoint, route }: Operation,
  rows: readonly { sample: Sample; key: string }[],
  { entities, directory }: Known,
): void {
  if (!entity) return;
  const names = unique(spread(endpoint.samples, 40).flatMap(({ request }) => request.terms.map(({ name }) => name)));
  for (const parent of entities.values()) {
    if (parent === entity) {
      noteTreeParents(entity, rows, directory);
      continue;
    }
    const isShown = Object.entries(entity.type.references).some(
      ([field, { type }]) => type === parent.name && !field.startsWith('@'),
    );
    const holdsKey = (name: string): boolean => {
      const value = endpoint.samples[0]?.request.terms.find((term) => term.name === name)?.values[0];
      return isRandom(value) && !hasWord(name, VOCABULARY.cursor) && directory.row(parent, textOf(value)).length > 0;
    };
    for (const name of names.filter((term) => namesEntity(term, parent) === 2 || holdsKey(term))) {
      const pairs = rows.flatMap(({ sample, key }): Pair[] => {
        const values = sample.request.terms.find((term) => term.name === name)?.values ?? [];
        const [value] = values;
        const known =
          values.length === 1 &&
          isScalar(value) &&
          (/ids?$/i.test(name) || isRandom(value)) &&
          directory.row(parent, textOf(value)).length > 0;
        return known ? [{ sample, child: key, parent: textOf(value) }] : [];
      });
      const sends = ({ request }: Sample): boolean => hasTerm(request, name);
      const shown = pairs.length > 0 ? shownRelation(entity, parent, pairs, directory) : undefined;
      const isScoped = route.effect === 'list' && route.scope.length === 0 && endpoint.samples.every(sends);
      const isUnshown = pairs.length > 0 && !shown && !isShown && !isSameUnderAll(pairs);
      const held = shown ?? (isUnshown && isScoped ? noteFromOtherSide(entity, parent, pairs, directory) : undefined);
      if (shown && !shown.held) noteImplied(entity, parent, shown.field, pairs, directory);
      else if (held && isScoped) {
        route.scope.push({ type: parent.name, field: parent.type.key, value: { kind: 'term', name } });
        route.listing = { orders: [], within: { scope: 0, ...held } };
      } else if (isUnshown) noteParents(entity, parent, pairs, directory);
    }
  }
}
