import { type ApiGroup, projectApiSurface } from '@rea/api-surface';
import { Budget, type Projection } from '@rea/evidence-core';
import { type HttpExchange, parseRecordedUrl, type Recording, textOf } from '@rea/http-exchange';
import { exclusionOf } from './exclusion.ts';
import { limitationsOf, UNKNOWNS } from './limitations.ts';
import { environmentName } from './naming.ts';
import { primaryOrigin, type RecordsOf, requestedOrigin, responseType } from './origin.ts';
import { routesOf } from './route.ts';
import { applyRules, inRunningOrder } from './rules/index.ts';
import type { ExcludedGroup, Manifest, ManifestView } from './schemas.ts';
import { toolsOf } from './tools.ts';

const RECORD_BYTES = 256;

function indexRecords({ exchanges }: Recording): RecordsOf {
  const byOrdinal = new Map(exchanges.map((exchange) => [exchange.ordinal, exchange]));
  return (ordinals) => ordinals.flatMap((ordinal) => byOrdinal.get(ordinal) ?? []);
}

function pointerTo(exchange: HttpExchange, budget: Budget): Manifest['records'][number] {
  const { ordinal, request, response } = exchange;
  const path = parseRecordedUrl(textOf(request?.url) ?? '')?.path ?? '';
  budget.charge(RECORD_BYTES);
  budget.chargeText(path);
  const status = response?.status ?? null;
  return { ordinal, method: request?.method ?? '', path, status, content_type: responseType(exchange) };
}

export function projectManifest(
  parent: Recording,
  view: Partial<ManifestView> = {},
  budget = new Budget('The environment-manifest view', 'Select fewer records, or export a smaller capture.'),
): Projection<Manifest> {
  const template_rules = inRunningOrder(view.template_rules ?? []);
  const { include_query_parameter_names } = view;
  const surface = projectApiSurface(parent, { limit: Infinity, include_query_parameter_names }, budget).result;
  const recordsOf = indexRecords(parent);
  const origin =
    view.origin === undefined ? primaryOrigin(surface.groups, recordsOf) : requestedOrigin(surface.groups, view.origin);

  const kept: ApiGroup[] = [];
  const excluded: ExcludedGroup[] = [];
  let templated_groups = 0;
  for (const group of surface.groups) {
    const { method, path_template, record_ordinals } = group;
    const reason = exclusionOf(group, recordsOf(record_ordinals), origin);
    if (reason) excluded.push({ method, origin: group.origin, path_template, reason, record_ordinals });
    else kept.push(group);
    if (reason && group.templated_segments.length > 0) templated_groups++;
  }

  const routes = applyRules(routesOf(kept, budget), template_rules);
  const tools = toolsOf(routes, recordsOf, budget);
  templated_groups += tools.filter(({ params }) => params.length > 0).length;
  const cited = recordsOf(tools.flatMap((tool) => tool.record_ordinals).sort((a, b) => a - b));
  const result: Manifest = {
    artifact: parent.artifact,
    origin,
    name: environmentName(origin),
    template_rules,
    tools,
    records: cited.map((exchange) => pointerTo(exchange, budget)),
    excluded,
    templated_groups,
    unknowns: [...UNKNOWNS],
    limitations: limitationsOf(parent, surface, routes, template_rules),
  };
  return { result, confidence: templated_groups > 0 ? 'inferred' : 'derived' };
}
