import {
  type Expression,
  hasWord,
  sameValue,
  type Value,
  VOCABULARY,
  type Write,
} from '@rea/environment-engine/internal';
import { getMember, type JsonValue, setMember } from '@rea/evidence-core';
import type { Operation } from '../operations/operation.ts';
import { deletes } from '../operations/writes.ts';
import { columnsOf, constant, fieldOf, matches, transformed, unsure, type Wanted } from '../rules/columns.ts';
import { explain } from '../rules/explain.ts';
import { type Entity, valuesOf } from '../types/entity.ts';
import { groupBy, share, unique, uniqueBy } from '../values/collections.ts';
import { isBlank, isClock } from '../values/values.ts';
import { requestExpressions, type WriteCase } from './cases.ts';
import { clockLike, freshRule, isTimeOf } from './generated.ts';

/** What one write did to a field that it did not send. */
interface Move {
  writeCase: WriteCase;
  before: { value: Value } | undefined;
  after: Value;
  changed: boolean;
}

type EffectRule = (field: string, moves: readonly Move[]) => Expression | undefined;

const isNow = ({ writeCase, after, changed }: Move): boolean =>
  isClock(after) && (changed || isTimeOf(writeCase.change.sample, after));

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
  const steady = uniqueBy(moves.map(({ after }) => after)).length === 1 && moves.length > 1;
  const counts =
    moves.length > 1 || (Math.abs(amount ?? 0) === 1 && !hasWord(field, VOCABULARY.states) && !/id$|^is/i.test(field));
  return amount && others.length === 0 && !steady && counts ? { kind: 'add', of: fieldOf(field), amount } : undefined;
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
  const { route } = (moves[0] as Move).writeCase.change.operation;
  const columns = columnsOf(requestExpressions(contexts, route.target), contexts);
  const wanted: Wanted = new Map(
    moves.flatMap(({ after, changed }, index): [number, Value][] => (changed ? [[index, after]] : [])),
  );
  const sent = columns.filter(({ values }) =>
    moves.every(
      ({ changed, after }, index) => changed || values[index] === undefined || sameValue(values[index], after),
    ),
  );
  return (
    sent.find(
      (column) =>
        column.expression.kind === 'arg' && typeof column.values.find(Boolean) === 'number' && matches(column, wanted),
    )?.expression ?? explain([...sent, ...transformed(sent)], wanted)
  );
};

const fresh: EffectRule = (field, moves) =>
  moves.every(({ changed, before }) => changed || !before) ? freshRule(field, moves[0]?.after) : undefined;

/** What it becomes depends on the value of one member, as a closing time does on a state. */
const byCases: EffectRule = (_field, moves) => {
  const { members, change } = (moves.find(({ changed }) => changed) as Move).writeCase;
  for (const { pointer } of members.filter(
    ({ value }) =>
      typeof value === 'boolean' || (typeof value === 'string' && /^\w{1,24}$/.test(value)) || Number.isInteger(value),
  )) {
    const groups = [
      ...groupBy(moves, ({ writeCase }) => writeCase.members.find((member) => member.pointer === pointer)?.value),
    ];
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
        on: { kind: 'arg', at: `${change.operation.route.write?.root}${pointer}` },
        cases: settled,
      };
  }
  return undefined;
};

const fixedValue: EffectRule = (_field, moves) => {
  const values = uniqueBy(moves.map(({ after }) => after));
  const isAction = moves.every(({ writeCase }) => writeCase.given.size === 0);
  return values.length === 1 && (isAction || isBlank(values[0])) && !isClock(values[0])
    ? constant(values[0])
    : undefined;
};

const stampWhenSent: EffectRule = (field, moves) =>
  hasWord(field, VOCABULARY.updated) || moves.every(({ writeCase }) => writeCase.members.length === 0)
    ? stamp(field, moves)
    : undefined;

/** The first rule that explains what a write does to a field wins. */
const EFFECT_RULES = [stampWhenSent, toggle, counter, fromRequest, fresh, fixedValue, byCases, stamp];

/** With nothing seen either way, a field named for updates is taken to follow them. */
function assumedEffect(entity: Entity, field: string, seenElsewhere: Expression | undefined): Expression | undefined {
  if (seenElsewhere) return seenElsewhere;
  const like = hasWord(field, VOCABULARY.updated) ? valuesOf(entity, field).find(isClock) : undefined;
  return like === undefined ? undefined : clockLike(like);
}

function learnResets(
  entity: Entity,
  { endpoint }: Operation,
  write: Write,
  cases: readonly WriteCase[],
  inputs: ReadonlySet<string>,
): void {
  const { type, optional } = entity;
  if (endpoint.method !== 'PUT' || !cases.some(({ given }) => given.size > 0)) return;
  const writable = type.fields.filter(
    (field) => field !== type.key && (inputs.has(field) || optional.has(field)) && !field.startsWith('@'),
  );
  const omitted = cases.flatMap((one) =>
    writable
      .filter((field) => !one.given.has(field) && !isBlank(one.before(field)?.value))
      .map((field) => ({ one, field })),
  );
  const fates = omitted.flatMap(({ one, field }) =>
    one.after(field) ? [!sameValue(one.after(field)?.value, one.before(field)?.value)] : [],
  );
  if (fates.length > 0 ? share(fates, Boolean) > 0.5 : type.open) write.resets = writable;
}

/** A call such as `DELETE /posts/1/tags/7` adds the last row of its path to a list, or takes it out. */
function learnMembership(operation: Operation, write: Write): void {
  const { scope, target } = operation.route;
  const last = scope.at(-1);
  if (!last?.within?.held || last.within.scope !== target) return;
  const { field } = last.within;
  const item: Expression = {
    kind: 'field',
    path: [operation.changes[0]?.entity.type.references[field]?.by ?? last.field],
    scope: scope.length - 1,
  };
  setMember<Expression>(write.sets, field, {
    kind: deletes(operation) ? 'without' : 'with',
    list: fieldOf(field),
    item,
  });
  if (!deletes(operation)) delete last.within;
}

/** Learns what each write does to a row besides storing what it was sent. */
export function learnEffects(entity: Entity, casesOf: ReadonlyMap<Operation, WriteCase[]>): void {
  const { type } = entity;
  const inputs = new Set([...casesOf.values()].flat().flatMap(({ given }) => [...given]));
  const routine = new Map<string, Expression>();
  const unseen: [Write, string][] = [];
  for (const [operation, all] of casesOf) {
    const { write, effect } = operation.route;
    const cases = all.filter(({ change }) => change.kind !== 'create');
    if (!write || effect === 'create') continue;
    learnResets(entity, operation, write, cases, inputs);
    learnMembership(operation, write);
    for (const field of type.fields) {
      if (
        field === type.key ||
        getMember(type.aggregates, field) ||
        getMember(write.sets, field) ||
        write.resets?.includes(field) ||
        entity.volatile.has(field)
      )
        continue;
      const moves = cases.flatMap((writeCase): Move[] => {
        const [before, after] = [writeCase.before(field), writeCase.after(field)];
        if (!after || writeCase.given.has(field)) return [];
        const stamped = !before && hasWord(field, VOCABULARY.updated) && isTimeOf(writeCase.change.sample, after.value);
        return [
          { writeCase, before, after: after.value, changed: before ? !sameValue(before.value, after.value) : stamped },
        ];
      });
      const telling = moves.filter((move) => move.changed || (move.before && !isNow(move)));
      if (telling.length === 0 && effect !== 'delete') unseen.push([write, field]);
      if (!moves.some(({ changed }) => changed) || getMember(type.derived, field)) continue;
      const rule = EFFECT_RULES.reduce<Expression | undefined>(
        (found, propose) => found ?? propose(field, moves),
        undefined,
      );
      setMember<Expression>(write.sets, field, rule ?? unsure(fieldOf(field)));
      if (rule && (hasWord(field, VOCABULARY.updated) || hasWord(field, VOCABULARY.versions))) routine.set(field, rule);
    }
  }
  for (const [write, field] of unseen) {
    const rule = assumedEffect(entity, field, routine.get(field));
    if (rule) setMember<Expression>(write.sets, field, rule);
  }
}

/** What an update that was never recorded is taken to do. */
export function assumedEffects(entity: Entity): Record<string, Expression> {
  return Object.fromEntries(
    entity.type.fields.flatMap((field) =>
      [assumedEffect(entity, field, undefined) ?? []].flat().map((rule) => [field, rule]),
    ),
  );
}
