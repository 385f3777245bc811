import {
  type Context,
  evaluate,
  type Expression,
  hasWord,
  partsOf,
  pathsUsed,
  resolveScope,
  sameValue,
  textOf,
  type Value,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { getMember, setMember } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import type { SideEffect } from '../history/side-effects.ts';
import { rowExpressions } from '../invariants/examples.ts';
import {
  type Column,
  columnsOf,
  constant,
  fieldOf,
  matches,
  transformed,
  unsure,
  varies,
  type Wanted,
} from '../rules/columns.ts';
import { explain } from '../rules/explain.ts';
import type { Entity } from '../types/entity.ts';
import { groupBy, unique } from '../values/collections.ts';
import { isClock, isRandom } from '../values/values.ts';
import { requestExpressions } from './cases.ts';
import { valuesAround } from './change-logs.ts';
import { clockLike, freshRule } from './generated.ts';

const asHeld = (key: Expression, like: Value): Expression =>
  Array.isArray(like) ? { kind: 'array', items: [key] } : key;

/** The rule for a field that counts the rows of one parent from one, as the number of a revision does. */
function numberingOf(history: History, entity: Entity, field: string): Expression | undefined {
  if (!hasWord(field, VOCABULARY.numberings) && !hasWord(field, VOCABULARY.versions)) return undefined;
  const rows = history.of(entity).map((life) => life.at(Infinity).fields);
  const per = Object.keys(entity.type.references).find((via) => {
    const groups = [...groupBy(rows, (fields) => textOf(getMember(fields, via))).values()];
    const numbers = groups.map((group) =>
      group.map((fields) => Number(getMember(fields, field))).sort((a, b) => a - b),
    );
    return (
      groups.some(({ length }) => length > 1) &&
      numbers.every((some) => some.every((number, index) => number === index + 1))
    );
  });
  return per === undefined ? undefined : { kind: 'next', field, per };
}

/** The reference by which the written row leads to the parent that the new rows have too. One person often writes all. */
function sharedParent(
  { type }: Entity,
  parent: string | undefined,
  columns: readonly Column[],
  wanted: Wanted,
): Expression | undefined {
  if (parent === undefined || VOCABULARY.people.has(parent)) return undefined;
  const leadsThere = ({ expression }: Column): boolean =>
    expression.kind === 'field' && getMember(type.references, pathsUsed(expression).flat().join('/'))?.type === parent;
  return columns.find((column) => leadsThere(column) && matches(column, wanted))?.expression;
}

/** The rules for the fields of one row that each of an operation's calls made, over the row that the call wrote. */
export function fillsOf(history: History, effects: readonly SideEffect[]): Record<string, Expression> {
  const { life, cause, changed, into } = effects[0] as SideEffect;
  const { type } = life.entity;
  const contexts = effects.map(({ cause: change }): Context => {
    const {
      sample: { time },
      request,
      operation,
    } = change;
    const scope = resolveScope(history.context(time, request), operation.route.scope);
    return { ...history.context(time + 1, request, history.lifeChangedBy(change)?.at(time + 1)), scope };
  });
  // The written row may refer to the new one, which cannot be made of itself.
  const isOfOthers = (source: Expression): boolean =>
    getMember(cause.entity.type.references, pathsUsed(source)[0]?.[0] ?? '')?.type !== life.entity.name;
  const former = (cause.kind === 'update' ? cause.entity.type.fields : []).map((field): Expression => ({
    kind: 'former',
    of: fieldOf(field),
  }));
  const columns = columnsOf(
    [
      ...rowExpressions(history, cause.entity).filter(isOfOthers),
      ...requestExpressions(contexts.map((one) => ({ ...one, scope: [] }))),
      ...former,
    ],
    contexts,
  );
  const told = columnsOf(changed === undefined ? [] : valuesAround(changed), contexts);
  const sent = columns.filter(({ expression }) => expression.kind === 'arg');
  // `budget: {limit: 5}` gives the budget's limit.
  const isInOwnObject =
    (field: string) =>
    ({ expression }: Column): boolean =>
      expression.kind === 'arg' && expression.at.endsWith(`/${into ?? life.entity.name}/${field}`);
  let respelled: Column[] | undefined;
  const fills: Record<string, Expression> = {};
  for (const field of type.fields.filter(
    (name) => name !== type.key && !Object.hasOwn(type.derived, name) && !Object.hasOwn(type.aggregates, name),
  )) {
    const wanted: Wanted = new Map(
      effects.map((effect, index) => [index, effect.life.observations.get(field)?.[0]?.value]),
    );
    const [first] = wanted.values();
    const own = { expression: fieldOf(cause.entity.type.key), values: effects.map((effect) => effect.cause.key) };
    const namesRow =
      getMember(type.references, field)?.type === cause.entity.name &&
      [...wanted].every(([index, value]) => String(value) === own.values[index]);
    const numbering = numberingOf(history, life.entity, field);
    if (numbering) setMember(type.defaults, field, numbering);
    const usual = getMember(type.defaults, field);
    if (!namesRow && usual && partsOf(usual).some(({ kind }) => kind === 'fresh' || kind === 'next')) continue;
    // A slug follows its own row's title, wherever that came from.
    const followsOwn = ({ life: made }: SideEffect, index: number): boolean =>
      !!usual &&
      sameValue(evaluate(usual, history.context(made.born, undefined, made.at(made.born))), wanted.get(index));
    if (!namesRow && usual && pathsUsed(usual).length > 0 && effects.every(followsOwn)) continue;
    const held = history.of(life.entity).map((one) => textOf(one.observations.get(field)?.[0]?.value));
    const isOwnToEach = held.length > 2 && unique(held).length === held.length;
    // One word, such as the name of the action, is likelier to be fixed than copied.
    const isFixed = !varies(wanted) && !/\W/.test(textOf(first)) && !isRandom(first) && !isOwnToEach;
    const rule = namesRow
      ? asHeld(own.expression, first)
      : isClock(first)
        ? clockLike(first)
        : ([...told, ...sent.filter(isInOwnObject(field))].find((column) => matches(column, wanted))?.expression ??
          sharedParent(cause.entity, getMember(type.references, field)?.type, columns, wanted) ??
          (isFixed
            ? constant(first)
            : (explain(columns, wanted) ?? explain((respelled ??= transformed(sent)), wanted))));
    setMember(
      fills,
      field,
      rule ?? (varies(wanted) || isOwnToEach ? (freshRule(field, first) ?? unsure(constant(first))) : constant(first)),
    );
  }
  return fills;
}
