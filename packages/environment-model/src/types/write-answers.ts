import { argument, instantOf, sameValue, type Value } from '@rea/environment-engine/internal';
import { childPointer, isJsonObject } from '@rea/evidence-core';
import { best, groupBy } from '../values/collections.ts';
import { isBlank, isScalar } from '../values/values.ts';
import { type Entity, isListed, type Sighting } from './entity.ts';
import { type Shown, shownFields } from './sightings.ts';
import type { Members } from './views.ts';

/** A row in the answer to a write, between the reads of it that came just before and just after. */
interface Answered {
  sighting: Sighting;
  before: Sighting | undefined;
  after: Sighting | undefined;
}

function answersOf({ sightings }: Entity): Answered[] {
  const whole = sightings.filter(({ place }) => !place.parent);
  return [...groupBy(whole, ({ key }) => key).values()].flatMap((life) =>
    life.flatMap((sighting, index): Answered[] => {
      if (sighting.place.reads || isListed(sighting.place)) return [];
      const neighbour = (step: number): Sighting | undefined => {
        const other = life[index + (life[index + step]?.sample === sighting.sample ? 2 * step : step)];
        return other?.place.reads ? other : undefined;
      };
      return [{ sighting, before: neighbour(-1), after: neighbour(1) }];
    }),
  );
}

/** Where the requests hold the row's members: in the body, or in one member of it. */
function sentRoot({ sample, cells }: Sighting): string {
  const { body } = sample.request.args;
  const wrappers = Object.keys(isJsonObject(body) ? body : {}).map((name) => childPointer('/body', name));
  const overlap = (root: string): number => {
    const sent = argument(sample.request, root);
    return Object.keys(isJsonObject(sent) ? sent : {}).filter((name) => cells.has(name)).length;
  };
  return best(['/body', ...wrappers], overlap) ?? '/body';
}

/** One value in two spellings, as `5` and `"5.00"` are, or a day and its midnight. */
function isRespelled(a: Value, b: Value): boolean {
  if (a === b || [a, b].some((value) => value === '' || !(isScalar(value) || typeof value === 'boolean'))) return false;
  return Number(a) === Number(b) || (instantOf(a) !== undefined && instantOf(a) === instantOf(b));
}

/** Whether each update that changed something answered with the value that it replaced. */
function showsFormerRow(answers: readonly Answered[], sentTo: (one: Answered, field: string) => Value): boolean {
  const verdicts = answers.flatMap((one) =>
    [...one.sighting.cells].flatMap(([field, shown]) => {
      const [sent, before, after] = [sentTo(one, field), one.before?.cells.get(field), one.after?.cells.get(field)];
      const isChanged =
        sent !== undefined && before !== undefined && sameValue(sent, after) && !sameValue(before, after);
      return isChanged ? [sameValue(shown, before)] : [];
    }),
  );
  return verdicts.length > 0 && verdicts.every(Boolean);
}

/** A member that repeats the request, where reads spell it otherwise or show it although it was not sent. */
function noteEcho(shown: Shown, answers: readonly Answered[], at: string, isAlwaysRead: boolean): void {
  const { field } = shown;
  const groups = groupBy(answers, ({ sighting }) => argument(sighting.sample.request, at) !== undefined);
  const [sent = [], unsent = []] = [groups.get(true), groups.get(false)];
  const held = ({ sighting }: Answered): Value => sighting.cells.get(field);
  if (sent.length === 0 || !sent.every((one) => sameValue(held(one), argument(one.sighting.sample.request, at))))
    return;
  const only = isAlwaysRead && unsent.length > 0 && unsent.every((one) => held(one) === undefined);
  if (!only && !sent.some((one) => isRespelled(held(one), one.after?.cells.get(field)))) return;
  Object.assign(shown, { echo: { at, only }, optional: false });
  for (const { sighting } of only ? answers : sent) sighting.cells.delete(field);
}

/**
 * An answer to a write is often built from the object in hand, and not read back from the store. What it then shows
 * is no sight of the stored row.
 */
export function separateWriteAnswers(entity: Entity, members: Members): void {
  const answers = answersOf(entity);
  if (answers.length === 0) return;
  const [read, lacked] = [new Set<string>(), new Set<string>()];
  for (const { place, cells } of entity.sightings)
    if (place.reads) for (const [field, value] of cells) (value === undefined ? lacked : read).add(field);
  for (const [place, own] of groupBy(answers, ({ sighting }) => sighting.place)) {
    const root = sentRoot((own[0] as Answered).sighting);
    const at = (field: string): string => field.split('.').reduce((pointer, step) => childPointer(pointer, step), root);
    const fields = shownFields(members.get(place)?.values() ?? []).filter(
      ({ field }) => field !== entity.type.key && read.has(field),
    );
    if (showsFormerRow(own, ({ sighting }, field) => argument(sighting.sample.request, at(field)))) {
      for (const shown of fields) shown.stale = true;
      for (const { sighting } of own) for (const { field } of fields) sighting.cells.delete(field);
      continue;
    }
    for (const shown of fields) if (!shown.embeds) noteEcho(shown, own, at(shown.field), !lacked.has(shown.field));
  }
}

/** What a write's answer shows of the row that `holder` refers to, when it was not loaded again: the former, or none. */
export function noteUnloaded(
  members: Members,
  sightings: readonly Sighting[],
  field: string,
  holder: string,
  agrees: (sighting: Sighting) => boolean,
): void {
  const written = sightings.filter(({ place, cells }) => !place.reads && cells.has(holder));
  for (const [place, own] of groupBy(written, ({ place }) => place)) {
    if (own.every((one) => one.cells.get(field) === undefined || agrees(one))) continue;
    const isNeverLoaded = own.every(({ cells }) => isBlank(cells.get(field)));
    for (const shown of shownFields(members.get(place)?.values() ?? []).filter((one) => one.field === field))
      Object.assign(shown, isNeverLoaded ? { constant: own[0]?.cells.get(field) } : { stale: true });
  }
}
