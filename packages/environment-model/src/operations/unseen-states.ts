import { hasWord, lastStep, VOCABULARY } from '@rea/environment-engine/internal';
import { tellsApart } from '../references/telling-apart.ts';
import type { Entity, Sighting } from '../types/entity.ts';
import { groupBy, spread, unique } from '../values/collections.ts';
import type { Operation } from './operation.ts';

const MOST_COMPARED = 300;

/** A row as a list showed it, and the state that the list was asked for. */
interface Tabbed {
  sighting: Sighting;
  state: string;
}

/** Whether no row came under two states, unless a write to it lay between. */
function areExclusive(seen: readonly Tabbed[], operations: readonly Operation[]): boolean {
  const changes = groupBy(
    operations.flatMap((operation) => operation.changes),
    ({ key }) => key,
  );
  return [...groupBy(seen, ({ sighting }) => sighting.key)].every(([key, own]) =>
    own.every(({ sighting, state }, index) => {
      const previous = own[index - 1];
      const isBetween = ({ sample: { time } }: { sample: { time: number } }): boolean =>
        !!previous && time > previous.sighting.sample.time && time < sighting.sample.time;
      return !previous || previous.state === state || changes.get(key)?.some(isBetween);
    }),
  );
}

/** Whether the rows of each state are just those with one value of some field, or with that field filled or empty. */
function isShown(entity: Entity, seen: readonly Tabbed[]): boolean {
  const under = (state: string, isSame: boolean): Sighting[] =>
    seen.flatMap((one) => ((one.state === state) === isSame ? [one.sighting] : []));
  return unique(seen.map(({ state }) => state)).every((state) =>
    tellsApart(entity, under(state, true), under(state, false)),
  );
}

/** Gives rows the state that only requests name, as when each tab of a screen asks for its own `status` or `folder`. */
export function noteUnseenStates(operations: readonly Operation[]): void {
  for (const { entity, main, route, endpoint } of operations) {
    if (route.effect !== 'list' || !entity || main?.entity !== entity) continue;
    const names = (endpoint.samples[0]?.request.terms ?? []).map(({ name }) => name);
    for (const name of names.filter((one) => hasWord(lastStep(one), VOCABULARY.tabs))) {
      const field = `@${lastStep(name)}`;
      const isNamedAlready = entity.type.fields.some((other) => [field, lastStep(name)].includes(lastStep(other)));
      if (isNamedAlready) continue;
      const seen = entity.sightings.flatMap((sighting): Tabbed[] => {
        const [state, ...more] =
          sighting.place === main
            ? (sighting.sample.request.terms.find((term) => term.name === name)?.values ?? [])
            : [];
        return typeof state === 'string' &&
          /^[\w-]+$/.test(state) &&
          more.length === 0 &&
          !VOCABULARY.wildcards.has(state)
          ? [{ sighting, state }]
          : [];
      });
      if (unique(seen.map(({ state }) => state)).length < 2) continue;
      const own = operations.filter((operation) => operation.entity === entity);
      if (!areExclusive(seen, own) || isShown(entity, spread(seen, MOST_COMPARED))) continue;
      entity.type.fields.push(field);
      for (const { sighting, state } of seen) sighting.cells.set(field, state);
    }
  }
}
