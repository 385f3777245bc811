import { textOf } from '@rea/environment-engine/internal';
import { type Endpoint, endsInParameter } from '../routes/endpoints.ts';
import type { Catalog } from '../types/entities.ts';
import { isListed, type Sighting } from '../types/entity.ts';
import { best, unique } from '../values/collections.ts';
import type { Binding } from './parameters.ts';

/**
 * `GET /payments/3` may list the payments of account 3, and `POST` add one, while `PUT /payments/3` names a payment.
 * This gives the type that the last parameter names where the rows all refer to it, and are not it.
 */
export function ownerNamed(endpoint: Endpoint, shared: Binding | undefined, catalog: Catalog): Binding | undefined {
  const main = catalog.mains.get(endpoint);
  const { entity } = main ?? {};
  if (!main || !entity || shared?.entity !== entity || !endsInParameter(endpoint)) return undefined;
  if (main.reads ? !isListed(main) : endpoint.method !== 'POST') return undefined;
  const named = ({ sample }: Sighting): string => textOf(Object.values(sample.request.args.path).at(-1));
  const shown = entity.sightings.filter(({ place }) => place === main);
  if (shown.every((one) => textOf(one.cells.get(shared.field)) === named(one))) return undefined;
  const owners = Object.entries(entity.type.references).flatMap(([field, { type, many }]) => {
    const owner = catalog.entities.find(({ name }) => name === type);
    const holds = !many && shown.every((one) => textOf(one.cells.get(field)) === named(one));
    return owner && owner !== entity && holds ? [owner] : [];
  });
  // Every row refers to the one user.
  const owner = best(owners, ({ sightings }) => unique(sightings.map(({ key }) => key)).length);
  return owner && { entity: owner, field: owner.type.key };
}
