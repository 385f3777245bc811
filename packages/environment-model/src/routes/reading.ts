import {
  asShown,
  fingerprint,
  hasStep,
  hasWord,
  isIncidental,
  lastStep,
  onlyAmends,
  sameValue,
  squash,
  type Term,
  textOf,
  tokensOf,
  unsigned,
  type Value,
  VOCABULARY,
  wordsOf,
} from '@rea/environment-engine/internal';
import { getMember, isJsonObject, type JsonObject, valueAt } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { isForeignId } from '../types/tie-receipts.ts';
import { remember, share, unique } from '../values/collections.ts';
import { beyondSent, isBlank, isInteger, isScalar, isTelling, leavesOf } from '../values/values.ts';
import { type Endpoint, isTrial } from './endpoints.ts';
import { isRpcEnvelope } from './rpc.ts';
import { literalsOf } from './templates.ts';

/** A login is not a create, and its answer holds nothing that a twin should make up. */
export function isSessionCall({ words, method, verb, samples, isMisnamed }: Endpoint): boolean {
  if (isMisnamed) return false;
  const sendsPassword = samples.some(({ request }) => request.terms.some(({ name }) => /passw/i.test(name)));
  const [last = '', ...earlier] = words.toReversed().slice(0, 3);
  const underSession = earlier.some((word) => VOCABULARY.sessions.has(word));
  if (sendsPassword && /\b(sign|log) ?(in|on)\b/.test(words.slice(-3).join(' '))) return method !== 'GET';
  // A call that makes a token is a login only when it is under one, or sends a password.
  if (last.startsWith('token')) return method !== 'GET' && (underSession || sendsPassword);
  return (
    method !== 'GET' &&
    (VOCABULARY.sessions.has(last) ||
      (underSession &&
        sendsPassword &&
        !/^(users|accounts)$/.test(last) &&
        verb !== 'create' &&
        samples.every(({ status }) => status !== 201)))
  );
}

export function isDryRun(endpoint: Endpoint): boolean {
  const { words, template, isMisnamed } = endpoint;
  if (isTrial(endpoint)) return true;
  return !isMisnamed && [words.at(-1), literalsOf(template).at(-1)].some((word = '') => VOCABULARY.dryRuns.has(word));
}

function listIn(body: Value, depth = 0): JsonObject[] | undefined {
  if (Array.isArray(body)) return body.length > 1 && body.every(isJsonObject) ? body : undefined;
  if (!isJsonObject(body) || Object.keys(body).some((name) => VOCABULARY.keys.has(squash(name)))) return undefined;
  const inner = Object.entries(body).filter(
    ([name, value]) => Array.isArray(value) || (depth === 0 && VOCABULARY.wrappers.has(squash(name))),
  );
  return inner.map(([, value]) => listIn(value, depth + 1)).find(Boolean);
}

/** Some rows, and those of the same form that they list, at any depth. */
function withBranches(rows: readonly JsonObject[]): JsonObject[] {
  return rows.flatMap((row) => {
    const below = Object.entries(row).flatMap(([name, list]) =>
      Array.isArray(list) ? list.filter(isJsonObject).filter((item) => Array.isArray(getMember(item, name))) : [],
    );
    return [row, ...withBranches(below)];
  });
}

/** A list of which one row alone holds all that was sent answers a create, and not a query. */
function answersWithList({ body, request }: Sample): boolean {
  const rows = listIn(body);
  const { body: sent } = request.args;
  // The rows need not show the parent that they are listed for.
  const shownOf = (row: JsonObject): Value =>
    isJsonObject(sent)
      ? Object.fromEntries(Object.entries(sent).filter(([name]) => name in row || !isForeignId(name)))
      : sent;
  const holdsSent = (row: JsonObject): boolean => !!beyondSent(row, shownOf(row));
  return !!rows && withBranches(rows).filter(holdsSent).length !== 1;
}

/** Whether a call sends nothing but ids, and gets the rows that have them. */
function fetchesByIds({ request: { args }, body }: Sample): boolean {
  const ids = Array.isArray(args.body) && args.body.every(isScalar) ? args.body : [];
  const rows = Array.isArray(body) ? body.filter(isJsonObject) : [];
  return rows.length > 0 && rows.every((row) => Object.keys(row).length > 2 && ids.some((id) => id === row.id));
}

function asksForPage({ request }: Sample): boolean {
  return request.terms.some(
    ({ name, values }) => VOCABULARY.pageSizes.has(squash(lastStep(name))) && isInteger(values[0]),
  );
}

/** Whether calls are answered with pages of rows, or with rows both when they send nothing and when they send more. */
function arePlainlyQueries(samples: readonly Sample[]): boolean {
  const lists = samples.filter(answersWithList);
  const statesPageSize = ({ body }: Sample): boolean =>
    leavesOf(body).some(({ name, listed }) => listed === 0 && VOCABULARY.pageSizes.has(squash(name)));
  return lists.some(statesPageSize) || unique(lists.map(({ request }) => sameValue(request.args.body, {}))).length > 1;
}

/** Whether an answer is a list of any length, or an envelope around one. */
export function holdsList(body: Value, depth = 0): boolean {
  if (!isJsonObject(body)) return Array.isArray(body);
  const isRow = !isRpcEnvelope(body) && Object.keys(body).some((name) => VOCABULARY.keys.has(squash(name)));
  return !isRow && depth < 2 && Object.values(body).some((value) => holdsList(value, depth + 1));
}

const [FEWEST_POLLS, FEWEST_POLLED_VALUES] = [3, 30];
const knownPolls = new WeakMap<readonly Sample[], boolean>();

/** Whatever it is called, a call reads when it is sent again and again to get a large answer that holds no news. */
function isPolled(samples: readonly Sample[]): boolean {
  const shownIn = ({ body }: Sample): Value => (isRpcEnvelope(body) ? valueAt(body, '/result') : body);
  const isRepeat = (sample: Sample, index: number): boolean => {
    const previous = samples[index - 1];
    return (
      !!previous &&
      sameValue(shownIn(previous), shownIn(sample)) &&
      fingerprint(previous.request) === fingerprint(sample.request) &&
      leavesOf(sample.body).length > Math.max(FEWEST_POLLED_VALUES, 2 * leavesOf(sample.request.args.body).length)
    );
  };
  return remember(knownPolls, samples, () => samples.slice(0, 40).filter(isRepeat).length >= FEWEST_POLLS);
}

/** Whether a GET is named for something that it does, as `mark_as_done` is, says to which row, and shows no list. */
function carriesOut({ when, template, samples }: Endpoint): boolean {
  const names = [...Object.values(when), literalsOf(template).at(-1)].map((name) =>
    wordsOf(name ?? '').filter((word) => word !== 're'),
  );
  const isNamed = names.some(
    ([first = '', second]) => VOCABULARY.actingVerbs.has(first) && !/^(list|status|check|info)$/.test(second ?? ''),
  );
  const saysWhich = ({ request }: Sample): boolean =>
    request.queryTerms.some(
      ({ name, values }) =>
        /ids?$/i.test(name) ||
        (!Object.hasOwn(when, name) && isTelling(values[0]) && !isIncidental({ name, values, at: '' })),
    );
  return isNamed && samples.length > 0 && samples.every((sample) => saysWhich(sample) && !holdsList(sample.body));
}

const isRelease = (name: string, value: Value): boolean =>
  /version$/i.test(name) && /^v?\d+\.\d+\.\d+$/.test(textOf(value));

/** Whether an answer says no more than how the call went. */
export const isTerse = ({ body }: Sample): boolean =>
  leavesOf(body).every(
    ({ name, listed, value }) => listed === 0 && (VOCABULARY.outcomes.has(squash(name)) || isRelease(name, value)),
  ) && !Array.isArray(body);

/** Whether a GET that is named for making or marking a row is sent values, and only says that it went well. */
function onlyAcknowledges({ verb, words, samples }: Endpoint): boolean {
  const isNamed = verb === 'create' || VOCABULARY.regards.has(words.at(-1) ?? '');
  const saysSo = (sample: Sample): boolean =>
    !isBlank(sample.body) && isTerse(sample) && !sample.request.queryTerms.every(isIncidental);
  return isNamed && samples.length > 0 && samples.every(saysSo);
}

/** Whether an endpoint only reads, whatever its method. */
export function isRead(endpoint: Endpoint): boolean {
  const { method, verb, when, samples, failures, template } = endpoint;
  const { request: first } = samples[0] ?? failures[0] ?? {};
  if (first?.graphql) return first.call.method === 'GET';
  if (method === 'OPTIONS') return true;
  const namesRow = ({ request }: Sample): boolean => request.queryTerms.some(({ name }) => /ids?$/i.test(name));
  if (method === 'GET' && verb === 'delete' && samples.every(namesRow) && !samples.some(answersWithList)) return false;
  // A link may do what its last word says to the row before it, and then has next to nothing to show.
  const namesRowInPath = template.some((segment) => 'parameter' in segment);
  const acts =
    (verb === 'update' || verb === 'delete') &&
    samples.length > 0 &&
    samples.every((sample) => isTerse(sample) && (namesRowInPath || namesRow(sample)));
  if (method === 'GET' && (acts || carriesOut(endpoint) || onlyAcknowledges(endpoint))) return false;
  if (method === 'GET')
    return (
      verb === undefined ||
      verb === 'read' ||
      Object.values(when).every((value) => value === null || value === 'GET') ||
      samples.some(answersWithList)
    );
  if (/PATCH|PUT/.test(method) && verb === undefined && !namesRowInPath) return arePlainlyQueries(samples);
  if (method !== 'POST' || samples.some(({ status }) => status === 201)) return false;
  const sendsNothing = ({ request }: Sample): boolean => isBlank(request.args.body) && request.queryTerms.length === 0;
  const asksWho = /^(me|whoami|self|current)$/.test(endpoint.words.at(-1) ?? '') && samples.every(sendsNothing);
  // `/pages/trash` lists the trash, where it is asked for a page and gives one.
  const listsTrash =
    endpoint.words.at(-1) === 'trash' && samples.some((one) => asksForPage(one) && holdsList(one.body));
  if (isPolled(samples) || (samples.length > 0 && asksWho) || listsTrash) return true;
  if (verb !== undefined) return verb === 'read';
  const paging = ({ name }: Term): boolean =>
    [VOCABULARY.limit, VOCABULARY.sort, VOCABULARY.filters].some((words) =>
      words.has(squash(name.split('.')[0] ?? '')),
    );
  const nested = template.some((segment) => 'parameter' in segment);
  if (!nested && samples.length > 0 && samples.every(fetchesByIds)) return true;
  return samples.some(
    (sample) =>
      (answersWithList(sample) || (asksForPage(sample) && holdsList(sample.body))) &&
      !Array.isArray(sample.request.args.body) &&
      (!nested || sample.request.terms.some(paging)),
  );
}

/** The calls that write, in the order of the recording. */
export function writeSamples(endpoints: readonly Endpoint[]): Sample[] {
  return endpoints
    .filter((endpoint) => !isRead(endpoint))
    .flatMap(({ samples }) => samples)
    .sort((a, b) => a.time - b.time);
}

/** Whatever a term is called, it selects when the rows that came back have little but the members that it lists. */
export function listsMembers(term: Term, body: Value): boolean {
  const tokens = new Set(tokensOf(term).map((token) => token.split('.')[0] ?? ''));
  if (tokens.size < 3 || VOCABULARY.sort.has(squash(lastStep(term.name))) || hasWord(term.name, VOCABULARY.expand))
    return false;
  const isChosen = (value: Value, depth: number): boolean => {
    if (typeof value !== 'object' || value === null || depth > 3) return false;
    const names = Array.isArray(value) ? [] : Object.keys(value);
    const fits =
      share([...tokens], (token) => names.includes(token)) > 0.7 && share(names, (name) => tokens.has(name)) > 0.6;
    return (
      fits ||
      Object.values(value)
        .slice(0, 8)
        .some((inner) => isChosen(inner, depth + 1))
    );
  };
  return isChosen(body, 0);
}

export const hasBrackets = (selection: string | undefined): boolean => /\w[({]/.test(selection ?? '');

function memberNames(value: Value): string[] {
  if (Array.isArray(value)) return memberNames(value[0]);
  return isJsonObject(value) ? Object.entries(value).flatMap(([name, inner]) => [name, ...memberNames(inner)]) : [];
}

/** The members that a read asked for by name, if it did. */
export function selectedMembers({ request, body }: Sample, reads: boolean): string[] | undefined {
  const selecting = (reads ? request.terms : request.queryTerms).filter((term) => {
    const isSparse = /^fields\.[\w-]+$/.test(term.name) && !/^(true|false|\d)$/.test(textOf(term.values[0]));
    const isNamed =
      (isSparse || VOCABULARY.select.has(squash(lastStep(term.name)))) && !hasStep(term.name, VOCABULARY.expand);
    return (isNamed || listsMembers(term, body)) && !onlyAmends(term);
  });
  const tokens = selecting
    .flatMap(tokensOf)
    .map(unsigned)
    .filter((token) => token && !VOCABULARY.everything.has(token));
  if (tokens.every((token) => token === '*') || tokens.some(hasBrackets)) return undefined;
  const members = memberNames(body);
  return tokens.map((token) => token.replace(/[^.:]+/g, (step) => asShown(step, members)));
}
