import type { Budget, Projection } from '@rea/evidence-core';
import type { Recording } from '@rea/http-exchange';
import { ApiSurfaceAccumulator } from './accumulator.ts';
import type { ApiSurface, ApiSurfaceView } from './schemas.ts';

const NO_CLAIM =
  'A group is a set of request lines with one shape. It does not establish a handler, a schema or what caused a request.';

function scopeLimitations({ total_records: total, retained_records: retained, exchanges }: Recording): string[] {
  const other = retained - exchanges.length;
  return [
    ...(retained < total
      ? [`The parent retains a subset of ${retained} of ${total} records. The others may hold more endpoints.`]
      : []),
    ...(other > 0 ? [`${other} of the retained records are not HTTP exchanges, and are in no group.`] : []),
  ];
}

export function projectApiSurface(
  parent: Recording,
  view: Partial<ApiSurfaceView> = {},
  budget?: Budget,
): Projection<ApiSurface> {
  const surface = new ApiSurfaceAccumulator({ queryNames: view.include_query_parameter_names, budget });
  for (const limitation of [NO_CLAIM, ...scopeLimitations(parent), ...parent.limitations]) surface.note(limitation);
  for (const exchange of parent.exchanges) surface.add(exchange);
  const result = surface.result(view);
  const records = { ...result.records, examined: parent.retained_records, total: parent.total_records };
  return { result: { ...result, records }, confidence: result.templated_groups > 0 ? 'inferred' : 'derived' };
}
