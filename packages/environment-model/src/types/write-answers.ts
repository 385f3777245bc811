import { argument, instantOf, sameValue, spellInstant, type Value } from '@rea/environment-engine/internal';
import { childPointer, isJsonObject } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { constant } from '../rules/columns.ts';
import { append, best, groupBy } from '../values/collections.ts';
import { isClock, isScalar, isZero } from '../values/values.ts';
import { type Entity, isListed, type Sighting } from './entity.ts';
import { type Shown, shownFields } from './sightings.ts';
import type { Members } from './views.ts';

/** A row in the answer to a write, between the reads of it that came just before and just after. */
interface Answered {
  sighting: Sighting;
  before: Sighting | undefined;
  after: Sighting | undefined;
  /** No other write came before that read. */
  isLatest: boolean;
}

function answersOf({ sightings }: Entity, epochOf: (sample: Sample) => number): Answered[] {
  const whole = sightings.filter(({ place }) => !place.parent);
  return [...groupBy(whole, ({ key }) => key).values()].flatMap((life) =>
    life.flatMap((sighting, index): Answered[] => {
      if (sighting.place.reads || isListed(sighting.place)) return [];
      const neighbour = (step: number): Sighting | undefined => {
        const other = life[index + (life[index + step]?.sample === sighting.sample ? 2 * step : step)];
        return other?.place.reads ? other : undefined;
      };
      const after = neighbour(1);
      return [
        {
          sighting,
          before: neighbour(-1),
          after,
          isLatest: !!after && epochOf(after.sample) === epochOf(sighting.sample),
        },
      ];
    }),
  );
}

/** Where the requests hold the row's members: in the body, or in one member of it. */
function rootOfMembers({ sample, cells }: Sighting): string {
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
  if (a === '' && b === null) return true;
  if (a === b || [a, b].some((value) => value === '' || !(isScalar(value) || typeof value === 'boolean'))) return false;
  return Number(a) === Number(b) || (instantOf(a) !== undefined && instantOf(a) === instantOf(b));
}

/** For each write that a read shows to have changed a field, whether its answer still held the old value. */
function lagsOf(answers: readonly Answered[], field: string): boolean[] {
  return answers.flatMap((one) => {
    const [before, after] = [one.before?.cells.get(field), one.after?.cells.get(field)];
    const isChanged = one.isLatest && before !== undefined && after !== undefined && !sameValue(before, after);
    return isChanged && one.sighting.cells.has(field) ? [sameValue(one.sighting.cells.get(field), before)] : [];
  });
}

const alwaysLags = (lags: readonly boolean[]): boolean => lags.length > 0 && lags.every(Boolean);

/** Whether a member holds a blank of its own whenever it was not sent, where the stored row holds something else. */
function isLeftUnfilled(unsent: readonly Answered[], field: string, read: readonly Value[], isInput: boolean): boolean {
  const [blank, ...others] = unsent.map(({ sighting }) => sighting.cells.get(field));
  if (unsent.length === 0 || !isZero(blank) || others.some((other) => !sameValue(other, blank))) return false;
  const isDenied = ({ before, after, isLatest }: Answered): boolean =>
    !!after?.cells.has(field) &&
    !sameValue(after.cells.get(field), blank) &&
    (isLatest || sameValue(before?.cells.get(field), after.cells.get(field)));
  // The next read may come after other writes. It still tells, if no read ever showed the member so.
  const isNeverStored = (blank === undefined || blank === null) && !read.includes(blank);
  const isReadLater = ({ after }: Answered): boolean => !!after && (isInput || sameValue(after.cells.get(field), []));
  const isNullInReads = blank === undefined && read.includes(null);
  return unsent.some(isDenied) || (isNeverStored && (isNullInReads || unsent.some(isReadLater)));
}

/** A time that the next reads show too, in another spelling. */
function noteOwnSpelling(shown: Shown, answers: readonly Answered[]): void {
  const pairs = answers.flatMap(({ sighting, after, isLatest }) => {
    const [held, read] = [sighting, isLatest ? after : undefined].map((one) => one?.cells.get(shown.field));
    return isScalar(held) && isClock(held) && isClock(read) ? [{ held, read }] : [];
  });
  const isOtherSpelling = ({ held, read }: (typeof pairs)[number]): boolean =>
    instantOf(held) === instantOf(read) && spellInstant(0, held) !== spellInstant(0, read as string);
  if (!pairs[0] || !pairs.every(isOtherSpelling)) return;
  shown.clockLike = pairs[0].held;
  for (const { sighting } of answers) sighting.cells.delete(shown.field);
}

/** A member that repeats the request, where reads spell it otherwise or show it although it was not sent. */
function noteEcho(shown: Shown, answers: readonly Answered[], at: string, read: readonly Value[]): void {
  const { field } = shown;
  const sentIn = ({ sighting }: Answered): Value => argument(sighting.sample.request, at);
  const groups = groupBy(answers, (one) => sentIn(one) !== undefined);
  const [sent = [], unsent = []] = [groups.get(true), groups.get(false)];
  const held = (one: Answered | undefined): Value => one?.sighting.cells.get(field);
  if (!sent.every((one) => sameValue(held(one), sentIn(one)))) return;
  const isUnfilled = isLeftUnfilled(unsent, field, read, sent.length > 0);
  if (!isUnfilled && !sent.some((one) => isRespelled(held(one), one.after?.cells.get(field)))) return;
  Object.assign(shown, { echo: { at, ...(isUnfilled && { unsent: constant(held(unsent[0])) }) }, optional: false });
  for (const { sighting } of isUnfilled ? answers : sent) sighting.cells.delete(field);
}

/**
 * An answer to a write is often built from the object in hand, and not read back from the store. What it then shows
 * is no sight of the stored row.
 */
export function separateWriteAnswers(entity: Entity, members: Members, epochOf: (sample: Sample) => number): void {
  const answers = answersOf(entity, epochOf);
  if (answers.length === 0) return;
  const read = new Map<string, Value[]>();
  for (const { place, cells } of entity.sightings)
    if (place.reads) for (const [field, value] of cells) append(read, field, value);
  for (const [place, own] of groupBy(answers, ({ sighting }) => sighting.place)) {
    const root = rootOfMembers((own[0] as Answered).sighting);
    const at = (field: string): string => field.split('.').reduce((pointer, step) => childPointer(pointer, step), root);
    const fields = shownFields(members.get(place)?.values() ?? []).filter(
      ({ field }) => field !== entity.type.key && read.has(field),
    );
    const sentLags = fields.flatMap(({ field }) =>
      lagsOf(
        own.filter(({ sighting }) => argument(sighting.sample.request, at(field)) !== undefined),
        field,
      ),
    );
    for (const shown of fields) {
      const { field } = shown;
      const lags = lagsOf(own, field);
      // A blank that a write leaves in its answer looks like an old value until a row has another.
      const isLate =
        alwaysLags(lags) && !shown.embeds && own.some(({ sighting }) => !isZero(sighting.cells.get(field)));
      if (alwaysLags(sentLags) || isLate) {
        shown.stale = true;
        for (const { sighting } of own) sighting.cells.delete(field);
      } else if (!shown.embeds) {
        noteEcho(shown, own, at(field), read.get(field) ?? []);
        if (!shown.echo) noteOwnSpelling(shown, own);
      }
    }
  }
}
