import { stemOf } from '@rea/environment-engine/internal';
import { isVerb } from '../routes/segment-rules.ts';
import { literalsOf } from '../routes/templates.ts';
import { constant } from '../rules/columns.ts';
import { belongsTo, isListed, type Place } from '../types/entity.ts';
import { memberSteps } from '../types/layout.ts';
import { unique } from '../values/collections.ts';
import type { Ledger } from './changes.ts';
import { adopt, type Operation } from './operation.ts';
import { locate } from './parents.ts';
import { classifyWrite } from './writes.ts';

/** The list, inside the row that a write answers with, that the write's address is named for. */
function addressedList({ endpoint, main }: Operation, { entities }: Ledger): Place | undefined {
  const noun = stemOf(literalsOf(endpoint.template).findLast((literal) => !isVerb(literal)) ?? '');
  return [...entities.values()]
    .flatMap(({ places }) => places)
    .find((place) => main && place.parent === main && isListed(place) && stemOf(memberSteps(place).join('.')) === noun);
}

/** Classifies a write to a child that is answered with its parent, as `POST /cart/items` is with the cart. */
export function classifyByParent(ledger: Ledger, operation: Operation): boolean {
  const { main, route } = operation;
  const list = main && !isListed(main) ? addressedList(operation, ledger) : undefined;
  if (!main?.entity || !list?.entity || list.entity === main.entity) return false;
  const trial = { ...operation, main: list, entity: list.entity, route: structuredClone(route), located: new Map() };
  const [key, ...others] = unique(main.occurrences.map((one) => one.key));
  if (!route.scope.some(({ type }) => type === main.entity?.name)) {
    // A child that names its parent tells which of several is meant.
    const isOneOfMany = belongsTo(list.entity, main.entity) && main.entity.sightings.some((one) => one.key !== key);
    if (others.length > 0 || isOneOfMany) return false;
    trial.route.scope.unshift({ type: main.entity.name, field: main.entity.type.key, value: constant(key) });
  }
  locate(trial, ledger);
  if (!classifyWrite(ledger, trial) || trial.entity !== list.entity) return false;
  adopt(operation, trial);
  return true;
}
