import type { RelationalModel } from '@rea/environment-engine';
import { fingerprint, instantOf, withNotes } from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import type { Intake } from './intake/intake.ts';
import type { Operation } from './operations/operation.ts';
import { describeRequests, nameParameters, nameRoutes, shieldPages } from './routes/describe.ts';
import { borrowFromSiblings } from './siblings/borrow.ts';
import { borrowRootFields } from './siblings/graphql.ts';
import { isBlank } from './values/values.ts';

export function emptyModel({ origin, tunnels, samples }: Intake, name: string | undefined): RelationalModel {
  const end = samples.reduce(
    (latest, { endedMs, clockMs }) => Math.max(latest, endedMs ?? -Infinity, clockMs ?? -Infinity),
    -Infinity,
  );
  const part = samples.find(({ batched }) => batched)?.batched;
  return {
    format: 'rea-relational-model',
    version: 1,
    name: name ?? (origin.replace(/^\w+:\/\//, '') || 'twin'),
    origin,
    clock_start_ms: Number.isFinite(end) ? Math.ceil(end) : null,
    types: {},
    routes: [],
    state: {},
    ...(part && { splits_batches: true }),
    ...(part && !isBlank(part) && { batch_part: part }),
    ...(samples.some(({ isAbridged }) => isAbridged) && { abridges_repeats: true }),
    ...(tunnels && { tunnels }),
    limitations: [],
  };
}

/** The application's clock may be ahead of the recorder's, and a new row must not be older than the others. */
function latestStamp({ types, state }: RelationalModel): number {
  let latest = -Infinity;
  for (const [name, { defaults }] of Object.entries(types)) {
    const stamps = Object.keys(defaults).filter(
      (field) => defaults[field]?.kind === 'clock' && defaults[field].ahead === undefined,
    );
    for (const { fields } of getMember(state, name) ?? [])
      for (const field of stamps) latest = Math.max(latest, instantOf(getMember(fields, field)) ?? -Infinity);
  }
  return latest;
}

function keepBatchedAnswers({ route, endpoint, reads }: Operation): void {
  const left = endpoint.samples
    .filter(
      ({ batched, request, table, pageMembers }) => (batched ?? request.graphql) && reads && !table && !pageMembers,
    )
    .map(({ request, body = null, notes }) => [fingerprint(request), notes ? withNotes(body, notes) : body] as const)
    .filter(([asked]) => !route.reply || route.replays?.includes(asked));
  if (left.length > 0) route.kept_answers = Object.fromEntries(left.toReversed());
}

function restoreListForms({ route: { reply }, endpoint }: Operation): void {
  const table = endpoint.samples.find((sample) => sample.table)?.table;
  const members = endpoint.samples.find(({ pageMembers }) => pageMembers)?.pageMembers;
  if (reply && table) reply.table = table;
  if (reply && members) reply.page_members = members;
}

/** Completes a model whose types and state are learned, and which may hold guessed routes: its recorded routes, their names and its clock. */
export function assemble(
  learned: RelationalModel,
  operations: readonly Operation[],
  { pages }: Intake,
  limitations: string[],
): RelationalModel {
  operations.forEach(describeRequests);
  operations.forEach(keepBatchedAnswers);
  operations.forEach(restoreListForms);
  const served = [
    ...operations.map(({ route }) => route),
    ...learned.routes,
    ...borrowFromSiblings(operations.filter(({ route }) => !route.graphql)),
    ...borrowRootFields(operations.filter(({ route }) => route.graphql)),
  ];
  const routes = [...served, ...shieldPages(served, pages)];
  nameRoutes(routes);
  const start = Math.max(learned.clock_start_ms ?? -Infinity, latestStamp(learned));
  // Through JSON, so that what is served now is what a stored copy would serve.
  const model = JSON.parse(
    JSON.stringify({
      ...learned,
      clock_start_ms: Number.isFinite(start) ? Math.ceil(start) : null,
      routes,
      limitations,
    }),
  ) as RelationalModel;
  model.routes.forEach(nameParameters);
  return model;
}
