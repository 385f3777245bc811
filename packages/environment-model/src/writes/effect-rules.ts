import {
  argument,
  type Expression,
  hasWord,
  sameValue,
  stemOf,
  textOf,
  type Value,
  VOCABULARY,
  wordsOf,
} from '@rea/environment-engine/internal';
import { getMember, isJsonObject, type JsonValue } from '@rea/evidence-core';
import { namesChange } from '../history/blame.ts';
import { endsInRow } from '../routes/endpoints.ts';
import { columnsOf, constant, fieldOf, matches, transformed, unsure, type Wanted } from '../rules/columns.ts';
import { explain, fixedTextsOf, sourceName, unlessFrozen } from '../rules/explain.ts';
import { type Entity, sightingsByKey } from '../types/entity.ts';
import { enumerations } from '../types/enumerations.ts';
import { isForeignId } from '../types/tie-receipts.ts';
import { groupBy, share, unique, uniqueBy } from '../values/collections.ts';
import { isBlank, isClock, isRandom, isScalar, isTelling, leavesOf } from '../values/values.ts';
import { amendment } from './amendments.ts';
import { builtObject } from './built-objects.ts';
import { requestExpressions, sentLists } from './cases.ts';
import { clockLike, freshRule } from './generated.ts';
import { listItem } from './list-effect.ts';
import type { EffectRule, Move } from './moves.ts';
import { byAmount, counter, withFlag } from './number-effects.ts';
import { placement } from './placements.ts';
import { underSameParent } from './same-parent.ts';
import { isNow, postponement, stamp, stampWhenSent } from './time-effects.ts';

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

const isTakenWhole = (sent: Value): boolean => typeof sent === 'number' || (Array.isArray(sent) && sent.length > 1);

/** The words that one write put around a value may be the row's own, unless other rows have them too. */
function holdsOwnWords(rule: Expression | undefined, entity: Entity, field: string): boolean {
  const isCommon = (text: string): boolean =>
    share([...sightingsByKey(entity).values()], (seen) =>
      seen.some(({ cells }) => textOf(cells.get(field)).includes(text)),
    ) >= 0.5;
  return fixedTextsOf(rule).some((text) => /[\p{L}\d]/u.test(text) && !isCommon(text));
}

const fromRequest: EffectRule = (field, moves) => {
  const contexts = moves.map(({ writeCase }) => writeCase.context);
  const {
    operation: { route },
    entity,
  } = (moves[0] as Move).writeCase.change;
  const columns = columnsOf([...requestExpressions(contexts, route.target), ...sentLists(contexts)], contexts);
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
  // The first row and the first user have the same number.
  const namesOtherType = (at: string): boolean =>
    route.scope.some(
      ({ type, value }) =>
        isReference &&
        value.kind === 'arg' &&
        value.at === at &&
        type !== getMember(entity.type.references, field)?.type,
    );
  const inPath = transformed(
    sent.filter(
      ({ expression }) =>
        expression.kind === 'arg' &&
        expression.at.startsWith('/path/') &&
        !namesOtherType(expression.at) &&
        (isReference || stemOf(sourceName(expression)) === stemOf(field)),
    ),
    ['to_number'],
  );
  const direct =
    scoped?.expression ??
    inPath.find((column) => matches(column, wanted))?.expression ??
    sent.find(
      (column) =>
        column.expression.kind === 'arg' && isTakenWhole(column.values.find(Boolean)) && matches(column, wanted),
    )?.expression;
  if (direct) return direct;
  // A form sends its numbers as text.
  const spelled = transformed(
    sent.filter(({ expression }) => expression.kind === 'arg' && !expression.at.startsWith('/path/')),
    ['to_number'],
  ).find((column) => matches(column, wanted) && column.values.some((value) => Math.abs(Number(value)) > 1));
  const whole = spelled?.expression ?? explain([...sent, ...transformed(sent)], wanted);
  if (whole && wanted.size === 1 && holdsOwnWords(whole, entity, field)) {
    const own = columnsOf(
      entity.type.fields.filter((one) => one !== field).map((one) => fieldOf(one)),
      contexts,
    );
    const wider = explain([...sent, ...own], wanted);
    return unsure(wider ?? whole);
  }
  if (whole?.kind !== 'array') return wanted.size === 1 ? unlessFrozen(whole) : whole;
  // A list that keeps its other items was not set whole.
  return (whole.items.length > 1 ? listItem(field, moves) : undefined) ?? settledBy(field, moves, whole);
};

/** Paying a bill sets what was paid to what was due. */
const fromOwnField: EffectRule = (field, moves) => {
  const { writeCase, after } = moves.find(({ changed }) => changed) as Move;
  if (!isTelling(after) && !(typeof after === 'number' && after > 20)) return undefined;
  const source = writeCase.change.entity.type.fields.find(
    (other) => other !== field && moves.every((move) => sameValue(move.writeCase.before(other)?.value, move.after)),
  );
  if (source === undefined || isClock(after)) return undefined;
  return moves.some((move) => move.writeCase.given.has(source))
    ? { kind: 'former', of: fieldOf(source) }
    : fieldOf(source);
};

const ofSameParent: EffectRule = (field, moves) =>
  underSameParent(
    (moves[0] as Move).writeCase.change.entity.type,
    field,
    moves.map(({ writeCase }) => writeCase.context),
    moves.map(({ after }) => after),
  );

const fresh: EffectRule = (field, moves) =>
  moves.every(
    ({ changed, before, writeCase }) =>
      (changed || !before) && !getMember(writeCase.change.entity.type.references, field),
  )
    ? freshRule(field, moves[0]?.after)
    : undefined;

/** One write cannot show that an amount or a list is always set to the same. */
function settledBy(field: string, moves: readonly Move[], rule: Expression): Expression {
  const [{ after, writeCase }, ...others] = moves.filter(({ changed }) => changed) as [Move, ...Move[]];
  const isChoice = enumerations(writeCase.change.entity).some(([name]) => name === field);
  const isAmount =
    typeof after === 'number' && Math.abs(after) > 1 && !isChoice && !isClock(after) && !/id$/i.test(field);
  // What was sent may have named the row in a way that is not understood.
  const isChosenRow =
    isScalar(after) &&
    writeCase.members.length > 0 &&
    Object.hasOwn(writeCase.change.entity.type.references, field) &&
    !hasWord(field, VOCABULARY.updated);
  const isDigest = isRandom(after) && !Object.hasOwn(writeCase.change.entity.type.references, field);
  const isWording =
    isTelling(after) && !isChoice && (hasWord(field, VOCABULARY.labels) || hasWord(field, VOCABULARY.prose));
  return others.length === 0 &&
    (isWording || isAmount || isChosenRow || isDigest || (Array.isArray(after) && after.length > 0))
    ? unsure(rule)
    : rule;
}

/** What it becomes depends on the value of one member, as a closing time does on a state. */
const byCases: EffectRule = (field, moves) => {
  const { change, given } = (moves.find(({ changed }) => changed) as Move).writeCase;
  const root = change.operation.route.write?.root ?? '';
  const members = leavesOf(argument(change.request, root)).filter(
    ({ listed, value }) => listed === 0 && String(value) !== change.key && !isClock(value),
  );
  for (const { pointer } of members.filter(
    ({ value }) =>
      typeof value === 'boolean' || (typeof value === 'string' && /^\w{1,24}$/.test(value)) || Number.isInteger(value),
  )) {
    const groups = [...groupBy(moves, ({ writeCase }) => argument(writeCase.change.request, root + pointer))];
    if (groups.length > 1 && moves.every(isNow)) continue;
    // What follows from the row that was named cannot be told for any other.
    if (groups.length > 1 && isForeignId(pointer) && !hasWord(pointer, VOCABULARY.states)) continue;
    // With no other value to compare, only a member that is a state is likely to be the cause.
    if (groups.length === 1 && (members.length > 1 || given.size > 0) && !hasWord(pointer, VOCABULARY.states)) continue;
    const cases = groups.flatMap(([is, same]): { is: JsonValue; then: Expression | undefined }[] => {
      if (!same.some(({ changed }) => changed)) return [];
      const then = same.every(isNow)
        ? clockLike(same[0]?.after)
        : uniqueBy(same.map(({ after }) => after)).length === 1 && !(isJsonObject(same[0]?.after) && members.length > 1)
          ? constant(same[0]?.after)
          : undefined;
      return [{ is: is ?? null, then: is === undefined ? undefined : then }];
    });
    const settled = cases.flatMap(({ is, then }) => (then ? [{ is, then }] : []));
    if (settled.length === cases.length)
      return settledBy(field, moves, { kind: 'cases', on: { kind: 'arg', at: root + pointer }, cases: settled });
  }
  return undefined;
};

const fixedValue: EffectRule = (field, moves) => {
  const values = uniqueBy(moves.map(({ after }) => after));
  const isAction = moves.every(({ writeCase }) =>
    [...writeCase.given].every((sent) => hasWord(sent, VOCABULARY.versions)),
  );
  const isNamedForCaller = (
    field.includes('.')
      ? /^(by|creator|editor|modifier|updater|user|author)$/
      : /^(by|creator|editor|modifier|updater)$/
  ).test(wordsOf(field).findLast((word) => word !== 'id') ?? '');
  const {
    operation: { endpoint },
    entity,
  } = (moves[0] as Move).writeCase.change;
  // What every create leaves in a text that differs among the older rows is most likely who called.
  const namesCaller =
    isNamedForCaller ||
    (isTelling(values[0]) &&
      !hasWord(field, VOCABULARY.states) &&
      (moves.length > 1 || [VOCABULARY.people, VOCABULARY.roles].some((words) => hasWord(field, words))) &&
      sameValue(getMember(entity.type.defaults, field), constant(values[0])));
  // A call to `maintenance` or `ban` may send a reason too.
  const isNamed =
    !endsInRow(endpoint) && namesChange({ ...endpoint, words: endpoint.words.slice(-2) }, field, values[0]);
  const isMark =
    (values[0] === true && (moves.length > 1 || hasWord(field, VOCABULARY.updated))) ||
    (isNamed && typeof values[0] !== 'number');
  if (values.length > 1 || !(isAction || isMark || isBlank(values[0]) || namesCaller) || isClock(values[0]))
    return undefined;
  return settledBy(field, moves, values[0] === undefined ? { kind: 'nothing', removes: true } : constant(values[0]));
};

/** A revision may count only the writes that send a text, and no move of the row. */
const whenSent: EffectRule = (field, moves) => {
  const [changed = [], others = []] = [true, false].map((wanted) =>
    moves.filter((move) => move.changed === wanted && move.before),
  );
  const sentBy = ({ writeCase }: Move): string[] => writeCase.change.request.terms.map(({ name }) => name);
  const terms = (others.length > 0 && changed[0] ? sentBy(changed[0]) : []).filter(
    (name) =>
      changed.every((move) => sentBy(move).includes(name)) && !others.some((move) => sentBy(move).includes(name)),
  );
  const rule = terms.length > 0 ? counter(field, changed) : undefined;
  if (!rule) return undefined;
  return { kind: 'first', of: terms.map((term) => ({ kind: 'if', term, then: unsure(rule) })) };
};

/** A flag or a state that was the same after every write is guessed to become so, whatever else was sent. */
const likelyValue: EffectRule = (field, moves) => {
  const [value, ...others] = uniqueBy(moves.map(({ after }) => after));
  const isChoice = typeof value === 'boolean' || (typeof value === 'string' && hasWord(field, VOCABULARY.states));
  // One edit says little of the edits that send other members.
  const isTypical =
    !endsInRow((moves[0] as Move).writeCase.change.operation.endpoint) ||
    moves.filter(({ changed }) => changed).length > 1;
  return isChoice && isTypical && others.length === 0 ? unsure(constant(value)) : undefined;
};

/** The first rule that explains what a write does to a field wins. */
export const EFFECT_RULES = [
  postponement,
  stampWhenSent,
  toggle,
  placement,
  byAmount,
  withFlag,
  counter,
  amendment,
  builtObject,
  fromRequest,
  listItem,
  fromOwnField,
  fresh,
  ofSameParent,
  fixedValue,
  transition,
  byCases,
  stamp,
  whenSent,
  likelyValue,
];
