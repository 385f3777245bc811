import {
  instantOf,
  respellInstant,
  textOf,
  type Transform,
  TRANSFORMS,
  type Value,
} from '@rea/environment-engine/internal';
import type { JsonValue } from '@rea/evidence-core';
import { commonest, groupBy, share, unique } from '../values/collections.ts';
import { isClock } from '../values/values.ts';
import type { Entity, Sighting } from './entity.ts';
import { shownFields } from './sightings.ts';
import { sightingsByField } from './spellings.ts';
import type { Members } from './views.ts';

const SPELLINGS: Record<string, Transform> = { string: 'to_text', number: 'to_number', boolean: 'to_boolean' };

/** The answer to a form may give back `"3"` where reads show `3`. That is one value, which such a place respells. */
export function joinRespellings({ sightings }: Entity, members: Members): void {
  for (const [field, all] of sightingsByField({ sightings })) {
    const kindOf = ({ cells }: Sighting): string => typeof cells.get(field);
    const scalar = all.filter((one) => Object.hasOwn(SPELLINGS, kindOf(one)));
    const kinds = unique(scalar.map(kindOf));
    const usual = kinds.length === 2 ? commonest(scalar.filter(({ place }) => place.reads).map(kindOf)) : undefined;
    const [there, back] = [usual, kinds.find((kind) => kind !== usual)].map((kind) => SPELLINGS[kind ?? '']);
    if (!there || !back) continue;
    const byPlace = groupBy(scalar, (one) => one.place);
    // An application may store what it was sent, and then one list shows both kinds.
    if ([...byPlace].some(([{ reads }, seen]) => reads && unique(seen.map(kindOf)).length > 1)) continue;
    for (const [place, seen] of byPlace) {
      const values = seen.map(({ cells }) => cells.get(field) ?? null);
      const converts = (value: JsonValue): boolean => {
        const converted = TRANSFORMS[there](value) ?? null;
        return typeof value !== usual && typeof converted === usual && TRANSFORMS[back](converted) === value;
      };
      const shown = shownFields(members.get(place)?.values() ?? []).find((one) => one.field === field);
      if (!shown || !values.every(converts)) continue;
      shown.spelling = back;
      for (const { cells } of seen) cells.set(field, TRANSFORMS[there](cells.get(field) ?? null));
    }
  }
}

/** What tells one spelling of a time from another, apart from the length of its fraction. */
const formOf = (clock: Value): string => `${typeof clock} ${textOf(clock).replace(/\.\d+/, '.').replace(/\d/g, '0')}`;

/** A row that another embeds may spell its times otherwise than its own address does. They are the same times. */
export function joinClockSpellings({ sightings }: Entity, members: Members): void {
  for (const [field, all] of sightingsByField({ sightings })) {
    const clocks = all.filter(({ place, cells }) => place.reads && typeof cells.get(field) === 'string');
    const own = clocks.filter(({ place }) => !place.parent);
    const usual = own[0]?.cells.get(field);
    if (typeof usual !== 'string' || !isClock(usual) || own.length === clocks.length) continue;
    const known = new Set(own.map(({ key, cells }) => `${key} ${textOf(cells.get(field))}`));
    const spelled = (value: Value, like: string): Value => respellInstant(value, instantOf(value) ?? 0, like);
    for (const [place, seen] of groupBy(all, ({ place }) => place)) {
      const filled = seen.filter(({ cells }) => isClock(cells.get(field)));
      const like = textOf(filled[0]?.cells.get(field));
      const converts = ({ cells }: Sighting): boolean =>
        formOf(cells.get(field)) !== formOf(usual) &&
        spelled(spelled(cells.get(field), usual), like) === cells.get(field);
      const isKnown = ({ key, cells }: Sighting): boolean => known.has(`${key} ${spelled(cells.get(field), usual)}`);
      const shown = shownFields(members.get(place)?.values() ?? []).find((one) => one.field === field);
      if (!place.parent || !shown || !filled.every(converts) || share(filled, isKnown) <= 0.5) continue;
      shown.clockLike = like;
      for (const { cells } of filled) cells.set(field, spelled(cells.get(field), usual));
    }
  }
}
