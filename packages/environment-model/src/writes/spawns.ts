import { type Write } from '@rea/environment-engine/internal';
import { getMember, setMember } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import type { SideEffect } from '../history/side-effects.ts';
import type { Change } from '../operations/operation.ts';
import { constant } from '../rules/columns.ts';
import { type Entity, isReadList, type Place } from '../types/entity.ts';
import { groupBy } from '../values/collections.ts';
import { isBlank } from '../values/values.ts';
import { byChangedField, presumedSpawns } from './change-logs.ts';
import { fillsOf } from './spawn-fills.ts';
import { spawnsForEach } from './spawns-for-each.ts';

/** Learns a log that gets a row for each of some fields that a write changes. False when these rows are no such log. */
function learnChangeLog(
  history: History,
  write: Write,
  effects: readonly SideEffect[],
  watched: readonly Change[],
): boolean {
  const groups = effects.some(({ into }) => into !== undefined) ? undefined : byChangedField(history, effects, watched);
  if (!groups) return false;
  const spawns = [...groups].map(([field, own]) => {
    for (const effect of own) effect.changed = field;
    return { type: own[0]?.life.entity.name ?? '', if_changed: field, fills: fillsOf(history, own) };
  });
  write.spawns = [...(write.spawns ?? []), ...spawns, ...presumedSpawns(history, spawns, write, watched)];
  return true;
}

/** What a write made is known only if its own answer embeds such rows, or they were looked at afterwards. */
function showsResultOf({ endpoint, reads, parent }: Place, { sample: { time }, key, request }: Change): boolean {
  if (!reads) return !!parent && endpoint.samples.some((write) => write.time === time);
  const named = [key, ...Object.values(request.args.path)];
  return endpoint.samples.some(
    ({ time: readAt, request: { args } }) =>
      readAt > time && (isBlank(args.path) || Object.values(args.path).some((value) => named.includes(value))),
  );
}

/** Learns the rows that a type's writes make on the side: as many on each call, or one for each change. */
export function learnSpawns(history: History, entity: Entity): void {
  const own = history.sideEffects.filter(({ cause }) => cause.entity === entity);
  for (const [{ route, changes }, all] of groupBy(own, ({ cause }) => cause.operation)) {
    for (const [{ name: type }, effects] of groupBy(all, ({ life }) => life.entity)) {
      const byCall = [...groupBy(effects, ({ cause }) => cause).values()];
      const { places } = (effects[0] as SideEffect).life.entity;
      const watched = changes.filter((change) => places.some((place) => showsResultOf(place, change)));
      const isEven = byCall.every(({ length }) => length === byCall[0]?.length);
      // What the answer to one edit first showed may have been there before, or be another's doing.
      const isChance =
        byCall.length === 1 &&
        effects.every(
          ({ cause, life }) =>
            cause.kind === 'update' &&
            life.sightings[0]?.sample === cause.sample &&
            !life.entity.places.some(isReadList),
        );
      if (!route.write || isChance) continue;
      const several = spawnsForEach(history, byCall, watched);
      if (several) {
        route.write.spawns = [...(route.write.spawns ?? []), several];
        continue;
      }
      const isConstant = isEven && byCall.length >= watched.length;
      if (!isConstant && learnChangeLog(history, route.write, effects, watched)) continue;
      if (!isEven || 2 * byCall.length < watched.length) continue;
      for (const { into, cause } of byCall[0] ?? []) {
        if (into === undefined) continue;
        for (const rules of [route.write.sets, route.write.fills]) delete rules[into];
        for (const [pointer, input] of Object.entries(route.write.inputs))
          if (input?.field === into) route.write.inputs[pointer] = null;
        if (cause.kind === 'create')
          setMember(entity.type.defaults, into, constant(getMember(entity.type.references, into)?.many ? [] : null));
      }
      const spawns = (byCall[0] ?? []).map(({ into }, index) => ({
        type,
        ...(into !== undefined && { into }),
        fills: fillsOf(
          history,
          byCall.flatMap((same) => same[index] ?? []),
        ),
      }));
      route.write.spawns = [...(route.write.spawns ?? []), ...spawns];
    }
  }
}
