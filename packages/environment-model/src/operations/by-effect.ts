import { sameValue, VOCABULARY } from '@rea/environment-engine/internal';
import { isDryRun } from '../routes/reading.ts';
import { type Entity, isListed } from '../types/entity.ts';
import { best, share } from '../values/collections.ts';
import { isBlank, isClock, isRandom, leavesOf } from '../values/values.ts';
import type { Ledger } from './changes.ts';
import type { Change, Operation } from './operation.ts';
import { classifyWrite } from './writes.ts';

/** Whether the answers around a write bear out that it did this. */
export function isBorneOut({ directory }: Ledger, { entity, key, kind, sample: { time } }: Change): boolean {
  const seen = directory.row(entity, key);
  const [earlier, later] = [
    seen.filter(({ sample }) => sample.time < time),
    seen.filter(({ sample }) => sample.time >= time),
  ];
  const isListedAfter = entity.sightings.some(
    ({ place, sample }) => sample.time > time && place.reads && isListed(place),
  );
  if (kind === 'create') return later.length > 0;
  if (kind === 'delete') return earlier.length > 0 && (isListedAfter || isRandom(key));
  return later.slice(0, 3).some(({ cells }) =>
    [...cells].some(([field, value]) => {
      const before = earlier.findLast((sighting) => sighting.cells.has(field));
      return before && !entity.volatile.has(field) && !isClock(value) && !sameValue(before.cells.get(field), value);
    }),
  );
}

/** Tries a write whose name says nothing of its subject on each type, and keeps what the recording bears out. */
export function classifyByEffect(ledger: Ledger, operation: Operation): boolean {
  if (isDryRun(operation.endpoint)) return false;
  const supportOf = (entity: Entity): number => {
    const trial = { ...operation, entity, route: structuredClone(operation.route) };
    const isClassified = classifyWrite({ ...ledger, deletions: new Map() }, trial);
    return isClassified && trial.entity === entity ? share(trial.changes, (change) => isBorneOut(ledger, change)) : 0;
  };
  const read = [...ledger.entities.values()].filter(({ places }) => places.some(({ reads }) => reads));
  const scored = read.map((entity) => ({ entity, support: supportOf(entity) }));
  const found = best(scored, ({ support }) => support);
  if (!found || found.support < 0.5) return false;
  operation.entity = found.entity;
  return classifyWrite(ledger, operation);
}

/** A procedure that only names a row, has no verb, and is never followed by a change in it, only asks about that row. */
export function onlyAsks(ledger: Ledger, { endpoint, route, changes, main, entity }: Operation): boolean {
  const sendsField = ({ request }: Change): boolean =>
    leavesOf(request.args.body).some(
      ({ name }) => !VOCABULARY.protocol.has(name) && entity?.type.fields.includes(name) && name !== entity.type.key,
    );
  const isVague =
    route.effect === 'update' &&
    !main &&
    endpoint.method === 'POST' &&
    endpoint.verb === undefined &&
    !isBlank(endpoint.when);
  return (
    isVague &&
    changes.length > 2 &&
    !changes.some(sendsField) &&
    share(changes, (change) => isBorneOut(ledger, change)) < 0.3
  );
}
