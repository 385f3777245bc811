import type { Call, TwinOperation } from '@rea/environment-engine';
import { distance } from 'fastest-levenshtein';
import { fitsSegment, segmentsOf } from './templates.ts';

/** Enough to tell routes apart, and it keeps a refusal cheap whatever the call. */
const COMPARED_CHARACTERS = 200;

function distanceTo(operation: TwinOperation, call: Call): number {
  const path = call.path.slice(0, COMPARED_CHARACTERS);
  const segments = segmentsOf(path);
  const filled = segmentsOf(operation.path_template).map((part, at) =>
    fitsSegment(part, segments[at] ?? '') ? segments[at] : part,
  );
  const literalFirst = operation.path_parameters.length / 100;
  return distance(filled.join('/'), segments.join('/')) + (operation.method === call.method ? 0 : 0.5) + literalFirst;
}

/** The operation that a call most resembles. */
export function nearestOperation(operations: readonly TwinOperation[], call: Call): TwinOperation | undefined {
  const distances = operations.map((operation) => distanceTo(operation, call));
  return operations[distances.indexOf(distances.reduce((a, b) => Math.min(a, b), Infinity))];
}
