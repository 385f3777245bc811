import { type ApiGroup, ApiSurfaceAccumulator, requestLineOf } from '@rea/api-surface';
import { streamExchanges } from '@rea/capture-formats';
import { Budget, mebibytes, MIB, ReaError } from '@rea/evidence-core';
import type { HttpExchange } from '@rea/http-exchange';
import { apiCallOf, type Endpoint } from '@rea/openapi';
import type { Context } from '../contract/operation.ts';
import { counted } from '../presentation/layout.ts';
import { type LearningInput, originOf } from './inputs.ts';

/** The most that a listing learns from, which keeps `rea api` within 300 MB on a capture of any size. */
const LEARNER_LIMIT = { exchanges: 10_000, apiBytes: 16 * MIB } as const;
const GROUPS_BUDGET = 24 * MIB;

export const SAMPLE_ORDINALS = 10;

/** What one streamed pass shows of a capture. */
export interface Survey {
  /** Every request, grouped by the ids in its path. */
  groups: Endpoint[];
  /** Why its routes are not learned, if they are not. */
  unlearned: string | undefined;
  limitations: string[];
}

function bodyBytes({ request, response }: HttpExchange): number {
  return [request?.body, response?.body].reduce(
    (sum, body) => sum + (body?.state === 'present' ? body.data.length : 0),
    0,
  );
}

function toEndpoint(group: ApiGroup): Endpoint {
  const {
    method,
    origin,
    path_template,
    record_ordinals,
    record_count = record_ordinals.length,
    statuses,
    content_types,
  } = group;
  const query_parameter_names = group.query_parameter_names?.map(({ name }) => name) ?? [];
  return {
    method,
    origin,
    path_template,
    basis: 'grouped',
    effect: null,
    entity: null,
    record_count,
    record_ordinals,
    statuses,
    content_types,
    query_parameter_names,
  };
}

function whyUnlearned(exchanges: number, apiCalls: number, apiBytes: number): string | undefined {
  if (apiCalls === 0) return 'The capture holds no API call';
  if (exchanges <= LEARNER_LIMIT.exchanges && apiBytes <= LEARNER_LIMIT.apiBytes) return undefined;
  return `The capture is past the learner's limit (${counted(LEARNER_LIMIT.exchanges, 'exchange')}, or ${mebibytes(LEARNER_LIMIT.apiBytes)} of API bodies)`;
}

export async function surveyCapture(input: LearningInput, { signal, progress }: Context): Promise<Survey> {
  const origin = originOf(input);
  const budget = new Budget('The list of endpoints', 'Give --origin.', GROUPS_BUDGET);
  const surface = new ApiSurfaceAccumulator({ samples: SAMPLE_ORDINALS, queryNames: true, budget });
  let [exchanges, apiCalls, apiBytes, ungrouped] = [0, 0, 0, 0];
  for await (const exchange of streamExchanges(input.capture_path, {
    signal,
    sensitiveValues: input.sensitive_values,
  })) {
    if (exchanges++ % 1000 === 0) progress(`${exchanges} exchanges read`);
    const isApiCall = apiCallOf(exchange) !== undefined;
    if (isApiCall) apiBytes += bodyBytes(exchange);
    const line = requestLineOf(exchange);
    // A URL that holds a declared value is excluded here, and is back once the capture is sanitized.
    if (line === 'url-redacted') apiCalls++;
    if (typeof line === 'string' || (origin !== undefined && line.origin !== origin)) continue;
    apiCalls += Number(isApiCall);
    try {
      surface.add(exchange);
    } catch (error) {
      if (!(error instanceof ReaError) || error.code !== 'resource_constraint') throw error;
      ungrouped++;
    }
  }
  return {
    groups: surface.result({ limit: Infinity }).groups.map(toEndpoint),
    unlearned: whyUnlearned(exchanges, apiCalls, apiBytes),
    limitations:
      ungrouped > 0
        ? [`${counted(ungrouped, 'request')} are not listed: the capture has more distinct paths than rea keeps.`]
        : [],
  };
}
