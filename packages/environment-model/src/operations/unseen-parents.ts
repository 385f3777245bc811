import { argument, lastStep, type Request, squash, textOf } from '@rea/environment-engine/internal';
import type { Sample } from '../intake/sample.ts';
import type { Entity } from '../types/entity.ts';
import { wholeKeyOf } from '../types/local-keys.ts';
import { remember, spread, unique, uniqueBy } from '../values/collections.ts';
import { leavesOf } from '../values/values.ts';
import type { Ledger } from './changes.ts';
import type { Operation } from './operation.ts';

/** A part of a request that may say whose rows it is about. */
interface Qualifier {
  name: string;
  at: string;
}

const valueIn = (request: Request, { at }: Qualifier): string => textOf(argument(request, at));

function qualifiersOf({ route, endpoint, entity }: Operation): Qualifier[] {
  const terms = endpoint.samples[0]?.request.terms ?? [];
  const isUnbound = (name: string): boolean => Object.hasOwn(route.unbound ?? {}, name);
  return terms.filter(
    ({ name, at, values }) =>
      (isUnbound(name) || /.(_i|I)d$/.test(name) || lastStep(name) === entity?.parentMember) &&
      argument((endpoint.samples[0] as Sample).request, at) === values[0],
  );
}

/** The value under which each row was listed, if there are several values and no row came under two. */
function partitionOf({ endpoint, main }: Operation, qualifier: Qualifier): Map<string, string> | undefined {
  const values = new Map<string, string>();
  const asked = endpoint.samples.map(({ request }) => valueIn(request, qualifier));
  const isExclusive = (main?.occurrences ?? []).every(({ key = '', sample }) => {
    const value = valueIn(sample.request, qualifier);
    return remember(values, key, () => value) === value;
  });
  return isExclusive && !asked.includes('') && unique(asked).length > 1 && values.size > 1 ? values : undefined;
}

/** Whether a field of the rows tells the value already, or leads to a row that does. */
function isShown({ directory }: Ledger, entity: Entity, partition: ReadonlyMap<string, string>): boolean {
  const rows = spread([...partition], 20);
  const holds =
    (field: string) =>
    ([key, value]: [string, string]): boolean =>
      directory.held(entity, key, field).some((text) => text.toLowerCase().includes(value.toLowerCase()));
  const isTiedAlike = (field: string): boolean => {
    const ties = uniqueBy(rows.map(([key, value]) => [directory.held(entity, key, field)[0], value]));
    return ties.every(([held]) => held !== undefined) && ties.length === unique(rows.map(([, value]) => value)).length;
  };
  return entity.type.fields.some(
    (field) => rows.every(holds(field)) || (Object.hasOwn(entity.type.references, field) && isTiedAlike(field)),
  );
}

/** Gives rows the parent that only requests name, and that no answer shows as a row, as when pages are made on the server. */
export function noteUnseenParents(ledger: Ledger, operations: readonly Operation[]): void {
  for (const list of operations.filter(
    ({ route, main, entity }) => route.effect === 'list' && main?.entity === entity,
  )) {
    const entity = list.entity as Entity;
    for (const qualifier of qualifiersOf(list)) {
      const field = `@${lastStep(qualifier.name)}`;
      const partition = entity.type.fields.includes(field) ? undefined : partitionOf(list, qualifier);
      const holdsKeys = lastStep(qualifier.name) === entity.parentMember;
      if (!partition || (!holdsKeys && isShown(ledger, entity, partition))) continue;
      if (holdsKeys) entity.type.defaults[entity.type.key] = wholeKeyOf(field, entity.localKey ?? '');
      for (const { route, changes } of operations.filter(
        (one) => one.entity === entity && one.route.effect === 'create',
      )) {
        const source = leavesOf(changes[0]?.request.args).find(
          ({ name }) => squash(name) === squash(lastStep(qualifier.name)),
        );
        if (!source || !route.write) continue;
        route.write.fills[field] = { kind: 'transform', name: 'to_text', of: { kind: 'arg', at: source.pointer } };
        delete route.unbound?.[qualifier.name];
        for (const { key, request } of changes) partition.set(key, textOf(argument(request, source.pointer)));
      }
      entity.type.fields.push(field);
      for (const { key, cells } of entity.sightings) if (partition.has(key)) cells.set(field, partition.get(key));
    }
  }
}
