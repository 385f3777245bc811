import {
  type Condition,
  type ExpressionOf,
  hasWord,
  limitIn,
  lookupTexts,
  type Narrowing,
  narrowingBy,
  partsOf,
  readingsByName,
  satisfies,
  stemOf,
  textOf,
  VOCABULARY,
  wordsOf,
} from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import type { Catalog } from '../types/entities.ts';
import { type Entity, type Place, type Sighting, sightingsByKey } from '../types/entity.ts';
import { enumerations } from '../types/enumerations.ts';
import { best, groupBy, spread, unique, uniqueBy } from '../values/collections.ts';

const [MOST_COMPARED, MOST_CUT] = [200, 20];

/** One embedded list, as the answers showed it. */
interface Embedding {
  child: Entity;
  field: string;
  /** The sightings of its holders that show it. */
  shown: readonly Sighting[];
  children: ReadonlyMap<string, Sighting[]>;
}

/** The terms that may choose among the children: one that is named for a field of theirs, or a switch that lets a state in. */
function proposals(catalog: Catalog, { child, field }: Embedding, own: readonly Sighting[]): Narrowing[] {
  const terms = uniqueBy(
    own.flatMap(({ sample }) => sample.request.terms),
    ({ name }) => name,
  );
  const states = enumerations(child).filter(([name]) => hasWord(name, VOCABULARY.states));
  return terms.flatMap((term): Narrowing[] => {
    if (/^(true|1|all)$/.test(textOf(term.values[0])) && /^(with|include|show|all)/i.test(term.name))
      return states.flatMap(([name, values]) =>
        values.map((value) => ({ term: term.name, path: [name], operator: 'ne', otherwise: [value] })),
      );
    const inner = term.name.split(new RegExp(`(?:^|[._])${field.replace(/\W/g, '.')}[._]+`)).at(-1) ?? '';
    const [reading] = readingsByName(catalog, child.name, { ...term, name: inner });
    return reading?.kind === 'filter' && reading.path.length === 1
      ? [{ term: term.name, path: reading.path, operator: reading.operator }]
      : [];
  });
}

/** The sightings that show only a part of the list because of a narrowing. None unless it was seen to leave a row out. */
function narrowedBy(narrowing: Narrowing, { field, shown, children }: Embedding, own: readonly Sighting[]): Sighting[] {
  const [name = ''] = narrowing.path;
  const meetsAsAsked = (asking: Sighting, { cells, sample: { time } }: Sighting): boolean => {
    const { operator, values } = narrowingBy(asking.sample.request, narrowing) as Condition;
    return lookupTexts(cells.get(field)).every((key) => {
      const seen = (children.get(key) ?? []).filter((one) => one.cells.has(name));
      const nearest = best(seen, ({ sample }) => -Math.abs(sample.time - time));
      return !!nearest && satisfies(nearest.cells.get(name), operator, values);
    });
  };
  const narrowed = own.filter(({ sample }) => narrowingBy(sample.request, narrowing));
  const isNarrowed = new Set(narrowed);
  const whole = groupBy(
    shown.filter((one) => !isNarrowed.has(one)),
    ({ key }) => key,
  );
  const some = spread(narrowed, MOST_COMPARED);
  const leavesOut = (one: Sighting): boolean => {
    const other = best(whole.get(one.key) ?? [], ({ sample }) => -Math.abs(sample.time - one.sample.time));
    return !!other && !meetsAsAsked(one, other);
  };
  return some.every((one) => meetsAsAsked(one, one)) && some.some(leavesOut) ? narrowed : [];
}

/** A term such as `runs_limit` that no list is longer than, and the sightings that it cut short. One must have been seen longer. */
function limitOf({ field, shown }: Embedding, own: readonly Sighting[]): { term: string; cut: Sighting[] } | undefined {
  const namesList = (name: string): boolean => wordsOf(name).some((word) => stemOf(field).endsWith(stemOf(word)));
  const lengthOf = ({ cells }: Sighting): number => lookupTexts(cells.get(field)).length;
  const names = unique(
    spread(own, MOST_COMPARED).flatMap(({ sample }) => sample.request.terms.map(({ name }) => name)),
  );
  for (const term of names.filter((name) => hasWord(name, VOCABULARY.limit) && namesList(name))) {
    const room = (one: Sighting): number => (limitIn(one.sample.request, term) ?? Infinity) - lengthOf(one);
    const cut = own.filter((one) => room(one) === 0);
    const wasLonger = (one: Sighting): boolean =>
      shown.some((other) => other.key === one.key && lengthOf(other) > lengthOf(one));
    if (own.every((one) => room(one) >= 0) && spread(cut, MOST_CUT).some(wasLonger)) return { term, cut };
  }
  return undefined;
}

/** The place gets a view of its own, since another may show the same list whole. */
function narrowView(place: Place, field: string, how: Pick<ExpressionOf<'embed'>, 'only' | 'limit_term'>): void {
  const { views } = (place.entity as Entity).type;
  const view = structuredClone(getMember(views, place.view ?? 'main'));
  if (!view) return;
  for (const part of partsOf(view)) if (part.kind === 'embed' && part.field === field) Object.assign(part, how);
  place.view = `${place.view}_narrowed_${Object.keys(views).length}`;
  views[place.view] = view;
}

function narrowList(catalog: Catalog, embedding: Embedding): void {
  const partial = new Set<Sighting>();
  for (const [place, own] of groupBy(embedding.shown, ({ place }) => place)) {
    const found = (place.reads && !place.parent ? proposals(catalog, embedding, own) : []).flatMap((narrowing) => {
      const narrowed = narrowedBy(narrowing, embedding, own);
      return narrowed.length > 0 ? [{ narrowing, narrowed }] : [];
    });
    const chosen = uniqueBy(found, ({ narrowing }) => narrowing.term);
    if (chosen.length > 0) narrowView(place, embedding.field, { only: chosen.map(({ narrowing }) => narrowing) });
    const limit = place.reads && !place.parent ? limitOf(embedding, own) : undefined;
    if (limit) narrowView(place, embedding.field, { limit_term: limit.term });
    for (const one of [...chosen.flatMap(({ narrowed }) => narrowed), ...(limit?.cut ?? [])]) partial.add(one);
  }
  // A part of a list is better than nothing, unless the children tell whose they are.
  const seenWhole = new Set(embedding.shown.filter((one) => !partial.has(one)).map(({ key }) => key));
  const holder = embedding.shown[0]?.place.entity?.name;
  const isToldByChildren = Object.values(embedding.child.type.references).some(({ type }) => type === holder);
  for (const { key, cells } of partial) if (isToldByChildren || seenWhole.has(key)) cells.delete(embedding.field);
}

/** Finds the embedded lists that a request's terms narrow, as `/boards?status=open` may each board's cards. */
export function findNarrowedLists(catalog: Catalog): void {
  for (const { type, sightings } of catalog.entities) {
    for (const [field, reference] of Object.entries(type.references)) {
      const child = catalog.entities.find(({ name }) => name === reference.type);
      const shown = reference.many ? sightings.filter(({ cells }) => cells.has(field)) : [];
      if (child && shown.some(({ sample }) => sample.request.terms.length > 0))
        narrowList(catalog, { child, field, shown, children: sightingsByKey(child) });
    }
  }
}

/** The terms that narrow the lists which a place's rows embed. */
export function narrowingTerms(place: Place | undefined): string[] {
  const view = getMember(place?.entity?.type.views ?? {}, place?.view ?? '');
  return (view ? partsOf(view) : [])
    .filter((part) => part.kind === 'embed')
    .flatMap(({ only = [], limit_term = [] }) => [only.map(({ term }) => term), limit_term].flat());
}
