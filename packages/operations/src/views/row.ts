import type { Budget, Capture } from '@rea/evidence-core';
import type { Recording } from '@rea/http-exchange';
import type { Static, TObject } from '@sinclair/typebox';
import type { AnyProjection } from './view-evidence.ts';

type Project<Parent, View> = (parent: Parent, view: View, budget: Budget) => AnyProjection | Promise<AnyProjection>;

export type ViewRow = { schema: TObject } & (
  | { reads: 'capture'; load(): Promise<Project<Capture, never>> }
  | { reads: 'requests' | 'bodies'; load(): Promise<Project<Recording, never>> }
);

export function ofCapture<Schema extends TObject>(
  schema: Schema,
  load: () => Promise<Project<Capture, Static<Schema>>>,
): ViewRow {
  return { schema, reads: 'capture', load };
}

/** A view of HTTP traffic, which needs only its request lines or its response bodies too. */
export function ofTraffic<Schema extends TObject>(
  schema: Schema,
  reads: 'requests' | 'bodies',
  load: () => Promise<Project<Recording, Static<Schema>>>,
): ViewRow {
  return { schema, reads, load };
}
