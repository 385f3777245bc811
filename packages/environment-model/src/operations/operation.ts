import { type NestedWrite, type Request, type Route, type Row } from '@rea/environment-engine/internal';
import type { Sample } from '../intake/sample.ts';
import type { Endpoint } from '../routes/endpoints.ts';
import { type Entity, occurrencesIn, type Place } from '../types/entity.ts';
import { rowsOfKinds } from '../types/kinds.ts';

/** What one call did to one row. */
export interface Change {
  operation: Operation;
  entity: Entity;
  sample: Sample;
  /** The sample's request, or its part for this row when it wrote several. */
  request: Request;
  kind: 'create' | 'update' | 'delete';
  key: string;
  renamedTo?: string | undefined;
}

/** An endpoint, with what is known of it so far. */
export interface Operation {
  endpoint: Endpoint;
  reads: boolean;
  main: Place | undefined;
  /** For a list that mixes types, the place of each. `main` is the first. */
  kinds?: Place[];
  /** The type that it reads or writes. */
  entity: Entity | undefined;
  /** For each call, the keys of the rows that the route's scope names. */
  located: Map<Sample, (string | undefined)[]>;
  changes: Change[];
  /** For the write of the rows that are nested in another write's request: that write, and the reference to them. */
  outer?: { operation: Operation } & Pick<NestedWrite, 'field' | 'renews' | 'ends' | 'mode'>;
  /** What goes into the model. Each stage fills in its part. */
  route: Route;
}

export function doubt({ route }: Operation, reason: string, hint: string): void {
  route.doubt ??= { reason, hint };
}

/** Makes the outcome of a trial on a copy of an operation its own. */
export function adopt(operation: Operation, trial: Operation): void {
  Object.assign(operation, trial);
  for (const change of operation.changes) change.operation = operation;
}

/** A route without anything that it knew of the state. */
export function statelessRoute(route: Route, effect: Route['effect'], why: NonNullable<Route['doubt']>): Route {
  const { name, method, path, when, spanning, graphql, query_parameters, body, record_ordinals } = route;
  const requests = {
    name,
    method,
    path,
    ...(when && { when }),
    ...(spanning !== undefined && { spanning }),
    ...(graphql && { graphql }),
    query_parameters,
    ...(body && { body }),
    record_ordinals,
  };
  return { ...requests, effect, scope: [], failures: [], terms: {}, doubt: why };
}

/** Takes an operation off the state. A read goes to its recordings, and a write is refused. */
export function withdraw(operation: Operation, reason: string, hint: string): void {
  operation.route = statelessRoute(operation.route, operation.reads ? 'fixed' : 'withheld', { reason, hint });
  operation.entity = undefined;
  operation.changes = [];
}

/** A row's key in a list of `own`. Those of another type may be the same, so they have its name in front. */
export function listedKey(own: string | undefined, { type, key }: Pick<Row, 'type' | 'key'>): string {
  return type === own ? key : `${type} ${key}`;
}

/** The keys of the rows that one answer of an operation shows, in order. */
export function keysShown({ main, kinds, route }: Operation, sample: Sample): (string | undefined)[] {
  if (!kinds) return main ? occurrencesIn(main, sample).map(({ key }) => key) : [];
  return rowsOfKinds(kinds, sample).map(
    ({ place, occurrence: { key } }) => key && listedKey(route.type, { type: place.entity?.name ?? '', key }),
  );
}
