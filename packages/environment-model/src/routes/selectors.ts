import {
  hasStep,
  lastStep,
  squash,
  stemOf,
  type Term,
  textOf,
  type Value,
  VOCABULARY,
  wordsOf,
} from '@rea/environment-engine/internal';
import type { Sample } from '../intake/sample.ts';
import { memberAt, stepsInside } from '../types/keys.ts';
import { append, groupBy, spread, unique, uniqueBy } from '../values/collections.ts';
import { isInteger, isRandom, isScalar, leavesOf } from '../values/values.ts';
import { isNamedCall, isRpcEnvelope } from './rpc.ts';
import { placed } from './table-terms.ts';
import type { Segment } from './templates.ts';
import { verbOf } from './verbs.ts';

/** The terms that choose an operation at a path: each with its value, or with null for any. */
export type When = Record<string, string | null>;

export const HTTP_METHOD = /^(GET|POST|PUT|PATCH|DELETE)$/i;

const valuesSent = (samples: readonly Sample[], name: string): Value[] =>
  samples.flatMap(({ request }) => request.terms.find((term) => term.name === name)?.values.slice(0, 1) ?? []);

/** Whether a call answers with a row that holds one of its members, and another that it sent. */
function isStored({ request, body, ok }: Sample, name: string): boolean {
  const row = memberAt(body, stepsInside(body));
  const repeated = request.terms
    .filter((term) => isScalar(term.values[0]) && memberAt(row, [term.name]) === term.values[0])
    .map((term) => term.name);
  return (
    !ok ||
    (isScalar(memberAt(row, ['id'])) &&
      repeated.includes(name) &&
      repeated.some((other) => other !== name && other !== 'id'))
  );
}

/** Whether a call names its rows by a list or a filter, as a bulk call does. A rule's `ports` or `board_ids` are its own. */
function choosesRows({ request: { terms, args, segments } }: Sample): boolean {
  const words = segments.flatMap(wordsOf).map(stemOf);
  const isBulkAddress = words.some((word) => /^(bulk|batch|mass|action)$/.test(word));
  const namesRows = (name: string): boolean =>
    isBulkAddress ||
    wordsOf(name).every((word) => /^(id|selected|item|row|record)$/.test(stemOf(word)) || words.includes(stemOf(word)));
  const namesIds = (name: string): boolean =>
    name.split('.').some((step) => /^ids?$/.test(wordsOf(step).at(-1) ?? '') && namesRows(step));
  return (
    terms.some(({ name, at }) => namesIds(name) && !/^\/body\/\w*id$/i.test(at)) ||
    leavesOf(args.body).some(
      ({ name, listed, value }) => listed === 1 && (isInteger(value) || isRandom(value)) && namesRows(name),
    )
  );
}

/** The term whose value names the procedure, when one path serves several. */
export function selectorOf(samples: readonly Sample[], template: readonly Segment[]): string | undefined {
  const [first] = samples;
  if (isRpcEnvelope(first?.request.args.body)) return 'method';
  if (samples.every(({ request }) => isNamedCall(request.args.body))) return 'name';
  const isPost = first?.request.call.method === 'POST';
  // Beside a path that names a row, `action=update` more often filters a log than names a procedure.
  const mayFilter = template.some((segment) => 'parameter' in segment) && !isPost;
  const terms = [...(first?.request.terms ?? []), ...spread(samples, 40).flatMap(({ request }) => request.queryTerms)];
  return uniqueBy(terms, ({ name }) => name).find(({ name, at, values: [sent] }) => {
    const [verb = '', ...object] = at.startsWith('/query') && isPost ? wordsOf(textOf(sent)) : [];
    const isCommand = /^(id|type)$/.test(name) && verbOf(verb) !== undefined && object.length > 0;
    // A procedure's first argument may be a command, as `GroupSetName` is.
    const isLeading = isPost && name.endsWith('#0') && wordsOf(textOf(sent)).length > 1;
    const isDeed =
      first?.request.call.method !== 'GET' &&
      /^(((?!filter|where)\w+\.)?(action|operation|op)|(action|operation)\.(type|name))$/.test(name);
    const maySelect = isCommand || isLeading || VOCABULARY.selectors.has(squash(name));
    if (!maySelect && !isDeed) return false;
    const values = valuesSent(samples, name);
    // So it does on a list that is also asked for without it.
    const isOptional = values.length < samples.length;
    if (isOptional && !isPost && !values.some((value) => verbOf(textOf(value)) === 'read')) return false;
    const isBulk = isDeed && !/\/\d+\//.test(at) && samples.every(choosesRows);
    if (mayFilter && !isBulk && !values.every((value) => wordsOf(textOf(value)).length > 1)) return false;
    // A webhook has a `method`, and a rule an `action`.
    if (at.startsWith('/body/') && samples.every((sample) => isStored(sample, name))) return false;
    const named = values.every((value) => typeof value === 'string' && /^[\w./:-]+$/.test(value));
    // A bulk call's `feature` or `pin` is no verb that says how rows change.
    if (named && isBulk && unique(values).length > 1) return true;
    if (!maySelect && !isBulk) return false;
    return named && values.some((value) => wordsOf(textOf(value)).some(verbOf) && !/^[A-Z]+$/.test(textOf(value)));
  })?.name;
}

/** The terms that turn a list into a figure: by their names, or because no answer to them holds rows. */
function summaryTerms(samples: readonly Sample[]): Set<string> {
  const asking = new Map<string, Sample[]>();
  for (const sample of samples) {
    for (const { name, values } of sample.request.terms)
      if (/^(true|1|\D.*|)$/.test(textOf(values[0])) && textOf(values[0]) !== 'false') append(asking, name, sample);
  }
  const holdsRows = ({ body }: Sample): boolean => leavesOf(body).some(({ listed }) => listed > 0);
  const summarises = ([name, calls]: [string, Sample[]]): boolean =>
    hasStep(name, VOCABULARY.summaries) ||
    ((wordsOf(name).includes('count') || valuesSent(calls, name).every((value) => value === 'count')) &&
      !calls.some(holdsRows) &&
      calls.every(({ ok, status }) => ok && status === 200) &&
      samples.some(holdsRows));
  return new Set([...asking].filter(summarises).map(([name]) => name));
}

/** The terms that ask for a row as it once was: they name a version below one that a read had shown. */
function pastTerms(samples: readonly Sample[]): string[] {
  const isVersion = (name: string): boolean => VOCABULARY.versions.has(squash(name));
  const namesVersion = ({ request }: Sample): boolean =>
    request.call.method === 'GET' && request.queryTerms.some(({ name }) => isVersion(name));
  if (!samples.some(namesVersion)) return [];
  const latest = new Map<string, number>();
  return samples.flatMap(({ request: { call, queryTerms }, body }) => {
    const asked = queryTerms.filter(
      ({ name, values }) => isVersion(name) && Number(values[0]) < (latest.get(call.path) ?? 0),
    );
    const shown = leavesOf(body).find(({ name, listed }) => listed === 0 && isVersion(name))?.value;
    if (typeof shown === 'number' && asked.length === 0) latest.set(call.path, shown);
    return asked.flatMap(({ name, values }) => (Number(values[0]) === shown ? [name] : []));
  });
}

/** Tells apart the operations that share a method and a path. `tables` are the terms that name a table. */
export function conditionFinder(
  calls: readonly Sample[],
  selector: string | undefined,
  tables: ReadonlySet<string>,
): (sample: Sample) => When {
  const summaries = summaryTerms(calls);
  for (const name of pastTerms(calls)) summaries.add(name);
  const chooses = ({ name, values }: Term): boolean =>
    name === selector ||
    tables.has(placed(name, textOf(values[0]))) ||
    (/^(_method|requests\.method)$/.test(name) && HTTP_METHOD.test(textOf(values[0]))) ||
    tables.has(name) ||
    (tables.has(lastStep(name)) && name.split('.').length <= 2);
  return ({ request }) =>
    Object.fromEntries(
      request.terms.flatMap((term): [string, string | null][] =>
        chooses(term) ? [[term.name, textOf(term.values[0])]] : summaries.has(term.name) ? [[term.name, null]] : [],
      ),
    );
}

/** The calls of each procedure that one path serves. */
export function byProcedure(calls: readonly Sample[], selector: string | undefined): Sample[][] {
  return selector === undefined ? [] : [...groupBy(calls, (one) => textOf(valuesSent([one], selector)[0])).values()];
}
