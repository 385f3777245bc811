import {
  argument,
  evaluate,
  type Expression,
  type ExpressionOf,
  hasTerm,
  hasWord,
  partsOf,
  sameValue,
  type Value,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { getMember, isJsonObject, type JsonObject } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import type { Operation } from '../operations/operation.ts';
import { emptyListSteps } from '../operations/reads.ts';
import { constant } from '../rules/columns.ts';
import { conditionFor } from '../types/conditions.ts';
import type { Place } from '../types/entity.ts';
import { hasUnlikeParts, isGrouping, MOST_GROUPS } from '../types/shapes.ts';
import { append, unique, uniqueBy } from '../values/collections.ts';
import { beyondSent, isScalar, listsIds } from '../values/values.ts';
import { mayBeSerial, serialRule } from '../writes/serial.ts';
import { holdsFresh } from './call-ids.ts';
import { explainPageKeys } from './collections.ts';
import { explainExistence } from './existence.ts';
import { type Example, fact, type Precedents, TRIMMINGS } from './fitting.ts';
import { explainKeyset } from './keysets.ts';
import { explainLeaf } from './leaves.ts';
import { freeOfOnlyParent } from './one-parent.ts';
import { explainPager } from './pagers.ts';
import { explainRepeat } from './repeats.ts';
import { explainRowList } from './row-lists.ts';
import { explainOrBorrowTally } from './shared-tallies.ts';
import { type Explaining, explainItems, explainRows, itemsOfKind } from './shown-rows.ts';
import { explainTally } from './tallies.ts';

const MOST_MEMBERS = 60;
const DEEPEST = 6;

const positionOf = (isList: boolean, steps: readonly string[]): string => `${isList} ${steps.join('/')}`;

const holdsCount = (item: Value): boolean =>
  isJsonObject(item) && Object.keys(item).some((name) => hasWord(name, VOCABULARY.counts));

/** Explains an answer around its rows: where they go, and what each other member tells. */
export function explainBody(
  history: History,
  operation: Operation,
  places: readonly Place[],
  all: readonly Example[],
  precedents: Precedents,
  start: string[] = [],
): Expression {
  const { route, entity, main } = operation;
  const rowSteps = main?.steps ?? (route.effect === 'list' ? emptyListSteps(operation) : undefined);
  const counts = route.effect === 'list' && !rowSteps;
  const explaining: Explaining = { history, operation, places, precedents, rowSteps, explainAt };

  /** An update's answer that is far short of the row, and repeats all that was sent, does so whatever is sent. */
  function explainEcho(examples: readonly Example[], steps: string[]): Expression | undefined {
    const { main: whole } = entity?.type.views ?? {};
    if (route.effect !== 'update' || !route.write || whole?.kind !== 'object') return undefined;
    const echo = route.write.root;
    const rests = examples.map((example) => ({
      ...example,
      value: beyondSent(example.value, argument(example.context.request, echo)),
    }));
    const isShort = ({ value }: Example): boolean =>
      Object.keys(whole.members).filter((name) => !isJsonObject(value) || !Object.hasOwn(value, name)).length > 1;
    if (!rests.every(({ value }) => value && Object.keys(value).length <= 2) || !examples.some(isShort))
      return undefined;
    return { ...explainObject(rests, steps), echo };
  }

  /** The items of a list that mixes types are explained for each type apart. */
  function explainKinds(examples: readonly Example[], steps: string[]): Expression | undefined {
    const { kinds, ...plain } = operation;
    if (!kinds || !sameValue(rowSteps?.slice(0, rowSteps.indexOf('*')), steps)) return undefined;
    const items = kinds.map((place): [string, Expression] => {
      const own = { ...plain, main: place, entity: place.entity };
      const shown = places.filter(({ kind }) => !kind || kind === place.kind);
      return [
        place.entity?.name ?? '',
        explainBody(history, own, shown, itemsOfKind(place, examples), precedents, [...steps, '*']),
      ];
    });
    return { kind: 'rows', item: { kind: 'by_type', of: Object.fromEntries(items) } };
  }

  function explainObject(examples: readonly Example[], steps: string[]): ExpressionOf<'object'> {
    const names = unique(examples.flatMap(({ value }) => Object.keys(value as JsonObject)));
    const members = names.map((name): [string, Expression] => {
      const inner = examples.map((example) => ({ ...example, value: getMember(example.value as JsonObject, name) }));
      const [having = [], lacking = []] = [true, false].map((wanted) =>
        inner.filter(({ value }) => (value !== undefined) === wanted),
      );
      const isEmptyPage =
        lacking.every(({ context }) => context.page?.rows.length === 0) &&
        sameValue(rowSteps?.slice(0, -1), [...steps, name]);
      if (lacking.length === 0 || isEmptyPage) return [name, explainAt(inner, [...steps, name])];
      const anyway = having.every(({ value }) => typeof value !== 'object')
        ? explainAt(inner, [...steps, name])
        : operation.reads && explainRepeat(inner);
      if (anyway && anyway.kind !== 'unsure') return [name, anyway];
      const condition = conditionFor(having, lacking, { member: name, anyTermFrom: 2 });
      const then = explainAt(having, [...steps, name]);
      const on = [fact('has_next'), fact('has_previous')].find((one) =>
        inner.every(({ context, value }) => evaluate(one, context) === (value !== undefined)),
      );
      if (on && (!condition || /next|prev|last|first/i.test(name)))
        return [name, { kind: 'cases', on, cases: [{ is: true, then }] }];
      // The rows that a term brings come for any of its values.
      const bringsAny =
        then.kind === 'related' &&
        then.term !== undefined &&
        inner.every(({ context, value }) => hasTerm(context.request, then.term ?? '') === (value !== undefined));
      if (bringsAny) return [name, { kind: 'if', term: then.term ?? '', then }];
      return [
        name,
        condition
          ? { kind: 'if', ...condition, then }
          : having.length >= lacking.length
            ? { kind: 'unsure', of: then }
            : constant(undefined),
      ];
    });
    const position = positionOf(route.effect === 'list', steps);
    // A member that only some requests bring is brought on every route with the same envelope.
    const lent = (precedents.get(`${position}/…`) ?? [])
      .flatMap((object) => (object.kind === 'object' ? Object.entries(object.members) : []))
      .filter(([name]) => !names.includes(name) && !counts);
    const occasional = members.filter(
      ([name, member]) =>
        partsOf(member).every(({ kind }) => kind !== 'rows' && kind !== 'unsure') &&
        (member.kind === 'if' ||
          (member.kind === 'parameter' && member.prefix !== undefined) ||
          (/^(link|page)$/.test(member.kind) &&
            examples.some(({ value }) => !Object.hasOwn(value as JsonObject, name)))),
    );
    if (occasional.length > 0)
      append(precedents, `${position}/…`, { kind: 'object', members: Object.fromEntries(occasional) });
    return { kind: 'object', members: Object.fromEntries([...members, ...lent]) };
  }

  function explainAt(examples: readonly Example[], steps: string[]): Expression {
    const rows =
      explainKinds(examples, steps) ??
      explainEcho(examples, steps) ??
      explainRowList(operation, examples) ??
      explainRows(explaining, examples, steps);
    if (rows) return rows;
    const values = examples.map(({ value }) => value);
    const [first] = values;
    const isFigure = typeof first !== 'object';
    const keys = !route.write && entity && explainPageKeys(entity, examples);
    if (keys) return keys;
    const repeat = operation.reads && explainRepeat(examples);
    if (repeat) return repeat;
    const pager =
      route.effect === 'list' && explainPager(examples, (inner, step) => explainAt(inner, [...steps, step]));
    if (pager) return pager;
    const keyset = route.effect === 'list' && explainKeyset(steps.at(-1) ?? '', examples);
    if (keyset) return keyset;
    const summary = isFigure ? undefined : explainTally(history, operation, steps, examples);
    if (summary) return summary;
    const small =
      steps.length < DEEPEST &&
      values.every((value) => typeof value === 'object' && value !== null && Object.keys(value).length <= MOST_MEMBERS);
    const hasRowKeys = ({ value, context }: Example): boolean =>
      sameValue(Object.keys(value ?? {}).sort(), context.page?.rows.map(({ key }) => key).sort());
    if (route.write && isJsonObject(first) && examples.every(hasRowKeys))
      return explainItems(explaining, examples, steps, '{}');
    if (small && values.every(isJsonObject)) return explainObject(examples, steps);
    if (small && Array.isArray(first) && first.length > 0 && values.every(Array.isArray)) {
      const perRow =
        route.write &&
        examples.every(({ value, context }) => (value as unknown[]).length === context.page?.rows.length);
      if (perRow && (route.write?.each !== undefined || first.every(isScalar)))
        return explainItems(explaining, examples, steps, '*');
      const hasParts =
        isGrouping(first) || hasUnlikeParts(first) || (route.effect === 'fixed' && first.every(holdsCount));
      if (first.length <= (hasParts ? MOST_GROUPS : 2) && values.every((value) => value.length === first.length)) {
        return {
          kind: 'array',
          items: first.map((_, index) =>
            explainAt(
              examples.map((example) => ({ ...example, value: (example.value as JsonObject[])[index] })),
              [...steps, `${index}`],
            ),
          ),
        };
      }
    }
    const position = positionOf(route.effect === 'list', steps);
    const existence =
      route.effect === 'fixed' ? explainExistence(history, operation, steps.at(-1) ?? '', examples) : undefined;
    if (existence) return existence;
    const serial = serialRule(
      history,
      examples.map(({ context, value }) => [context, value]),
    );
    if (serial && mayBeSerial(steps.at(-1) ?? '')) return serial;
    const name = steps.findLast(
      (step, index) => !/^(\d+|\*|\$number\w+)$/.test(step) && (index === 0 || !/^(href|url)$/.test(step)),
    );
    const rule = explainLeaf(
      // `deleted: [1]` lists an id, where `deleted: 1` counts.
      route.write && steps.at(-1) === '*' && examples.some(({ context }) => listsIds(context.request.args))
        ? 'id'
        : (name ?? ''),
      examples,
      precedents.get(position) ?? [],
      counts,
    );
    const tally =
      isFigure &&
      // A small count may equal an argument by chance.
      (rule.kind === 'const' ||
        rule.kind === 'unsure' ||
        (rule.kind === 'first' && partsOf(rule).some(({ kind }) => kind === 'arg'))) &&
      explainOrBorrowTally(history, operation, steps, examples, precedents);
    if (tally) return tally;
    const portable = partsOf(rule).some(({ kind }) => /^(page|link|url|piece)$/.test(kind));
    // Every answer has an id of its own, whether or not it is a list.
    const isCallId = steps[0] === TRIMMINGS && holdsFresh(rule);
    const positions = isCallId ? [true, false].map((isList) => positionOf(isList, steps)) : [position];
    if (portable || isCallId)
      for (const one of positions) precedents.set(one, uniqueBy([...(precedents.get(one) ?? []), rule]));
    return freeOfOnlyParent(rule, steps, examples);
  }

  return explainAt(all, start);
}
