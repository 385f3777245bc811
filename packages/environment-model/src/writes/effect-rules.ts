import {
  argument,
  calculate,
  type Expression,
  hasWord,
  instantOf,
  sameValue,
  type Value,
  VOCABULARY,
  wordsOf,
} from '@rea/environment-engine/internal';
import { getMember, isJsonObject, type JsonValue } from '@rea/evidence-core';

import { columnsOf, constant, fieldOf, matches, transformed, unsure, type Wanted } from '../rules/columns.ts';
import { explain, sourceName } from '../rules/explain.ts';
import { groupBy, share, unique, uniqueBy } from '../values/collections.ts';
import { isBlank, isClock, isScalar, isTelling, leavesOf } from '../values/values.ts';
import { requestExpressions, sentLengths, type WriteCase } from './cases.ts';
import { clockLike, freshRule, isTimeOf } from './generated.ts';

/** What one write did to a field that it did not send. */
export interface Move {
  writeCase: WriteCase;
  before: { value: Value } | undefined;
  after: Value;
  changed: boolean;
}

type EffectRule = (field: string, moves: readonly Move[]) => Expression | undefined;

/** A clock of whole seconds can be stamped again and stay the same. */
const isCoarse = (clock: Value): boolean => (instantOf(clock) ?? 0) % 1000 === 0;

export const isNow = ({ writeCase, after, changed }: Move): boolean =>
  isClock(after) && (changed || (isCoarse(after) && isTimeOf(writeCase.change.sample, after)));

const stamp: EffectRule = (field, moves) => {
  const needed = hasWord(field, VOCABULARY.updated) ? 0.5 : 1;
  return share(moves, isNow) >= needed ? clockLike(moves.find(isNow)?.after) : undefined;
};

const counter: EffectRule = (field, moves) => {
  const [amount, ...others] = unique(
    moves.flatMap(({ before, after }) =>
      before ? [typeof after === 'number' ? after - Number(before.value) : NaN] : [],
    ),
  );
  const [list] = hasWord(field, VOCABULARY.counts)
    ? sentLengths(moves.map(({ writeCase }) => writeCase.context)).filter(({ values }) =>
        moves.every(({ before, after }, index) => before && Number(after) - Number(before.value) === values[index]),
      )
    : [];
  if (list) return { kind: 'arithmetic', operator: 'plus', left: fieldOf(field), right: list.expression };
  const steady = uniqueBy(moves.map(({ after }) => after)).length === 1 && moves.length > 1;
  const counts =
    moves.length > 1 || (Math.abs(amount ?? 0) === 1 && !hasWord(field, VOCABULARY.states) && !/id$|^is/i.test(field));
  return amount && others.length === 0 && !steady && counts ? { kind: 'add', of: fieldOf(field), amount } : undefined;
};

/** The write adds an amount that it was sent, or takes it away. */
const byAmount: EffectRule = (field, moves) => {
  const told = moves.filter(({ before, after }) => typeof before?.value === 'number' && typeof after === 'number');
  if (!told.some(({ before, changed }) => changed && before?.value !== 0)) return undefined;
  const contexts = told.map(({ writeCase }) => writeCase.context);
  const amounts = columnsOf(
    requestExpressions(contexts).filter((one) => one.kind === 'arg' && !/id$|^\/path/i.test(one.at)),
    contexts,
  );
  for (const operator of ['plus', 'minus'] as const) {
    const right = amounts.find(({ values }) =>
      told.every(
        ({ before, after }, index) => (calculate(operator, before?.value, values[index]) ?? before?.value) === after,
      ),
    );
    if (right && (told.length > 1 || /amount|delta|quantity|inc|add|by/i.test(JSON.stringify(right.expression))))
      return { kind: 'arithmetic', operator, left: fieldOf(field), right: right.expression };
  }
  return undefined;
};

/** A count that goes up or down with a flag that the same write flips, as that of likes does. */
const withFlag: EffectRule = (field, moves) => {
  const stepOf = ({ before, after }: Move): number => Number(after) - Number(before?.value);
  const flag = moves[0]?.writeCase.change.entity.type.fields.find((other) =>
    moves.every((move) => move.writeCase.after(other)?.value === stepOf(move) > 0 && Math.abs(stepOf(move)) === 1),
  );
  if (flag === undefined || unique(moves.map(stepOf)).length < 2) return undefined;
  const cases = [true, false].map((is) => ({
    is,
    then: { kind: 'add' as const, of: fieldOf(field), amount: is ? 1 : -1 },
  }));
  return { kind: 'cases', on: fieldOf(flag), cases };
};

/** An action that moves a row on from each state to another. */
const transition: EffectRule = (field, moves) => {
  const steps = uniqueBy(moves.map(({ before, after }) => ({ is: before?.value ?? null, to: after })));
  const isAction = moves.every(
    ({ writeCase, before }) => writeCase.members.length === 0 && typeof before?.value === 'string',
  );
  if (!isAction || !hasWord(field, VOCABULARY.states) || unique(steps.map(({ is }) => is)).length < steps.length)
    return undefined;
  return {
    kind: 'first',
    of: [
      { kind: 'cases', on: fieldOf(field), cases: steps.map(({ is, to }) => ({ is, then: constant(to) })) },
      unsure(fieldOf(field)),
    ],
  };
};

const toggle: EffectRule = (field, moves) => {
  const flips = moves.every(({ before, after }) => typeof after === 'boolean' && before?.value === !after);
  const named = moves[0]?.writeCase.change.operation.endpoint.words.includes('toggle');
  return flips && (named || unique(moves.map(({ after }) => after)).length > 1)
    ? { kind: 'transform', name: 'not', of: fieldOf(field) }
    : undefined;
};

const fromRequest: EffectRule = (field, moves) => {
  const contexts = moves.map(({ writeCase }) => writeCase.context);
  const {
    operation: { route },
    entity,
  } = (moves[0] as Move).writeCase.change;
  const columns = columnsOf(requestExpressions(contexts, route.target), contexts);
  const wanted: Wanted = new Map(
    moves.flatMap(({ after, changed }, index): [number, Value][] => (changed ? [[index, after]] : [])),
  );
  const sent = columns.filter(({ values }) =>
    moves.every(
      ({ changed, after }, index) => changed || values[index] === undefined || sameValue(values[index], after),
    ),
  );
  const scoped = sent.find(
    (column) =>
      column.expression.kind === 'field' &&
      getMember(entity.type.references, field) &&
      column.values.every(isScalar) &&
      matches(column, wanted),
  );
  const isReference = !!getMember(entity.type.references, field);
  const inPath = transformed(
    sent.filter(({ expression }) => isReference && expression.kind === 'arg' && expression.at.startsWith('/path/')),
    ['to_number'],
  );
  return (
    scoped?.expression ??
    inPath.find((column) => matches(column, wanted))?.expression ??
    sent.find(
      (column) =>
        column.expression.kind === 'arg' && typeof column.values.find(Boolean) === 'number' && matches(column, wanted),
    )?.expression ??
    explain([...sent, ...transformed(sent)], wanted)
  );
};

/** Paying a bill sets what was paid to what was due. */
const fromOwnField: EffectRule = (field, moves) => {
  const { writeCase, after } = moves.find(({ changed }) => changed) as Move;
  if (!isTelling(after) && !(typeof after === 'number' && after > 20)) return undefined;
  const source = writeCase.change.entity.type.fields.find(
    (other) => other !== field && moves.every((move) => sameValue(move.writeCase.before(other)?.value, move.after)),
  );
  return source === undefined || isClock(after) ? undefined : fieldOf(source);
};

/** The write puts an item that it was sent into a list, or takes one out. */
const listItem: EffectRule = (field, moves) => {
  const { writeCase, before, after } = moves.find(({ changed }) => changed) as Move;
  const [had, has] = [before?.value ?? [], after ?? []];
  if (!Array.isArray(had) || !Array.isArray(has)) return undefined;
  const beyond = (list: JsonValue[], other: JsonValue[]): JsonValue[] =>
    list.filter((item) => !other.some((one) => sameValue(one, item)));
  const [added, removed] = [beyond(has, had), beyond(had, has)];
  const [item, ...more] = added.length > 0 ? added : removed;
  if (item === undefined || more.length > 0) return undefined;
  const columns = columnsOf(requestExpressions([writeCase.context]), [writeCase.context]).filter(
    ({ expression }) => expression.kind === 'arg',
  );
  const source = (value: JsonValue, name = ''): Expression | undefined => {
    const equal = columns.filter(({ values }) => sameValue(values[0], value)).map(({ expression }) => expression);
    return equal.find((expression) => sourceName(expression) === name) ?? equal.at(-1);
  };
  const kind = added.length > 0 ? 'with' : 'without';
  // An action that sends nothing adds or removes the caller.
  const isCaller =
    moves.every((move) => move.writeCase.members.length === 0) &&
    /watch|subscri|follow|lik|vot|star|member|join|leave/i.test(field + writeCase.change.operation.endpoint.path);
  if (!isJsonObject(item) && isCaller && Object.keys(writeCase.change.request.args.path).length < 2)
    return { kind, list: fieldOf(field), item: constant(item) };
  if (!isJsonObject(item)) return source(item) && { kind, list: fieldOf(field), item: source(item) as Expression };
  const [replaced] = added.length > 0 ? removed.filter(isJsonObject) : [];
  const identifies = (name: string): boolean =>
    (VOCABULARY.keys.has(name) || VOCABULARY.naturalKeys.has(name)) &&
    (replaced ? sameValue(replaced[name], item[name]) : !!source(item[name] ?? null, name));
  const by = Object.keys(item).find(identifies);
  const entries = Object.entries(item).filter(
    ([name, value]) =>
      name === by ||
      !replaced ||
      !sameValue(replaced[name], value) ||
      sourceName(source(value, name) ?? constant(null)) === name,
  );
  const members = entries.map(([name, value]) => [
    name,
    source(value, name) ?? (isClock(value) ? clockLike(value) : constant(value)),
  ]);
  const explained = replaced ? by !== undefined : entries.some(([name, value]) => source(value, name));
  return explained
    ? {
        kind,
        list: fieldOf(field),
        item: { kind: 'object', members: Object.fromEntries(members) },
        ...(by !== undefined && { by }),
      }
    : undefined;
};

const fresh: EffectRule = (field, moves) =>
  moves.every(({ changed, before }) => changed || !before) ? freshRule(field, moves[0]?.after) : undefined;

/** What it becomes depends on the value of one member, as a closing time does on a state. */
const byCases: EffectRule = (_field, moves) => {
  const { change, given } = (moves.find(({ changed }) => changed) as Move).writeCase;
  const root = change.operation.route.write?.root ?? '';
  const members = leavesOf(argument(change.request, root)).filter(
    ({ listed, value }) => listed === 0 && String(value) !== change.key,
  );
  for (const { pointer } of members.filter(
    ({ value }) =>
      typeof value === 'boolean' || (typeof value === 'string' && /^\w{1,24}$/.test(value)) || Number.isInteger(value),
  )) {
    const groups = [...groupBy(moves, ({ writeCase }) => argument(writeCase.change.request, root + pointer))];
    // With no other value to compare, only a member that is a state is likely to be the cause.
    if (groups.length === 1 && (members.length > 1 || given.size > 0) && !hasWord(pointer, VOCABULARY.states)) continue;
    const cases = groups.flatMap(([is, same]): { is: JsonValue; then: Expression | undefined }[] => {
      if (!same.some(({ changed }) => changed)) return [];
      const then = same.every(isNow)
        ? clockLike(same[0]?.after)
        : uniqueBy(same.map(({ after }) => after)).length === 1
          ? constant(same[0]?.after)
          : undefined;
      return [{ is: is ?? null, then: is === undefined ? undefined : then }];
    });
    const settled = cases.flatMap(({ is, then }) => (then ? [{ is, then }] : []));
    if (settled.length === cases.length)
      return {
        kind: 'cases',
        on: { kind: 'arg', at: root + pointer },
        cases: settled,
      };
  }
  return undefined;
};

const fixedValue: EffectRule = (field, moves) => {
  const values = uniqueBy(moves.map(({ after }) => after));
  const isAction = moves.every(({ writeCase }) => writeCase.given.size === 0);
  const namesCaller = /^(by|creator|editor|modifier|updater)$/.test(
    wordsOf(field).findLast((word) => word !== 'id') ?? '',
  );
  const isMark = values[0] === true && moves.length > 1;
  return values.length === 1 && (isAction || isMark || isBlank(values[0]) || namesCaller) && !isClock(values[0])
    ? constant(values[0])
    : undefined;
};

const stampWhenSent: EffectRule = (field, moves) =>
  hasWord(field, VOCABULARY.updated) || moves.every(({ writeCase }) => writeCase.members.length === 0)
    ? stamp(field, moves)
    : undefined;

/** The first rule that explains what a write does to a field wins. */
export const EFFECT_RULES = [
  stampWhenSent,
  toggle,
  byAmount,
  withFlag,
  counter,
  fromRequest,
  listItem,
  fromOwnField,
  fresh,
  fixedValue,
  transition,
  byCases,
  stamp,
];
