import {
  argument,
  itemRequests,
  lookupTexts,
  referring,
  resolveScope,
  sameValue,
  type Write,
} from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import type { SideEffect } from '../history/side-effects.ts';
import { isCopying } from '../operations/creations.ts';
import type { Change } from '../operations/operation.ts';
import { fieldOf } from '../rules/columns.ts';
import { sentLists } from './cases.ts';
import { fillsOf } from './spawn-fills.ts';

type Spawn = NonNullable<Write['spawns']>[number];

const firstValue = ({ life }: SideEffect, field: string): string => String(life.observations.get(field)?.[0]?.value);

/** A row for each id that a call lists, as a new team gets a membership for each of its leaders. */
function forEachItem(history: History, byCall: readonly SideEffect[][], watched: readonly Change[]): Spawn | undefined {
  const [{ life, cause }] = byCall[0] as [SideEffect];
  const {
    name: type,
    type: { references },
  } = life.entity;
  const fields = Object.keys(references).filter((field) => references[field]?.type !== cause.entity.name);
  for (const list of sentLists([history.context(cause.sample.time, cause.request)])) {
    if (list.kind !== 'arg') continue;
    const itemsOf = ({ request }: Change): string[] => lookupTexts(argument(request, list.at));
    const holdsItems = (field: string): boolean =>
      byCall.every((made) =>
        sameValue(made.map((one) => firstValue(one, field)).sort(), itemsOf((made[0] as SideEffect).cause).sort()),
      );
    const field = fields.find(holdsItems);
    if (field === undefined || byCall.length < watched.filter((change) => itemsOf(change).length > 0).length) continue;
    const effects = byCall.flat().map((one) => {
      const request = itemRequests(one.cause.request, list.at)[itemsOf(one.cause).indexOf(firstValue(one, field))];
      return { ...one, cause: { ...one.cause, request: request ?? one.cause.request } };
    });
    return { type, each: list.at, fills: { ...fillsOf(history, effects), [field]: list } };
  }
  return undefined;
}

/** A copy of each child of the row that a call copies. */
function forEachChild(history: History, byCall: readonly SideEffect[][]): Spawn | undefined {
  const [{ life, cause, into }] = byCall[0] as [SideEffect];
  const {
    name: type,
    type: { references },
  } = life.entity;
  const via = Object.keys(references).find(
    (field) => references[field]?.type === cause.entity.name && !references[field].many,
  );
  if (via === undefined || into !== undefined || !isCopying(cause.operation.endpoint)) return undefined;
  const isAsMany = (made: readonly SideEffect[]): boolean => {
    const { sample, request, operation } = (made[0] as SideEffect).cause;
    const context = history.context(sample.time, request);
    const original = resolveScope(context, operation.route.scope).findLast((row) => row.type === cause.entity.name);
    return !!original && referring(context, type, via, original).length === made.length;
  };
  const handle = fieldOf(getMember(references, via)?.by ?? cause.entity.type.key);
  return byCall.every(isAsMany) ? { type, copies: via, fills: { [via]: handle } } : undefined;
}

/** The rule for rows of which a write makes as many as it was sent ids, or as its original has. `byCall` holds each call's. */
export function spawnsForEach(
  history: History,
  byCall: readonly SideEffect[][],
  watched: readonly Change[],
): Spawn | undefined {
  return forEachChild(history, byCall) ?? forEachItem(history, byCall, watched);
}
