import {
  type Context,
  evaluate,
  type Expression,
  hasWord,
  labelOf,
  lastStep,
  partsOf,
  squash,
  stemOf,
  textOf,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { getMember, isJsonObject, type JsonValue } from '@rea/evidence-core';
import { constant, fieldOf, under } from '../rules/columns.ts';
import { spread } from '../values/collections.ts';
import { isClock, isTelling } from '../values/values.ts';

/** Something that the one parent of the recorded rows holds, and another parent does not. */
export interface ParentValue {
  rule: Expression;
  value: JsonValue;
  name: string;
  /** The type that it is a key of. */
  keyOf: string | undefined;
  /** No other parent has it. */
  isOwn: boolean;
}

const [MOST_PARENTS, MOST_FIELDS] = [20, 40];

/** The way from where a rule is evaluated to a member of the parent. An empty path is its key. */
export type ToParent = (path: string[]) => Expression;

/** The parent's members, and the names of the rows that it refers to. */
export function parentValues(context: Context, type: string, toParent: ToParent): ParentValue[] {
  const { fields = [], references = {}, key } = getMember(context.types, type) ?? {};
  // A new row is open or of some kind whatever its parent is.
  const telling = fields.filter(
    (field) => ![VOCABULARY.states, VOCABULARY.kinds].some((words) => hasWord(field, words)),
  );
  const paths = telling.slice(0, MOST_FIELDS).flatMap((field) => {
    const label = labelOf(getMember(context.types, getMember(references, field)?.type ?? ''));
    return label === undefined ? [[field]] : [[field], [field, label]];
  });
  // A list that is called `Tasks` is not what `/api/tasks/4` repeats.
  const isCommonWord = (value: JsonValue): boolean =>
    [...Object.keys(context.types), ...context.request.segments].some(
      (word) => stemOf(word) === stemOf(textOf(value)) && !Object.values(context.request.args.path).includes(word),
    );
  const reading = { ...context, doubts: [] };
  const own = textOf(evaluate(toParent([]), reading));
  const others = spread(context.world.all(type), MOST_PARENTS).filter((row) => row.key !== own);
  return paths.flatMap((path): ParentValue[] => {
    const [field = ''] = path;
    const rule = toParent(field === key ? [] : path);
    const value = evaluate(rule, reading);
    if (value === undefined || typeof value === 'object' || isClock(value)) return [];
    const theirs = others.map((row) => evaluate(fieldOf(...path), { ...reading, row }));
    if (theirs.every((other) => other === undefined || other === value)) return [];
    const keyOf = field === key ? type : path.length === 1 ? getMember(references, field)?.type : undefined;
    return [
      { rule, value, name: lastStep(path.at(-1) ?? ''), keyOf, isOwn: !theirs.includes(value) && !isCommonWord(value) },
    ];
  });
}

/** Where a text holds a parent's value as whole words, or its number after the name of its type. */
function placeIn(
  text: string,
  { rule, value, keyOf, isOwn }: ParentValue,
): [at: number, length: number, rule: Expression] | undefined {
  const spelled = textOf(value);
  const forms: [string, Expression][] = [
    [spelled, rule],
    [spelled.toLowerCase(), under('lower', rule)],
  ];
  for (const [form, source] of forms) {
    const at = text.indexOf(form);
    const [before, after] = [text.slice(0, Math.max(at, 0)), text.slice(at + form.length)];
    if (at < 0 || /[\p{L}\d]$/u.test(before) || /^[\p{L}\d]/u.test(after)) continue;
    const follows = keyOf !== undefined && stemOf(/([a-z]+)[:/=_-]$/i.exec(before.slice(-40))?.[1] ?? '') === keyOf;
    if (follows || (isOwn && typeof value === 'string' && isTelling(value))) return [at, form.length, source];
  }
  return undefined;
}

function textParts(text: string, [first, ...others]: readonly ParentValue[]): Expression[] {
  if (!first || text === '') return text === '' ? [] : [constant(text)];
  const [at, length = 0, rule] = placeIn(text, first) ?? [];
  return at === undefined || !rule
    ? textParts(text, others)
    : [...textParts(text.slice(0, at), others), rule, ...textParts(text.slice(at + length), others)];
}

/** A fixed value, with the parent's own in the place of those that it repeats. `keyOf` is the type that it refers to. */
function freedValue(
  value: JsonValue,
  name: string,
  keyOf: string | undefined,
  sources: readonly ParentValue[],
): Expression {
  if (Array.isArray(value))
    return { kind: 'array', items: value.map((item) => freedValue(item, name, keyOf, sources)) };
  if (isJsonObject(value)) {
    // `{type: 'project', id: 1}`
    const kind = Object.entries(value).find(([member]) => VOCABULARY.kinds.has(squash(member)))?.[1];
    const typeOf = (member: string): string => stemOf(VOCABULARY.keys.has(member) ? textOf(kind ?? name) : member);
    const members = Object.entries(value).map(([member, inner]) => [
      member,
      freedValue(inner, member, typeOf(member), sources),
    ]);
    return { kind: 'object', members: Object.fromEntries(members) };
  }
  const same = sources.find(
    (source) =>
      source.value === value &&
      (source.keyOf === undefined ? squash(name) === squash(source.name) : source.keyOf === keyOf),
  );
  if (same || typeof value !== 'string') return same?.rule ?? constant(value);
  const [only, ...more] = textParts(value, sources);
  return more.length > 0 ? { kind: 'text', parts: [only as Expression, ...more] } : (only ?? constant(value));
}

/** The same rule, free of what it repeats of one parent. Undefined when it repeats nothing. */
export function freedRule(
  rule: Expression,
  name: string,
  keyOf: string | undefined,
  sources: readonly ParentValue[],
): Expression | undefined {
  const longestFirst = sources.toSorted((a, b) => textOf(b.value).length - textOf(a.value).length);
  const freed: Expression =
    rule.kind === 'const'
      ? freedValue(rule.value, name, keyOf, longestFirst)
      : rule.kind === 'text'
        ? {
            ...rule,
            parts: rule.parts.flatMap((part) =>
              part.kind === 'const' ? textParts(textOf(part.value), longestFirst) : part,
            ),
          }
        : rule;
  const fieldsIn = (one: Expression): number => partsOf(one).filter(({ kind }) => kind === 'field').length;
  return fieldsIn(freed) > fieldsIn(rule) ? freed : undefined;
}
