import {
  fingerprint,
  itemRequests,
  listPage,
  partsOf,
  type Reply,
  resolveScope,
  type Row,
  sameValue,
  type Term,
  tokensOf,
  understand,
} from '@rea/environment-engine/internal';
import { setMember, valueAt } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import { notesOf } from '../intake/notes.ts';
import type { Sample } from '../intake/sample.ts';
import { NoKnownRow } from '../isolation.ts';
import { keysShown, listedKey, type Operation } from '../operations/operation.ts';
import { namedText } from '../operations/targets.ts';
import { queryTerms } from '../queries/cases.ts';
import { narrowingTerms } from '../references/narrowed-lists.ts';
import { selectedMembers } from '../routes/reading.ts';
import { constant } from '../rules/columns.ts';
import { occurrencesIn, type Place } from '../types/entity.ts';
import { commonest, groupBy, spread, unique, uniqueBy } from '../values/collections.ts';
import { isRandom, leavesOf } from '../values/values.ts';
import { explainBody } from './envelope.ts';
import type { Example, Precedents } from './fitting.ts';
import { explainHeaders } from './headers.ts';
import { learnSelection } from './selections.ts';
import { explainTrimmings } from './trimmings.ts';

const MOST_EXAMPLES = 40;
const LARGE_COLLECTION = 2000;
/** In values: an answer that shows no rows, and one that was the same whatever was asked. */
const [LARGEST_FIXED_ANSWER, LARGEST_STEADY_ANSWER] = [60, 2000];

/** A term that held another random value each time. */
export function isNonce(uses: readonly Term[]): boolean {
  return (
    unique(uses.flatMap(tokensOf)).length === uses.length &&
    uses.length > 2 &&
    uses.every(({ values }) => isRandom(values[0]))
  );
}

/** Notes the terms that the route's calls sent and no reading covers. */
export function acceptTerms(operation: Operation, ambient: ReadonlySet<string>): void {
  const { endpoint, route, entity, reads, main } = operation;
  const pointers = route.scope.map(({ value }) =>
    value.kind === 'arg' ? value.at : value.kind === 'term' ? value.name : '',
  );
  const uses = endpoint.samples.flatMap((sample) =>
    (reads ? sample.request.terms : sample.request.queryTerms).map((term) => ({ sample, term })),
  );
  const stored = Object.values({ ...route.write?.sets, ...route.write?.fills }).flatMap(partsOf);
  const target = route.scope[route.target ?? -1];
  const narrowing = narrowingTerms(main);
  // A row may be named twice, in the query and in the body.
  const namesTarget = ({ sample, term }: (typeof uses)[number]): boolean =>
    !!target && tokensOf(term).join() === namedText(target, sample.request);
  for (const [name, same] of groupBy(uses, ({ term }) => term.name)) {
    const { sample, term } = same[0] as (typeof same)[number];
    const structural =
      ((ambient.has(name) || narrowing.includes(name) || isNonce(same.map((use) => use.term))) &&
        (entity?.type.terms[name]?.[0]?.kind ?? 'inert') === 'inert') ||
      (/(^|\.)(cursor|meta\.values)\./.test(name) && entity?.type.terms[name]?.[0]?.kind === 'inert') ||
      !queryTerms(operation, sample).includes(term) ||
      pointers.some((pointer) => pointer === name || pointer.startsWith(term.at) || term.at === `${pointer}/0`) ||
      route.write?.root === '/query' ||
      stored.some((part) => part.kind === 'arg' && part.at === term.at) ||
      (route.effect !== 'list' && same.every(namesTarget));
    const selected = same.some((use) =>
      selectedMembers(
        { ...use.sample, request: { ...use.sample.request, terms: [use.term], queryTerms: [use.term] } },
        reads,
      ),
    );
    const reading = entity?.type.terms[name]?.[0];
    const tokens = unique(same.flatMap((use) => tokensOf(use.term)));
    const isAlways =
      !term.at.startsWith('/path') && unique(same.map((use) => use.sample)).length === endpoint.samples.length;
    if (
      !structural &&
      !selected &&
      isAlways &&
      /^(inert|expand)$/.test(reading?.kind ?? 'inert') &&
      tokens.some(Boolean)
    )
      (route.always_sent ??= []).push(name);
    if (structural) setMember<string[] | null>(route.terms, name, null);
    else if (selected && entity && (!reading || reading.kind === 'select' || reading.kind === 'inert')) {
      learnSelection(entity, main, name);
    } else if (
      (route.effect !== 'list' && !route.write?.filtered) ||
      reading?.kind === 'expand' ||
      reading?.kind === 'select'
    ) {
      // A value that was new on each write, such as a revision, can be anything.
      const isNew = tokens.length === same.length && tokens.every((token) => token.length > 12);
      const namesSent = same.every((use) =>
        tokensOf(use.term).every((token) => valueAt(use.sample.request.args.body, `/${token}`) !== undefined),
      );
      const arbitrary = !reads && (isNew || (namesSent && /mask/i.test(name)));
      setMember(route.terms, name, arbitrary ? null : tokens.slice(0, 50));
    }
  }
}

function exampleOf(
  history: History,
  operation: Operation,
  sample: Sample,
): (Example & { faithful: boolean }) | undefined {
  const { route, changes, main } = operation;
  const context = history.context(sample.time, sample.request);
  const [request = sample.request] = itemRequests(sample.request, route.write?.each);
  context.scope = resolveScope({ ...context, request }, route.scope);
  const example = { sample, context, value: sample.body, faithful: true };
  if (route.write) {
    const rows = changes.flatMap((change): Row[] =>
      change.sample === sample ? [history.lifeChangedBy(change)?.at(sample.time + 1) ?? []].flat() : [],
    );
    Object.assign(context, {
      world: history.at(sample.time + 1),
      row: rows[0],
      page: { rows, total: rows.length, unfilteredTotal: rows.length, offset: 0 },
    });
    return rows.length > 0 ? example : undefined;
  }
  if (context.scope.length < route.scope.length) return undefined;
  if (route.effect === 'item') context.row = context.scope[route.target ?? 0];
  if (route.effect !== 'list' || !route.listing) return example;
  // A doubt spares the weighing of rivals, which does not matter here.
  const reader = { ...context, doubts: [''] };
  context.page = listPage(
    reader,
    route.type ?? '',
    route.listing,
    understand(reader, route, sample.request.terms),
    context.scope,
  );
  const keys = main && keysShown(operation, sample);
  const listed = context.page.rows.map((row) => listedKey(route.type, row));
  const faithful =
    !keys || (keys.length === listed.length && keys.every((key, index) => key === undefined || key === listed[index]));
  return { ...example, faithful };
}

export function replyFrom(
  history: History,
  operation: Operation,
  places: readonly Place[],
  examples: readonly Example[],
  precedents: Precedents,
): Reply {
  const isPartial = ({ context: { page } }: Example): boolean => !!page && page.rows.length < page.total;
  const partial = examples.some(isPartial) && examples.every((one) => isPartial(one) === (one.sample.status === 206));
  const status =
    commonest(
      examples
        .map(({ sample }) => sample.status)
        .filter((code) => code !== operation.route.write?.created_status && !(partial && code === 206)),
    ) ?? 200;
  const filled = examples.filter(({ value }) => value !== undefined);
  const asText = filled.find(({ sample }) => sample.asText)?.sample.asText;
  const headers = explainHeaders(examples, precedents);
  const trimmings = explainTrimmings(history, operation, examples, precedents);
  return {
    status,
    ...(partial && { partial }),
    content_type: filled[0]?.sample.contentType ?? null,
    ...(filled[0]?.sample.packing && { packing: Object.assign({}, ...filled.map(({ sample }) => sample.packing)) }),
    ...(asText && { as_text: asText }),
    ...notesOf(filled.map(({ sample }) => sample)),
    ...(filled[0]?.sample.guard && { guard: filled[0].sample.guard }),
    ...(Object.keys(headers).length > 0 && { headers }),
    ...(filled.length > 0 && { body: explainBody(history, operation, places, filled, precedents) }),
    ...(Object.keys(trimmings).length > 0 && { trimmings }),
  };
}

/** A read that shows no rows follows the state if it tallies them. Any other is guessed at only for new arguments. */
function settleRowless({ endpoint: { samples }, route }: Operation): void {
  const kinds = partsOf(route.reply?.body ?? constant(null)).map(({ kind }) => kind);
  if ((kinds.includes('tally') || kinds.includes('exists')) && !kinds.includes('unsure')) {
    route.doubt = { reason: 'it is taken to be a tally of the rows', hint: 'Nothing more is needed.' };
  } else if (
    kinds.includes('tally') ||
    samples.some(({ request }) => request.terms.length > 0 || Object.keys(request.args.path).length > 0)
  ) {
    route.replays = unique(samples.map(({ request }) => fingerprint(request)));
  } else {
    route.effect = 'recorded';
    delete route.reply;
  }
}

/** Learns how an operation answers when it succeeds. */
export function learnReply(
  history: History,
  operation: Operation,
  places: readonly Place[],
  precedents: Precedents,
): void {
  const { route, endpoint } = operation;
  const isLarge = ({ body }: Sample): boolean => leavesOf(body).length > LARGEST_FIXED_ANSWER;
  if (route.effect === 'fixed' && endpoint.samples.length === 0) {
    const refusals = spread(endpoint.failures, MOST_EXAMPLES).flatMap(
      (sample) => exampleOf(history, operation, sample) ?? [],
    );
    route.reply = replyFrom(history, operation, places, refusals, precedents);
    return;
  }
  const varied = uniqueBy(endpoint.samples, ({ request }) => fingerprint(request));
  const isSameForAll = (): boolean =>
    varied.length > 1 &&
    varied.every(({ body }) => sameValue(body, varied[0]?.body)) &&
    leavesOf(varied[0]?.body).length < LARGEST_STEADY_ANSWER;
  if (route.effect === 'fixed' && endpoint.samples.some(isLarge) && !isSameForAll()) route.effect = 'recorded';
  if (route.effect === 'recorded' || route.effect === 'withheld') return;
  const large = route.effect === 'list' && (history.lives.get(route.type ?? '')?.length ?? 0) > LARGE_COLLECTION;
  const most = large ? MOST_EXAMPLES / 10 : MOST_EXAMPLES;
  const empty = endpoint.samples.filter(
    (sample) => operation.main && occurrencesIn(operation.main, sample).length === 0,
  );
  const chosen = unique([
    ...spread(varied, most),
    ...spread(endpoint.samples, most / 4),
    ...empty.slice(0, Number(route.effect === 'list')),
  ]);
  const examples = chosen.flatMap((sample) => exampleOf(history, operation, sample) ?? []);
  const faithful = examples.filter((example) => example.faithful);
  // An empty page may lack the list itself.
  const suffice =
    faithful.some(({ context: { page } }) => !page || page.rows.length > 0) || (faithful.length > 0 && !operation.main);
  if (examples.length > 0)
    route.reply = replyFrom(history, operation, places, suffice ? faithful : examples, precedents);
  else if (route.effect === 'item' && endpoint.samples.length === 0)
    route.reply = { status: 200, content_type: 'application/json', body: { kind: 'row', view: 'main' } };
  else throw new NoKnownRow();
  for (const part of route.reply.body ? partsOf(route.reply.body) : [])
    if (part.kind === 'related' && part.term !== undefined) route.terms[part.term] = null;
  if (route.effect === 'fixed') settleRowless(operation);
}
