import { fieldsNamed, lastStep, stemOf, textOf, VOCABULARY } from '@rea/environment-engine/internal';
import type { Sample } from '../intake/sample.ts';
import { namesEntity } from '../references/bare.ts';
import { endsInParameter, endsInRow, isDeletion } from '../routes/endpoints.ts';
import { isDryRun } from '../routes/reading.ts';
import { belongsTo, type Entity, isListed, typeListedAs, valuesOf } from '../types/entity.ts';
import { leavesOf } from '../values/values.ts';
import { bestTrial, vanished } from './by-effect.ts';
import { isCalledAfter } from './bystanders.ts';
import type { Ledger } from './changes.ts';
import { adopt, type Operation } from './operation.ts';
import { classifyWrite } from './writes.ts';

/** The types whose rows each belong to one row of a parent, and that a write is called after or sends the id of. */
function childrenNamed(ledger: Ledger, { endpoint, route }: Operation, parent: Entity): Entity[] {
  const { request, time } = endpoint.samples[0] as Sample;
  const deletesParent =
    isDeletion(endpoint) && vanished(ledger, parent, textOf(Object.values(request.args.path).at(-1)), time);
  const leaves = leavesOf(request.args.body);
  const sent = leaves.filter(({ listed }) => listed === 0);
  const isNamedBulk = /\b(bulk|batch)/i.test(endpoint.path.split('}').at(-1) ?? '');
  const keepsList = (name: string): boolean =>
    fieldsNamed(name, parent.type.fields).some((field) => valuesOf(parent, field).some(Array.isArray));
  // `POST /projects/1/archive` with `tasks: [3, 5]` archives those, unless a project keeps such a list.
  const isBulk = (child: Entity): boolean =>
    route.scope.at(-1)?.type === parent.name &&
    !endsInParameter(endpoint) &&
    !deletesParent &&
    (leaves.some(({ name, listed }) => listed === 1 && namesEntity(name, child) === 2 && !keepsList(name)) ||
      (isNamedBulk &&
        request.terms.some(({ name }) => VOCABULARY.keys.has(stemOf(lastStep(name.replace(/\.in$/, '')))))));
  // A parent that singles out one child, as a question does its accepted answer, may be storing that id.
  const isNamed = (child: Entity): boolean =>
    isCalledAfter(endpoint, child, parent) ||
    isBulk(child) ||
    (!belongsTo(parent, child) &&
      sent.length === 1 &&
      sent.every(({ name }) => /id$/i.test(name) && namesEntity(name, child) === 2));
  const isListedAtAddress = ({ name }: Entity): boolean =>
    endpoint.method === 'POST' && !endsInRow(endpoint) && typeListedAs(parent, endpoint.words.at(-1) ?? '') === name;
  return [...ledger.entities.values()].filter(
    (child) => child !== parent && (belongsTo(child, parent) ? isNamed(child) : isListedAtAddress(child)),
  );
}

/**
 * Classifies a write to a child that seems to be about its parent, because it answers with that or goes to its address,
 * as `POST /boards/1/add-card` does. The parent's list and counts change too, but only in consequence.
 */
export function classifyByChild(ledger: Ledger, operation: Operation): boolean {
  const { main, route, endpoint, entity } = operation;
  const parent = entity ?? ledger.entities.get(route.scope.at(-1)?.type ?? '');
  if (!parent || isDryRun(endpoint) || (main && isListed(main))) return false;
  const found = bestTrial(ledger, operation, childrenNamed(ledger, operation, parent));
  if (!found) return false;
  adopt(operation, { ...operation, entity: found.entity });
  return classifyWrite(ledger, operation);
}
