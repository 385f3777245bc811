import { type Expression, sameValue, squash, VOCABULARY } from '@rea/environment-engine/internal';
import { childPointer, getMember, isJsonObject, type JsonValue, setMember } from '@rea/evidence-core';
import { deletes } from '../operations/changes.ts';
import type { Operation } from '../operations/operation.ts';
import { columnsOf, constant, fieldOf, unsure } from '../rules/columns.ts';
import { sourceName } from '../rules/explain.ts';
import { type Entity, valuesOf } from '../types/entity.ts';
import { isClock } from '../values/values.ts';
import { requestExpressions } from './cases.ts';
import { clockLike } from './generated.ts';
import type { EffectRule, Move } from './moves.ts';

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
    (VOCABULARY.keys.has(squash(name)) || VOCABULARY.naturalKeys.has(squash(name))) &&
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
