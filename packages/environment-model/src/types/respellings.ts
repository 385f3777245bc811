import { type Transform, TRANSFORMS } from '@rea/environment-engine/internal';
import type { JsonValue } from '@rea/evidence-core';
import { commonest, groupBy, unique } from '../values/collections.ts';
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
