import {
  type Condition,
  hasWord,
  lastStep,
  type Order,
  type Reading,
  squash,
  textOf,
  tokensOf,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { type Entity, valuesOf } from '../types/entity.ts';
import { groupBy } from '../values/collections.ts';
import { isInteger } from '../values/values.ts';
import type { ListCase } from './cases.ts';
import { allShownMeet, simpleConditions } from './conditions.ts';
import { type Hypothesis, reproduces, score, withReading } from './hypothesis.ts';
import { fittingOrders, prevailingOrders } from './orders.ts';
import { namedReadings, termIn, type TermUses } from './proposals.ts';

/** Where each recorded value is the name of a flag that it asks for, the names of the other flags ask for those. */
function alikeChoices(entity: Entity, choices: readonly [string, Condition[]][]): [string, Condition[]][] {
  const isByName = ([value, [condition]]: [string, Condition[]]): boolean =>
    !condition ||
    (condition.values[0] === true && squash(lastStep(condition.path.join('.'))).replace(/^is/, '') === squash(value));
  if (!choices.some(([, conditions]) => conditions.length > 0) || !choices.every(isByName)) return [];
  const standing = choices.flatMap(([, conditions]) => conditions.slice(1)).slice(0, 1);
  return entity.type.fields
    .filter((field) => typeof valuesOf(entity, field)[0] === 'boolean')
    .map((field) => [
      lastStep(field)
        .replace(/^\//, '')
        .replace(/^is_?(.)/, (_, first: string) => first.toLowerCase()),
      [{ path: [field], operator: 'eq', values: [true] }, ...standing.filter(({ path }) => path[0] !== field)],
    ]);
}

/** Where `private` asks for the rows with a flag, `public` asks for the others. */
function oppositeChoices(choices: readonly [string, Condition[]][]): [string, Condition[]][] {
  return choices.flatMap(([value, [condition, ...more]]) => {
    const [flag] = condition?.values ?? [];
    if (!condition || more.length > 0 || typeof flag !== 'boolean') return [];
    const others = VOCABULARY.opposites.flatMap((pair) =>
      pair.includes(value) ? pair.filter((one) => one !== value) : [],
    );
    return others.map((other): [string, Condition[]] => [other, [{ ...condition, values: [!flag] }]]);
  });
}

/** Gives the values that the present reading gets wrong a meaning each: an order, or a condition. */
export function valueByValueReadings({ history, entity, name, cases }: TermUses, hypothesis: Hypothesis): Reading[] {
  const byValue = [...groupBy(cases, (one) => tokensOf(termIn(one, name)).join())];
  const present = hypothesis.readings.get(name);
  /** The first option that gives all of a value's lists, or else the best that gives half: another term may spoil the rest. */
  function mostFitting<Option>(
    options: readonly Option[],
    read: (option: Option) => Reading,
    same: ListCase[],
  ): Option | undefined {
    let [found, most] = [undefined as Option | undefined, Math.ceil(same.length / 2) - 1];
    for (const option of options) {
      const scored = most === same.length ? 0 : score(withReading(hypothesis, name, read(option)), same, most);
      if (scored > most) [found, most] = [option, scored];
    }
    return found;
  }
  const wrong = byValue.filter(([, same]) => !same.every((one) => reproduces(hypothesis, one)));
  if (wrong.length > 8 || wrong.some(([value]) => isInteger(value) && value.length > 1)) return [];
  // A term that says what to show does not sort, whatever order its lists came in.
  const maySort = present?.kind === 'sort' || !(hasWord(name, VOCABULARY.expand) || hasWord(name, VOCABULARY.select));
  const named = (maySort ? wrong : []).flatMap(([value, same]): [string, Order][] => {
    const orders = [...fittingOrders(entity, same).map(({ order }) => order), ...prevailingOrders(entity, same)];
    const order = mostFitting(orders, (one) => ({ kind: 'sort', named: { [value]: one } }), same);
    return order ? [[value, order]] : [];
  });
  const sorted: Reading = {
    ...(present?.kind === 'sort' && present),
    kind: 'sort',
    named: { ...(present?.kind === 'sort' && present.named), ...Object.fromEntries(named) },
  };
  if (present?.kind === 'sort') return [sorted];
  const conditions = simpleConditions(history, entity);
  const choices = (present?.kind === 'filter' ? wrong : byValue).flatMap(([value, same]): [string, Condition[]][] => {
    const single = [
      ...conditions
        .filter((condition) => same.every((one) => allShownMeet(condition, one)))
        .sort(
          (a, b) =>
            Number(squash(b.path.join()).includes(squash(value))) -
            Number(squash(a.path.join()).includes(squash(value))),
        )
        .slice(0, 12)
        .map((condition) => [condition]),
    ];
    // A choice takes the place of a list's standing filter, unless it holds that too.
    const standing = same[0] && hypothesis.defaults.get(same[0].operation)?.filter;
    const options = [[], ...single, ...(standing ? single.slice(0, 3).map((some) => [...some, standing]) : [])];
    const found = mostFitting(options, (option) => ({ kind: 'choice', choices: { [value]: option } }), same);
    return found ? [[value, found]] : [];
  });
  // Where several values each ask for the rows that hold them, so does any other, beside the few that mean something else.
  const plain = choices.flatMap(([value, [condition]]) =>
    condition?.operator === 'eq' && textOf(condition.values[0]) === value ? [condition] : [],
  );
  const usual = present?.kind === 'filter' ? present : plain[0];
  const isProved = present?.kind === 'filter' ? wrong.length < byValue.length : plain.length > 1;
  const otherwise = usual && {
    otherwise: { path: usual.path, operator: usual.operator, ...(!isProved && { unsure: true }) },
  };
  return [
    {
      kind: 'choice',
      choices: Object.fromEntries([...oppositeChoices(choices), ...alikeChoices(entity, choices), ...choices]),
      ...otherwise,
    },
    ...(named.length > 0 ? [sorted] : []),
  ];
}

/** A term that is named for sorting may have lost to no reading at all over one value, such as a time in words. */
export function partlyNamedSorts(uses: TermUses, hypothesis: Hypothesis): Reading[] {
  const sort = namedReadings(uses).find(({ kind }) => kind === 'sort');
  return sort && hypothesis.readings.get(uses.name)?.kind !== 'sort'
    ? valueByValueReadings(uses, withReading(hypothesis, uses.name, sort))
    : [];
}
