import {
  type Expression,
  type ExpressionOf,
  sameValue,
  squash,
  TRANSFORMS,
  VOCABULARY,
  wordsOf,
} from '@rea/environment-engine/internal';
import { childPointer, getMember, isJsonObject, type JsonObject, type JsonValue, setMember } from '@rea/evidence-core';
import { deletes } from '../operations/changes.ts';
import type { Operation } from '../operations/operation.ts';
import { columnsOf, constant, fieldOf, transformed, unsure } from '../rules/columns.ts';
import { sourceName } from '../rules/explain.ts';
import { type Entity, valuesOf } from '../types/entity.ts';
import { isClock } from '../values/values.ts';
import { requestExpressions, type WriteCase } from './cases.ts';
import { clockLike } from './generated.ts';
import { type EffectRule, type Move, sentFlag } from './moves.ts';

type Source = (value: JsonValue, name?: string) => Expression | undefined;

/** Finds the argument of a request that holds a value. One of the same name comes first. */
function sourcesIn({ context }: WriteCase): Source {
  const sent = columnsOf(requestExpressions([context]), [context]).filter(
    ({ expression }) => expression.kind === 'arg',
  );
  const inPath = sent.filter(({ expression }) => expression.kind === 'arg' && expression.at.startsWith('/path/'));
  const columns = [...transformed(inPath, ['to_number']), ...sent];
  return (value, name = '') => {
    const equal = columns.filter(({ values }) => sameValue(values[0], value)).map(({ expression }) => expression);
    return equal.find((expression) => squash(sourceName(expression)) === squash(name)) ?? equal.at(-1);
  };
}

/** An item's members by their dotted names. An object that only holds an id, as `user: {id}` does, stands for that id. */
function membersOf(item: JsonObject): [string, JsonValue][] {
  return Object.entries(item).map(([name, value]): [string, JsonValue] => {
    const [only, ...others] = Object.entries(isJsonObject(value) ? value : {});
    return only && others.length === 0 && VOCABULARY.keys.has(squash(only[0]))
      ? [`${name}.${only[0]}`, only[1]]
      : [name, value];
  });
}

/** The item that a write adds, takes out or puts in the place of another, and the member that tells which. */
function explainItem(
  item: JsonObject,
  replaced: JsonObject | undefined,
  source: Source,
): { item: Expression; by?: string } | undefined {
  const former = new Map(replaced && membersOf(replaced));
  const isSteady = ([name, value]: [string, JsonValue]): boolean =>
    replaced ? sameValue(former.get(name), value) : !!source(value, name);
  const isOwnKey = (name: string): boolean =>
    VOCABULARY.keys.has(squash(name)) || VOCABULARY.naturalKeys.has(squash(name));
  const steady = membersOf(item).filter(isSteady);
  const [by] =
    steady.find(([name]) => isOwnKey(name)) ??
    steady.findLast(([name, value]) => wordsOf(name).at(-1) === 'id' && source(value, name)) ??
    [];
  const entries = membersOf(item).filter(
    ([name, value]) =>
      name === by ||
      !replaced ||
      !isSteady([name, value]) ||
      sourceName(source(value, name) ?? constant(null)) === name,
  );
  if (replaced ? by === undefined : !entries.some(([name, value]) => source(value, name))) return undefined;
  const members = entries.map(([name, value]): [string, Expression] => {
    const rule = source(value, name) ?? (isClock(value) ? clockLike(value) : constant(value));
    const [outer = '', inner = ''] = name.split('.');
    return Object.hasOwn(item, name) ? [name, rule] : [outer, { kind: 'object', members: { [inner]: rule } }];
  });
  return { item: { kind: 'object', members: Object.fromEntries(members) }, ...(by !== undefined && { by }) };
}

/** Puts a new item where the recorded ones went: last, in their order, or first. */
function placed(rule: ExpressionOf<'with'>, moves: readonly Move[]): Expression {
  const grown = moves.flatMap(({ before, after }) =>
    Array.isArray(before?.value) && Array.isArray(after) && after.length === before.value.length + 1
      ? [{ had: before.value, has: after }]
      : [],
  );
  if (grown.every(({ had, has }) => sameValue(has.slice(0, -1), had))) return rule;
  if (grown.every(({ has }) => !has.some(isJsonObject) && sameValue(has, TRANSFORMS.sorted(has))))
    return { kind: 'transform', name: 'sorted', of: rule };
  return grown.every(({ had, has }) => sameValue(has.slice(1), had)) ? { ...rule, first: true } : unsure(rule);
}

/** The write puts an item that it was sent into a list, or takes one out. */
export const listItem: EffectRule = (field, moves) => {
  const { writeCase, before, after } = moves.find(({ changed }) => changed) as Move;
  const [had, has] = [before?.value ?? [], after ?? []];
  if (!Array.isArray(had) || !Array.isArray(has)) return undefined;
  const beyond = (list: JsonValue[], other: JsonValue[]): JsonValue[] =>
    list.filter((item) => !other.some((one) => sameValue(one, item)));
  const [added, removed] = [beyond(has, had), beyond(had, has)];
  const [item, ...more] = added.length > 0 ? added : removed;
  if (item === undefined || more.length > 0) return undefined;
  const source = sourcesIn(writeCase);
  // An action that sends nothing adds or removes the caller.
  const isCaller =
    moves.every((move) =>
      move.writeCase.members.every(
        (member) => typeof member.value === 'boolean' || String(member.value) === move.writeCase.change.key,
      ),
    ) && /watch|subscri|follow|lik|vot|star|member|join|leave/i.test(field + writeCase.change.operation.endpoint.path);
  const named = isCaller && Object.keys(writeCase.change.request.args.path).length < 2 ? constant(item) : source(item);
  const explained = isJsonObject(item)
    ? explainItem(item, added.length > 0 ? removed.find(isJsonObject) : undefined, source)
    : named && { item: named };
  if (!explained) return undefined;
  const change = { list: fieldOf(field), ...explained };
  const gains = ({ before, after }: Move): boolean => [after ?? []].flat().length > [before?.value ?? []].flat().length;
  const turns = moves.filter(({ changed }) => changed);
  if (isCaller && turns.some(gains) && !turns.every(gains)) {
    const on = sentFlag(turns, gains);
    const cases = (['with', 'without'] as const).map((kind) => ({ is: kind === 'with', then: { kind, ...change } }));
    return on ? { kind: 'cases', on, cases } : { kind: 'with', ...change, toggles: true };
  }
  if (added.length === 0) return { kind: 'without', ...change };
  return removed.length > 0 ? { kind: 'with', ...change } : placed({ kind: 'with', ...change }, moves);
};

/** With nothing seen of it, `PUT /images/1/tags/new` is taken to add to the row's tags, and its DELETE to take away. */
export function assumeListEffect(entity: Entity, operation: Operation): void {
  const { route, endpoint } = operation;
  const [last, above] = endpoint.template.toReversed();
  if (
    !route.write ||
    !last ||
    !above ||
    !('parameter' in last) ||
    !('literal' in above) ||
    !route.unbound?.[last.parameter]
  )
    return;
  const field = above.literal;
  const isList = valuesOf(entity, field).some(Array.isArray) && !getMember(entity.type.references, field);
  if (!isList || getMember(route.write.sets, field)) return;
  const item: Expression = { kind: 'arg', at: childPointer('/path', last.parameter) };
  setMember(
    route.write.sets,
    field,
    unsure({ kind: deletes(operation) ? 'without' : 'with', list: fieldOf(field), item }),
  );
}
