import { type Row, sameValue, sortRows } from '@rea/environment-engine/internal';
import type { History } from '../history/history.ts';
import type { Life } from '../history/life.ts';
import { type Entity, isListed, occurrencesIn } from '../types/entity.ts';
import { spread } from '../values/collections.ts';
import { clockLike } from '../writes/generated.ts';
import type { ListCase, ShownList } from './cases.ts';
import { unsortedCases } from './defaults.ts';
import { type Hypothesis, pageUnder, reproduces, withDefaults } from './hypothesis.ts';
import { listedPositions } from './listed-order.ts';

export const WRITTEN = '@written';
/** The rows that were there at the start take the numbers below this. */
const EPOCH_MS = Date.UTC(2020, 0);

/** When a row was last written before a time. One that never was has its place at the start instead. */
type WriteClock = (life: Life | undefined, time: number) => number;

function writeClock(lives: readonly Life[], positions: ReadonlyMap<string, number>): WriteClock {
  const starts = new Map(lives.map((life, index) => [life, positions.get(life.key) ?? positions.size + index]));
  return (life, time) => {
    const last = life?.changes.findLast(({ sample }) => sample.time < time);
    return last ? EPOCH_MS + last.sample.time : ((life && starts.get(life)) ?? 0);
  };
}

function keepWriteTimes(history: History, entity: Entity, writtenAt: WriteClock): void {
  const now = clockLike(EPOCH_MS);
  for (const life of history.of(entity)) {
    for (const time of [-1, ...life.changes.map(({ sample }) => sample.time + 1)])
      life.observe(WRITTEN, { time, value: writtenAt(life, time) });
    for (const { route } of life.changes.map(({ operation }) => operation))
      if (route.write) for (const rules of [route.write.sets, route.write.fills]) rules[WRITTEN] = now;
  }
  entity.type.fields.push(WRITTEN);
  history.forget();
}

/**
 * Gives a type the order in which its rows were last written, if a list follows that. A database that is not told
 * how to sort often moves an updated row to the end.
 */
export function noteWriteOrder(history: History, entity: Entity, cases: readonly ShownList[]): void {
  const positions = listedPositions(cases);
  const timesIn = (clock: WriteClock, { keys = [], sample }: ShownList, time: number): number[] =>
    keys.map((key = '') => clock(history.life(entity.name, key, sample.time), time));
  const rises = (times: readonly number[]): boolean => times.every((at, index) => at >= (times[index - 1] ?? at));
  const upward = writeClock(history.of(entity), positions);
  if (cases.every((one) => rises(timesIn(upward, one, one.sample.time)))) {
    if (!cases.every((one) => rises(timesIn(upward, one, -1)))) keepWriteTimes(history, entity, upward);
    return;
  }
  // A list of what was changed or marked lately leads with an old row after a write to it.
  const downward = writeClock(
    history.of(entity),
    new Map([...positions].map(([key, at]) => [key, positions.size - at])),
  );
  const leadsWithChanged = ({ keys: [first = '', second] = [], sample }: ShownList): boolean =>
    second !== undefined &&
    cases.some((earlier) => earlier.sample.time < sample.time && earlier.keys?.[0] !== first) &&
    !!history
      .life(entity.name, first, sample.time)
      ?.changes.some((change) => change.kind === 'update' && change.sample.time < sample.time);
  if (cases.some(leadsWithChanged) && cases.every((one) => rises(timesIn(downward, one, one.sample.time).reverse())))
    keepWriteTimes(history, entity, downward);
}

/**
 * A row that moves to the end may only be missed on its page, which still looks ordered. This gives the hypothesis
 * under which the lists that lost such a row follow the writes.
 */
export function byWriteOrder(
  history: History,
  entity: Entity,
  all: readonly ListCase[],
  hypothesis: Hypothesis,
): Hypothesis | undefined {
  const cases = unsortedCases(hypothesis, all).filter(({ keys }) => keys);
  const odd = cases.find((one) => !reproduces(hypothesis, one));
  if (!odd || entity.type.fields.includes(WRITTEN)) return undefined;
  const own = cases.filter(({ operation }) => operation === odd.operation);
  const start = history.context(-1);
  const ordered = sortRows(
    start,
    start.world.all(entity.name),
    hypothesis.defaults.get(odd.operation)?.order ?? [],
    {},
  );
  const writtenAt = writeClock(history.of(entity), new Map(ordered.map(({ key }, index) => [key, index])));
  const follows = (one: ListCase): boolean => {
    const { matches = [], offset, rows } = pageUnder(hypothesis, one);
    const timeOf = ({ key }: Row): number =>
      writtenAt(history.life(entity.name, key, one.sample.time), one.sample.time);
    const page = matches.toSorted((a, b) => timeOf(a) - timeOf(b)).slice(offset, offset + rows.length);
    return sameValue(
      page.map(({ key }) => key),
      one.keys as string[],
    );
  };
  const [kept = [], lost = []] = [true, false].map((wanted) =>
    own.filter((one) => reproduces(hypothesis, one) === wanted),
  );
  if (!lost.some(follows) || !kept.every(follows)) return undefined;
  keepWriteTimes(history, entity, writtenAt);
  return withDefaults(hypothesis, odd.operation, { order: [{ path: [WRITTEN] }] });
}

/** The same for a type that is only listed beside others, as in the one answer that starts a page. */
export function noteWriteOrderBeside(history: History, entity: Entity): void {
  const place = entity.places.find((one) => one.reads && !one.parent && isListed(one));
  const lists = spread(place?.endpoint.samples ?? [], 20).map((sample) => ({
    sample,
    keys: place && occurrencesIn(place, sample).map(({ key }) => key),
  }));
  if (history.of(entity).length <= 2000) noteWriteOrder(history, entity, lists);
}
