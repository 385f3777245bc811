import { lastStep, squash, stemOf, VOCABULARY, wordsOf } from '@rea/environment-engine/internal';
import type { Sample } from '../intake/sample.ts';
import { commonest, groupBy, unique } from '../values/collections.ts';
import { isStateOfRows } from './path-ends.ts';
import { isRead } from './reading.ts';
import { deletesNone, isDeclined, readsFindingNone } from './refusals.ts';
import { endingRemover } from './script-endings.ts';
import { splitExtension, splitSegment } from './segment-rules.ts';
import { byProcedure, conditionFinder, HTTP_METHOD, selectorOf, type When } from './selectors.ts';
import { joinSlashedKeys } from './slashes.ts';
import { foldPaths, isPaging, literalsOf, type Segment, spellTemplate, tablesIn } from './templates.ts';
import { tableTerms } from './table-terms.ts';
import { variantFinder } from './variants.ts';
import { type Verb, verbIn, verbOf } from './verbs.ts';

/** The calls of one operation. */
export interface Endpoint {
  /** What the calls mean, which a `_method` member can set apart from how they are sent. */
  method: string;
  sentMethod: string;
  template: Segment[];
  path: string;
  when: When;
  /** What tells it from the other forms of the same operation. */
  variant: When;
  /** The words that name it: its literals, then the procedure that it selects. */
  words: string[];
  /** What its last name says that it does. */
  verb: Verb | undefined;
  /** Its name is that of a login, a trial or a read, and its calls show it to be none. */
  isMisnamed?: true;
  /** Its nouns. Endpoints with the same ones serve one collection. */
  nouns: string[];
  samples: Sample[];
  failures: Sample[];
}

const RANGE = /^\d+(\.\.|-)\d+$/;

const isPlainVerb = (word: string): boolean => /^(show|get|view|read|details?|edit|update|delete|destroy)$/.test(word);

const isPaged = ({ request }: Sample): boolean =>
  request.terms.some(({ name }) =>
    [VOCABULARY.page, VOCABULARY.limit, VOCABULARY.offset].some((words) => words.has(squash(lastStep(name)))),
  );

function isNoun(word: string): boolean {
  return (
    !verbOf(word) &&
    !VOCABULARY.keys.has(word) &&
    !VOCABULARY.fillers.has(word) &&
    !VOCABULARY.quantifiers.has(word) &&
    !VOCABULARY.summaries.has(word) &&
    !/^(v\d+|\d|asc|desc)$/.test(word)
  );
}

const BOTH_WAYS = 'list|view|filter|query|search|show';
/** `list.share` shares a list, where `list.users` lists users. */
const NAMESPACE = new RegExp(`^(${BOTH_WAYS})\\.(?=\\w*[^s]$)`);

/** The word that is a thing in `list.get` or `createView`, although it is a verb elsewhere. */
function verbAsNoun(names: readonly string[]): string | undefined {
  const verbs = names.flatMap(wordsOf).filter(verbOf);
  return verbs.length > 1 ? verbs.find((word) => new RegExp(`^(${BOTH_WAYS})$`).test(word)) : undefined;
}

const objectBeforeVerb = (procedure: string): string | undefined =>
  /^(filter|view),(create|add|update|save|delete|remove)$/.exec(wordsOf(procedure).join())?.[1];

/** A server function is called by a digest, which says nothing. An argument such as `bookId` says what it is about. */
function namesInAddress(template: readonly Segment[], call: Sample | undefined): string[] {
  const literals = literalsOf(template);
  if (!call?.packing || !/^[\da-f]{32,}$/.test(literals.at(-1) ?? '')) return literals;
  return call.request.terms.flatMap(({ name }) => /^([a-z]+?)_?ids?$/i.exec(name)?.[1] ?? []).slice(0, 1);
}

function describe(
  method: string,
  template: Segment[],
  named: Segment[],
  when: When,
  variant: When,
  calls: Sample[],
): Endpoint {
  const selected = Object.values(when).flatMap((value) => value ?? []);
  const isTable = (name: string): boolean =>
    (VOCABULARY.tables.has(squash(lastStep(name))) || /#[01]$/.test(name)) && !wordsOf(when[name] ?? '').some(verbOf);
  const tables = Object.keys(when).flatMap((name) => (isTable(name) ? (when[name] ?? []) : []));
  const procedures = selected.filter(
    (value) => !HTTP_METHOD.test(value) && !VOCABULARY.dispatchers.has(value) && !tables.includes(value),
  );
  const names = [...namesInAddress(named, calls[0]), ...procedures, ...tables];
  const [last, beforeLast] = named
    .toReversed()
    .map((segment) => ('literal' in segment ? splitExtension(segment.literal)[0] : undefined));
  // `/books/delete/7` has its verb before its row.
  const leading = template.flatMap((segment, index) =>
    'literal' in segment && 'parameter' in (template[index + 1] ?? {}) && isPlainVerb(wordsOf(segment.literal)[0] ?? '')
      ? [segment.literal]
      : [],
  );
  const namings = procedures[0] === undefined ? [last ?? [], leading.slice(-1)].flat() : [procedures[0]];
  const slashed = template.length > 0 && commonest(calls.map(({ request }) => request.call.path.endsWith('/')));
  // In `/teams/slug/{team}`, the word before the parameter only says how the row is named.
  const qualifiers = template.flatMap((segment, index) =>
    index > 0 &&
    'literal' in segment &&
    /^(by[-_]?)?(name|slug|code|email|username)$/.test(segment.literal) &&
    'parameter' in (template[index + 1] ?? {})
      ? [segment.literal]
      : [],
  );
  // `pageList` lists no pages, and `/orderDetail/list` no orders.
  const nounWords = (name: string, part: string): string[] => {
    // `listByBoard` says how its rows are chosen, and not what they are.
    const words = wordsOf(part).some(verbOf)
      ? wordsOf(part.replace(/(?<=[a-z])(By[A-Z]|[_-]by[_-]).*$/, ''))
      : wordsOf(part);
    const isPager =
      /^(page,list|list,page|(get|query|select|find),page)$/.test(words.join()) && nounsBefore && name === last;
    const isKept = (word: string, index: number): boolean => word === 'detail' && index > 0 && name === beforeLast;
    return isPager ? [] : words.filter((word, index) => isNoun(word) || isKept(word, index));
  };
  const nounsBefore = wordsOf(beforeLast ?? '').some(isNoun) && calls.every(isPaged);
  const nounsIn = (name: string): string[] => name.split('.').map((part) => nounWords(name, part).join('_'));
  // `/suppliers?action=table_getRecord` is about suppliers, and `updateRecord` about the table that it is given.
  const isGeneric = (name: string): boolean =>
    procedures.includes(name) &&
    (nounsIn(last ?? '').some(Boolean) || tables.length > 0) &&
    /^(table|record|table_record)$/.test(nounsIn(name).join());
  const states = literalsOf(template)
    .slice(1, -1)
    .filter((word) => isStateOfRows(word, calls));
  // `/questions/page` gives a page of questions.
  const pager = last === 'page' && nounsIn(beforeLast ?? '').some(Boolean) && calls.every(isPaged) ? last : undefined;
  const nouns = names
    .filter((name) => name !== pager)
    .filter((name) => !qualifiers.includes(name) && !isGeneric(name) && !RANGE.test(name) && !states.includes(name))
    // A table may have any name, also one that elsewhere says nothing.
    .flatMap((name) =>
      tablesIn(template).includes(name) && !nounsIn(name).some(Boolean) ? [squash(name)] : nounsIn(name),
    );
  // `/internal?operation=filterCreate` is about filters.
  const namesake = nouns.some(Boolean) ? procedures.map(objectBeforeVerb).find(Boolean) : verbAsNoun(names);
  if (namesake) nouns.push(namesake);
  // `/cards/1/actions` lists no cards.
  if (method === 'GET' && last === 'actions' && beforeLast === undefined) nouns.push(last);
  const verb = namings
    .flatMap((naming) => [lastStep(naming), naming.replace(NAMESPACE, '')])
    .map(verbIn)
    .find(Boolean);
  for (const call of calls) call.ok &&= !isDeclined(call, calls, verb) && !deletesNone(call, calls);
  for (const call of readsFindingNone(calls)) call.ok = false;
  return {
    method: selected.find((value) => HTTP_METHOD.test(value))?.toUpperCase() ?? method,
    sentMethod: method,
    template,
    path: spellTemplate(template) + (slashed ? '/' : ''),
    when,
    variant,
    words: [
      ...names,
      ...Object.keys(when)
        .filter((name) => when[name] === null)
        .map(lastStep),
    ].flatMap(wordsOf),
    verb,
    // `/api/items` has no other name.
    nouns: nouns.some(Boolean)
      ? unique(nouns.filter(Boolean))
      : names.filter((name) => VOCABULARY.fillers.has(name) && /[^i]s$/.test(name)).slice(0, 1),
    samples: calls.filter(({ ok }) => ok),
    failures: calls.filter(({ ok }) => !ok),
  };
}

/** A write whose answer was lost still happened. Such a read tells nothing, and is no empty list. */
function withoutLostReads(endpoint: Endpoint): Endpoint {
  const samples = endpoint.samples.filter(({ isLost }) => !isLost);
  const isThinned = samples.length > 0 && samples.length < endpoint.samples.length;
  return isThinned && isRead({ ...endpoint, samples }) ? { ...endpoint, samples } : endpoint;
}

/** Whether the path names one row, and nothing under it: `/books/1`, or `/books/1/show`. */
export function endsInRow({ template }: Endpoint): boolean {
  const last = template.findLast((segment) => 'parameter' in segment || !isPlainVerb(segment.literal));
  return last !== undefined && 'parameter' in last && !isPaging(last);
}

export function endsInParameter({ template }: Endpoint): boolean {
  return 'parameter' in (template.at(-1) ?? {}) && !isPaging(template.at(-1));
}

/** The calls that ask only for a trial, as by `dry_run=true`. */
export const isTrial = ({ variant }: Endpoint): boolean =>
  Object.keys(variant).some((name) => VOCABULARY.trials.has(squash(name)));

export function isDeletion(endpoint: Endpoint): boolean {
  return (endpoint.method === 'DELETE' || endpoint.verb === 'delete') && !isTrial(endpoint);
}

export function collectionOf({ nouns }: Endpoint): string {
  return unique(nouns.map(stemOf)).join('/');
}

/** Groups calls into endpoints, and fills in each request's path arguments. */
export function findEndpoints(samples: readonly Sample[], templateRules: readonly string[] | undefined): Endpoint[] {
  const addressed = samples.filter(({ request }) => !request.graphql);
  if (templateRules?.includes('sibling-variance') ?? true) joinSlashedKeys(addressed);
  const templates = foldPaths(addressed, templateRules);
  for (const sample of samples)
    if (sample.request.graphql)
      templates.set(
        sample,
        sample.request.segments.map((literal) => ({ literal })),
      );
  const addressOf = (sample: Sample): string =>
    `${sample.request.call.method} ${spellTemplate(templates.get(sample) ?? [])} ${sample.request.graphql?.selection}`;
  const routes = [...groupBy(samples, addressOf).values()].map((calls) => {
    const template = templates.get(calls[0] as Sample) ?? [];
    return { calls, template, selector: selectorOf(calls, template) };
  });
  const procedures = routes.flatMap(({ calls, selector }) => byProcedure(calls, selector));
  const tables = tableTerms([...routes.map(({ calls }) => calls), ...procedures]);
  const withoutEnding = endingRemover(routes.map(({ template }) => template));
  return routes.flatMap(({ calls, template, selector }) => {
    const { request } = calls[0] as Sample;
    for (const {
      request: { args, segments },
    } of calls) {
      for (const [index, segment] of template.entries()) {
        if ('parameter' in segment) args.path[segment.parameter] = splitSegment(segments[index] ?? '').text;
      }
    }
    const whenOf = conditionFinder(calls, selector, tables);
    return [...groupBy(calls, (sample) => JSON.stringify(whenOf(sample))).values()].flatMap((selected) => {
      const variantOf = variantFinder(selected);
      return [...groupBy(selected, (sample) => JSON.stringify(variantOf(sample))).values()].map((same) =>
        withoutLostReads(
          describe(
            request.call.method,
            template,
            withoutEnding(template),
            whenOf(same[0] as Sample),
            variantOf(same[0] as Sample),
            same,
          ),
        ),
      );
    });
  });
}
