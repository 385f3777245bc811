import { type Expression, hasTerm, lastStep, stemOf } from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import { fieldOf } from '../rules/columns.ts';
import { best, groupBy, remember, unique } from '../values/collections.ts';
import { isBlank } from '../values/values.ts';
import { isBranch } from './branches.ts';
import { leaveBareAtDepthZero } from './depths.ts';
import { type Entity, isSelectedOnly, type Occurrence, type Place } from './entity.ts';
import { expressPivot } from './pivots.ts';
import { isSelf, type Shown, shownFields } from './sightings.ts';
import type { Renames } from './spellings.ts';
import { isWrapped, wrapperOf } from './ties.ts';

export type Members = Map<Place, Map<string, Shown>>;

const NOTHING: Expression = { kind: 'first', of: [] };

/** The leaves of a tree may have no list of children at all. */
function isLeftOutWhenEmpty({ sightings }: Entity, field: string): boolean {
  const branches = unique(sightings.map(({ place }) => place)).filter(isBranch);
  const lists = sightings.filter(({ place }) => branches.includes(place)).map(({ cells }) => cells.get(field));
  return lists.includes(undefined) && lists.every((list) => list === undefined || !isBlank(list));
}

/** Places that have the same regular members lend each other those that only some rows or requests bring. */
function lendMembers({ places, sightings }: Entity, members: Members): void {
  const all = places.flatMap((place) => [...(members.get(place) ?? [])]);
  const irregular = new Set(all.filter(([, { optional, shownIf }]) => optional || shownIf).map(([name]) => name));
  const regular = (place: Place): string =>
    [...(members.get(place)?.keys() ?? [])]
      .filter((name) => !irregular.has(name))
      .sort()
      .join();
  const rowsAt = groupBy(sightings, ({ place }) => place);
  const alwaysHaving = new Map<string, Set<string>>();
  // A place that left a member out of a row which always has it elsewhere does not show that member.
  const leavesOut = (place: Place, { field: own, presentBy: field = own, shownIf }: Shown): boolean => {
    const having = remember(alwaysHaving, field, () => {
      const told = groupBy(
        sightings.filter(({ cells }) => cells.has(field)),
        ({ key }) => key,
      );
      return new Set(
        [...told].flatMap(([key, seen]) => (seen.every(({ cells }) => cells.get(field) !== undefined) ? [key] : [])),
      );
    });
    return !shownIf && !isSelectedOnly(place) && (rowsAt.get(place) ?? []).some(({ key }) => having.has(key));
  };
  for (const alike of groupBy(places, regular).values()) {
    for (const [name, shown] of alike.flatMap((place) => [...(members.get(place) ?? [])])) {
      for (const place of alike) {
        const own = members.get(place);
        const held = own?.get(name);
        const { embeddedIf } = shown;
        const isAsked = ({ sample }: Occurrence): boolean =>
          !!embeddedIf && hasTerm(sample.request, embeddedIf.term, embeddedIf.token);
        if (held?.embeds && embeddedIf && place.occurrences.every(isAsked)) held.embeddedIf ??= embeddedIf;
        const { shownIf } = shown;
        const wasWithheld =
          !!shownIf &&
          !!place.parent &&
          place.occurrences.some(({ sample }) => hasTerm(sample.request, shownIf.term, shownIf.token));
        if (!held && irregular.has(name) && !wasWithheld && !leavesOut(place, shown)) own?.set(name, shown);
        // An embedded row may stay bare although the request expands its holder's members.
        else if (
          held &&
          !held.embeds &&
          !held.structure &&
          embeddedIf &&
          !(place.parent && place.occurrences.some(isAsked))
        )
          own?.set(name, shown);
      }
    }
  }
}

/** The view of a tree's roots shows every level, and so needs the members that only the lower ones have. */
function lendToRoots({ places }: Entity, members: Members): void {
  for (const place of places.filter(isBranch)) {
    const root = place.parent?.parent ? undefined : members.get(place.parent as Place);
    for (const [name, shown] of members.get(place) ?? [])
      if (stemOf(name) === 'parent' && !root?.has(name)) root?.set(name, shown);
  }
}

/** A member as an expression. `leaf` gives that of one which is not taken apart. */
export function expressMember(shown: Shown, leaf: (shown: Shown) => Expression): Expression {
  const { structure, shownIf, hiddenIf, constant, spelling, stale, echo } = shown;
  if (constant !== undefined) return { kind: 'const', value: constant };
  let expression: Expression = spelling ? { kind: 'transform', name: spelling, of: leaf(shown) } : leaf(shown);
  if (shown.clockLike !== undefined) expression = { kind: 'clock', like: shown.clockLike, of: expression };
  if (shown.whenEmpty)
    expression = { kind: 'first', of: [{ kind: 'transform', name: 'unless_blank', of: expression }, shown.whenEmpty] };
  if (stale) expression = { kind: 'former', of: expression };
  if (echo) expression = { kind: 'first', of: [{ kind: 'arg', at: echo.at }, echo.unsent ?? expression] };
  if (structure) {
    const inner = [...structure.members].map(([name, member]) => [name, expressMember(member, leaf)] as const);
    const whole: Expression = structure.tuple
      ? { kind: 'array', items: inner.map(([, item]) => item) }
      : { kind: 'object', members: Object.fromEntries(inner) };
    expression = structure.nullable ? { kind: 'first', of: [expression, whole] } : whole;
    if (shown.presentBy !== undefined) {
      const on: Expression = { kind: 'transform', name: 'is_filled', of: fieldOf(shown.presentBy) };
      expression = { kind: 'cases', on, cases: [{ is: true, then: expression }] };
    }
  }
  if (shown.blanked) {
    const { isSent, value, ...condition } = shown.blanked;
    const blank: Expression = { kind: 'const', value };
    expression = { kind: 'if', ...condition, then: isSent ? blank : expression, else: isSent ? expression : blank };
  }
  if (hiddenIf) return { kind: 'if', ...hiddenIf, then: NOTHING, else: expression };
  return shownIf ? { kind: 'if', ...shownIf, then: expression } : expression;
}

/** Whether a place shows more than a selection from another's view would: a member, a spelling, or a row in place of its key. */
function showsOtherwise(place: Place, other: Place | undefined, members: Members): boolean {
  const [own = [], theirs = []] = [place, other].map((one) => shownFields((one && members.get(one)?.values()) ?? []));
  const isAsked = (field: string): boolean =>
    place.occurrences.some(({ selected }) =>
      selected?.some((token) => token === '*' || token.startsWith(lastStep(field))),
    );
  return own.some(({ field, embeds, spelling }) => {
    const match = theirs.find((shown) => shown.field === field);
    if (!match) return !place.parent && !isAsked(field) && !field.includes('.');
    return spelling !== match.spelling || (!match.embeds && !!embeds?.occurrences.every(({ selected }) => !selected));
  });
}

const holderKey = ({ parent }: Place): Expression => ({
  kind: 'field',
  path: [parent?.entity?.type.key ?? ''],
  holder: true,
});

/** The view that shows a place's rows with what stands around each. */
function wrappedView(place: Place, view: string): string {
  const wrapper = isWrapped(place) ? wrapperOf(place) : undefined;
  if (!wrapper || !place.entity) return view;
  const { key, views } = place.entity.type;
  const parts = { row: { kind: 'row', view }, key: fieldOf(key), holder: holderKey(place) } as const;
  const members = [...wrapper].map(([name, part]) => [name, typeof part === 'string' ? parts[part] : part]);
  const name = `${view}_in_${[place.parent?.entity?.name, ...wrapper.keys()].join('_')}`;
  views[name] = { kind: 'object', members: Object.fromEntries(members) };
  return name;
}

/** Writes each place's members as a view of its type, and names the fullest `main`. */
export function buildViews(entities: readonly Entity[], members: Members, renames: Renames): void {
  const fullest = new Map<Entity, Place | undefined>();
  const building = new Set<Place>();

  function express({ field: spelled, embeds, embeddedIf, bareIf, ofHolder }: Shown, place: Place): Expression {
    if (ofHolder) return holderKey(place);
    const field = renames.get(place)?.get(spelled) ?? spelled;
    const reference = getMember(place.entity?.type.references ?? {}, field);
    const bare: Expression = { kind: 'field', path: [field] };
    if (embeds && isSelf(embeds)) return { kind: 'row', view: viewOf(embeds) };
    if (!embeds || !reference || reference.type !== embeds.entity?.name) return bare;
    const keyed = embeds.steps.at(-1) === '{}';
    const embed: Expression = {
      kind: 'embed',
      field,
      view: wrappedView(embeds, viewOf(embeds)),
      ...(keyed && { keyed }),
    };
    if (bareIf) return { kind: 'if', ...bareIf, then: bare, else: embed };
    if (embeddedIf) return { kind: 'if', ...embeddedIf, then: embed, else: bare };
    return isBranch(embeds) && embeds.parent === place && isLeftOutWhenEmpty(embeds.entity, field)
      ? { kind: 'transform', name: 'unless_blank', of: embed }
      : embed;
  }

  function viewOf(place: Place): string {
    const { entity } = place;
    if (place.view !== undefined || !entity) return place.view ?? 'main';
    if (isBranch(place)) return 'tree';
    if (
      building.has(place) ||
      (isSelectedOnly(place) && fullest.get(entity) !== place && !showsOtherwise(place, fullest.get(entity), members))
    )
      return 'main';
    building.add(place);
    const shown = [...(members.get(place) ?? [])].map(([name, member]) => [
      name,
      expressMember(member, (leaf) => express(leaf, place)),
    ]);
    const alike = entity.places.filter(({ parent }) => parent?.entity === place.parent?.entity);
    const pivots = [...(place.pivots?.keys() ?? [])].map((name) => [
      name,
      expressPivot(
        alike.flatMap((one) => one.pivots?.get(name) ?? []),
        holderKey(place),
        fieldOf(entity.type.key),
      ),
    ]);
    const view: Expression = { kind: 'object', members: Object.fromEntries([...shown, ...pivots]) };
    const { views } = entity.type;
    const twin = Object.keys(views).find((name) => JSON.stringify(views[name]) === JSON.stringify(view));
    place.view = fullest.get(entity) === place ? 'main' : (twin ?? `view_${Object.keys(views).length + 1}`);
    while (!twin && place.view !== 'main' && Object.hasOwn(views, place.view)) place.view += '_';
    views[place.view] = view;
    if (entity.places.some((one) => one.parent === place && isBranch(one))) views.tree ??= view;
    return place.view;
  }

  for (const entity of entities) {
    if (entity.places.length > 0 && entity.places.every(isSelectedOnly)) entity.type.selected_only = true;
    lendMembers(entity, members);
    lendToRoots(entity, members);
    fillWhereOnlyNull(entity, members);
    embedWhereOnlyEmpty(entity, members);
    leaveBareAtDepthZero(entity, members);
    const size = (place: Place): number => members.get(place)?.size ?? 0;
    const most = Math.max(...entity.places.map(size));
    const score = (place: Place): number =>
      size(place) +
      (place.reads ? 1000 : 0) +
      (isSelectedOnly(place) || 2 * size(place) < most ? 0 : 2000) +
      (place.parent ? 0 : 0.5);
    fullest.set(
      entity,
      best(
        entity.places.filter(({ view }) => view === undefined),
        score,
      ),
    );
  }
  for (const place of [...fullest.values(), ...entities.flatMap(({ places }) => places)])
    if (place) place.view = viewOf(place);
}

/** A place that showed a reference only as null or empty is taken to embed it, as the type's other places do. */
function embedWhereOnlyEmpty({ places, sightings }: Entity, members: Members): void {
  const all = places.flatMap((place) =>
    shownFields(members.get(place)?.values() ?? []).map((shown) => ({ place, shown })),
  );
  const embedding = groupBy(
    all.filter(({ shown }) => shown.embeds && !shown.embeddedIf),
    ({ shown }) => shown.field,
  );
  for (const { place, shown } of all) {
    const lender = shown.embeds ? undefined : embedding.get(shown.field)?.[0];
    const isFilled = (value: unknown): boolean =>
      Array.isArray(value) ? value.length > 0 : value !== null && value !== undefined;
    if (lender && !sightings.some((one) => one.place === place && isFilled(one.cells.get(shown.field))))
      shown.embeds = lender.shown.embeds;
  }
}

/** A place that showed an object only as null is taken to show its members, as the type's other places do. */
function fillWhereOnlyNull({ places }: Entity, members: Members): void {
  const objects = places.flatMap((place) =>
    [...(members.get(place)?.values() ?? [])].filter(({ structure }) => structure?.nullable),
  );
  for (const shown of objects.filter(({ structure }) => structure?.members.size === 0)) {
    const lender = objects.find(({ field, structure }) => field === shown.field && structure?.members.size);
    if (lender?.structure) shown.structure = lender.structure;
  }
}
