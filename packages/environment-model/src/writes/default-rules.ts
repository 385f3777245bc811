import {
  evaluate,
  type Expression,
  hasWord,
  isIncidental,
  pathsUsed,
  sameValue,
  summarise,
  textOf,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { getMember, isJsonObject } from '@rea/evidence-core';
import { rowExpressions } from '../invariants/examples.ts';
import { constant, under, unsure } from '../rules/columns.ts';
import { fixedTextsOf, unlessFrozen } from '../rules/explain.ts';
import { commonest, share, unique, uniqueBy } from '../values/collections.ts';
import { holdsTelling, isBlank, isClock, isInteger, isRandom, isTelling } from '../values/values.ts';
import type { WriteCase } from './cases.ts';
import { fromArgument, fromNamesake, fromParent, fromReferred } from './copied-defaults.ts';
import type { DefaultRule } from './default-evidence.ts';
import { beginWithTime, clockLike, freshRule, largestBefore, numberedName, sequenceRule } from './generated.ts';
import { numberedRule } from './numbered-names.ts';
import { sentObjectRule } from './sent-objects.ts';
import { serialRule } from './serial.ts';
import { underSameParent } from './same-parent.ts';
import { stampedText, timeAhead, timeOfCall } from './time-defaults.ts';

const LONGEST_DISGUISED_COUNTER = 16;

const emptyAggregate: DefaultRule = ({ history, entity, field, cases, older }) => {
  const aggregate = getMember(entity.type.aggregates, field);
  if (!aggregate) return undefined;
  // A later sight of it may have counted children that other writes added.
  const answered = cases.flatMap(({ life, change }) =>
    life.sightings.filter(({ sample, cells }) => sample === change.sample && cells.has(field)),
  );
  const [value, ...others] = uniqueBy(answered.map(({ cells }) => cells.get(field)));
  const births = new Set((history.lives.get(aggregate.type) ?? []).map(({ born }) => born));
  const hasChildrenAtOnce = cases.some(({ life }) => births.has(life.born) && aggregate.type !== entity.name);
  // One child may come with every row, as its maker does with a team.
  if (answered.length > 0 && others.length === 0 && !hasChildrenAtOnce)
    return answered.length === 1 && Number(value) > 1 ? unsure(constant(value)) : constant(value);
  const empty = summarise(history.context(-1), aggregate, []);
  return constant(empty === 0 && typeof older[0] === 'string' ? '0' : empty);
};

const asInEveryRow: DefaultRule = ({ rowRule, values }) =>
  values.length > 0 && values.every((value) => value === undefined) ? undefined : rowRule;

const serial: DefaultRule = ({ history, entity, field, cases, values }) =>
  field === entity.type.key
    ? undefined
    : serialRule(
        history,
        cases.map(({ context }, index) => [context, values[index]]),
      );

const sequence: DefaultRule = ({ history, entity, field, cases }) =>
  cases.length > 0 ? sequenceRule(history, entity, field, cases) : undefined;

const ofSameParent: DefaultRule = ({ entity, field, cases, values }) =>
  underSameParent(
    entity.type,
    field,
    cases.map(({ context }) => context),
    values,
  );

const sentObject: DefaultRule = ({ cases, values, older }) => sentObjectRule(cases, values, older);

/** The value that every create gave it, unless that may as well have come from the request. */
const commonValue: DefaultRule = ({ history, entity, field, cases, values, older, explained }) => {
  const [value] = values;
  const steady = values.length > 0 && values.every((other) => sameValue(other, value));
  if (!steady || field === entity.type.key) return undefined;
  // The id of the caller's tenant is in the rows of other types too.
  const isHeldElsewhere = (): boolean =>
    isRandom(value) &&
    !getMember(entity.type.references, field) &&
    history.catalog.entities.some(
      (other) =>
        other !== entity &&
        other.type.fields.includes(field) &&
        history.at(-1).where(other.name, field, textOf(value)).length > 1,
    );
  const isSeenOnce = values.length === 1 && !older.some((other) => sameValue(other, value)) && !isHeldElsewhere();
  if (isSeenOnce && (isTelling(value) || (holdsTelling(value) && explained() !== undefined))) return undefined;
  // Creates under one parent all repeat what it holds.
  const copied =
    isTelling(value) && older.length > 2 && share(older, (other) => sameValue(other, value)) < 0.5
      ? explained()
      : undefined;
  if (copied?.kind === 'field' && (copied.path.length > 1 || copied.scope !== undefined)) return copied;
  const isStray = ({ change, members }: WriteCase): boolean =>
    members.some(
      ({ pointer, value: sent }) =>
        !isBlank(sent) &&
        change.operation.route.write?.inputs[pointer] === null &&
        !isIncidental({ name: pointer.slice(1), values: [sent], at: pointer }),
    );
  const isAmount = isInteger(value) && Number(value) >= 10;
  const isTally = Number(value) > 0 && hasWord(field, VOCABULARY.counts) && uniqueBy(older).length > 1;
  const mayVary =
    cases.length === 1 &&
    !isBlank(value) &&
    (isTally || (uniqueBy(older).length > 2 && (isAmount || cases.every(isStray))));
  return mayVary ? unsure(constant(value)) : constant(value);
};

/** One create cannot show that the words around a value are fixed, unless the older rows have them too. */
const fromOtherValues: DefaultRule = ({ explained, values, older }) => {
  const rule = values.length === 1 ? unlessFrozen(explained()) : explained();
  const fixed = values.length === 1 ? fixedTextsOf(rule) : [];
  return rule && older.length > 0 && fixed.some((text) => share(older, (value) => textOf(value).includes(text)) < 0.5)
    ? unsure(rule)
    : rule;
};

/** A slug that is taken gets a number. */
const madeUnique: DefaultRule = ({ explained, field, cases, values }) => {
  const index = values.findIndex((value) => typeof value === 'string' && /[-_ ]\d$/.test(value));
  const [odd, [, joint = '', from = ''] = []] = [cases[index], /([-_ ])(\d)$/.exec(textOf(values[index])) ?? []];
  const of = odd && cases.length > 1 ? explained(odd) : undefined;
  const rule: Expression | undefined = of && { kind: 'unique', of, field, joint, from: Number(from) };
  return rule && odd && evaluate(rule, odd.context) === values[index] ? rule : undefined;
};

/** A row that is made without a name gets a fixed one, with a number once that is taken. */
const numberedAnew: DefaultRule = ({ field, cases, values }) =>
  numberedRule(
    field,
    cases.map(({ context }) => context),
    values,
    (stems) => (unique(stems).length === 1 ? constant(stems[0]) : undefined),
  );

/** A name such as `WEB-12`: a code of the parent, and a number among its rows. */
const numberedUnderParent: DefaultRule = ({ history, entity, field, cases, values }) => {
  const [, code, joint] = /^(.+?)([-#/_])\d+$/.exec(textOf(values[0])) ?? [];
  const sources =
    code === undefined ? [] : rowExpressions(history, entity).filter((one) => pathsUsed(one)[0]?.length === 2);
  for (const source of sources) {
    const [per = ''] = pathsUsed(source)[0] ?? [];
    const holds = (one: WriteCase, index: number): boolean =>
      values[index] ===
      `${textOf(evaluate(source, one.context))}${joint}${largestBefore(history, entity, field, one, per) + 1}`;
    if (cases.every(holds)) return { kind: 'text', parts: [source, constant(joint), { kind: 'next', field, per }] };
  }
  return undefined;
};

/** A row that goes by a name and a version gets the next number under that name. */
const nextVersion: DefaultRule = ({ entity: { localKey, parentMember, type }, field, values, older }) => {
  const all = [...values, ...older];
  if (field !== localKey || parentMember === undefined || !type.fields.includes(parentMember) || !all.every(isInteger))
    return undefined;
  const next: Expression = { kind: 'next', field, per: parentMember };
  return typeof all[0] === 'string' ? under('to_text', next) : next;
};

const freshValue: DefaultRule = ({ entity, field, values, older, isInput }) => {
  const seen = values.length > 0 ? values : isInput ? [] : older;
  const distinct = uniqueBy([...values, ...older]).length === values.length + older.length;
  if (
    seen.length === 0 ||
    !distinct ||
    (values.length === 0 && numberedName(older)) ||
    getMember(entity.type.references, field)
  )
    return undefined;
  const rule = seen.map((value) => freshRule(field, value)).find(Boolean);
  if (field !== entity.type.key || isInteger(seen[0])) return rule;
  // A short id is often a counter in disguise, and then the same rows get the same ids on every run.
  const first = values.map(textOf);
  const isShort = first.length > 0 && first.every(({ length }) => length <= LONGEST_DISGUISED_COUNTER);
  return {
    ...(rule?.kind === 'fresh' ? rule : { kind: 'fresh', like: String(seen[0]) }),
    ...(isShort && { first }),
    ...(!isShort && beginWithTime(older.map(textOf), first) && { rising: true }),
  };
};

/** A name that the application coins for each row, such as `proud-orchid`, is at least no other row's. */
const coinedName: DefaultRule = ({ field, values, older, isInput }) => {
  const all = [...values, ...older];
  const isCoined = all.every((value) => typeof value === 'string' && /^[a-z]+([-_][a-z\d]+){1,2}$/.test(value));
  return !isInput && values.length > 0 && all.length > 3 && isCoined && unique(all).length === all.length
    ? unsure({ kind: 'unique', of: constant(values[0]), field, joint: '-', from: 2, always: true })
    : undefined;
};

const unexplained: DefaultRule = ({ values }) => (values.length > 0 ? unsure(constant(commonest(values))) : undefined);

/** With no create to go by, the rows that exist suggest what a new one holds. */
export const likeOlderRows: DefaultRule = ({ entity: { type, optional }, field, older, isInput }) => {
  const filled = older.find((value) => !isBlank(value));
  if (field === type.key || (VOCABULARY.keys.has(field) && isInteger(filled))) {
    const next: Expression = { kind: 'next', field };
    const like = numberedName(older);
    if (like !== undefined) return { ...next, like };
    return !isInteger(filled ?? 1)
      ? { kind: 'fresh', like: String(filled) }
      : typeof filled === 'string'
        ? { kind: 'transform', name: 'to_text', of: next }
        : next;
  }
  const stamp = hasWord(field, VOCABULARY.created) || hasWord(field, VOCABULARY.updated);
  if (stamp && isClock(filled) && share(older, isBlank) < 0.3) return clockLike(filled);
  if (optional.has(field)) return constant(undefined);
  if (type.open && isInput) return unsure(constant(undefined));
  if (older.length > 1 && uniqueBy(older).length === 1 && (!isInput || isBlank(older[0]) || Number(older[0]) === 0))
    return constant(older[0]);
  if (stamp && older.includes(null)) return constant(null);
  const blank = older.includes(null) ? null : older.find((value) => isBlank(value) && value !== undefined);
  if (blank !== undefined) return unsure(constant(blank));
  if (Array.isArray(filled) || typeof filled === 'boolean') return unsure(constant(Array.isArray(filled) ? [] : false));
  if (isJsonObject(filled) && !getMember(type.references, field)) return unsure(constant({}));
  // No row is without it, so a choice has a default among its values.
  const mostValues = getMember(type.references, field) ? 1 : older.length / 3;
  const isChoice = older.length > 3 && uniqueBy(older).length <= mostValues;
  return unsure(constant(isChoice || hasWord(field, VOCABULARY.states) ? (commonest(older) ?? null) : null));
};

/** The first rule that explains a field wins. */
export const DEFAULT_RULES = [
  emptyAggregate,
  timeAhead,
  timeOfCall,
  stampedText,
  serial,
  fromArgument,
  nextVersion,
  asInEveryRow,
  fromParent,
  numberedUnderParent,
  sequence,
  sentObject,
  fromNamesake,
  fromReferred,
  ofSameParent,
  commonValue,
  fromOtherValues,
  madeUnique,
  numberedAnew,
  freshValue,
  coinedName,
  unexplained,
  likeOlderRows,
];
