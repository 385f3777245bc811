import { lastStep, squash, stemOf, type Term, textOf, VOCABULARY, wordsOf } from '@rea/environment-engine/internal';
import type { Sample } from '../intake/sample.ts';
import { append, commonest, groupBy, unique } from '../values/collections.ts';
import { leavesOf } from '../values/values.ts';
import { isRpcEnvelope } from './rpc.ts';
import { splitExtension, splitSegment } from './segment-rules.ts';
import { foldPaths, literalsOf, type Segment, spellTemplate } from './templates.ts';
import { tableTerms, type Variant, variantFinder } from './variants.ts';

export type Verb = 'read' | 'create' | 'update' | 'delete';

/** The calls of one operation. */
export interface Endpoint {
  /** What the calls mean, which a `_method` member can set apart from how they are sent. */
  method: string;
  sentMethod: string;
  template: Segment[];
  path: string;
  when: Record<string, string | null>;
  /** What tells it from the other forms of the same operation. */
  variant: Variant;
  /** The words that name it: its literals, then the procedure that it selects. */
  words: string[];
  /** What its last name says that it does. */
  verb: Verb | undefined;
  /** Its nouns. Endpoints with the same ones serve one collection. */
  nouns: string[];
  samples: Sample[];
  failures: Sample[];
}

const VERBS: [Verb, ReadonlySet<string>][] = [
  ['delete', VOCABULARY.deleteVerbs],
  ['create', VOCABULARY.createVerbs],
  ['update', VOCABULARY.updateVerbs],
  ['read', VOCABULARY.readVerbs],
];

const verbOf = (word: string): Verb | undefined => VERBS.find(([, words]) => words.has(word))?.[0];

const isPlainVerb = (word: string): boolean => /^(show|get|view|read|details?|edit|update|delete|destroy)$/.test(word);

function isNoun(word: string): boolean {
  return (
    !verbOf(word) &&
    !VOCABULARY.keys.has(word) &&
    !VOCABULARY.fillers.has(word) &&
    !VOCABULARY.quantifiers.has(word) &&
    !/^(v\d+|\d)$/.test(word)
  );
}

/** The term whose value names the procedure, when one path serves several. */
function selectorOf(samples: readonly Sample[], template: readonly Segment[]): string | undefined {
  const [first] = samples;
  const { body = null } = first?.request.args ?? {};
  if (isRpcEnvelope(body)) return 'method';
  // Beside a path that names a row, `action=update` more often filters a log than names a procedure.
  const mayFilter =
    template.some((segment) => 'parameter' in segment) &&
    samples.every(({ request }) => request.call.method !== 'POST');
  return first?.request.terms.find(({ name, at, values: [sent] }) => {
    const [verb = '', ...object] =
      at.startsWith('/query') && first.request.call.method === 'POST' ? wordsOf(textOf(sent)) : [];
    const isCommand = /^(id|type)$/.test(name) && verbOf(verb) !== undefined && object.length > 0;
    if (!isCommand && !VOCABULARY.selectors.has(squash(name))) return false;
    const values = samples.map(({ request }) => request.terms.find((term) => term.name === name)?.values[0]);
    const named = values.every((value) => typeof value === 'string' && /^[\w./:-]+$/.test(value));
    if (mayFilter && !values.every((value) => wordsOf(textOf(value)).length > 1)) return false;
    return named && values.some((value) => wordsOf(textOf(value)).some(verbOf) && !/^[A-Z]+$/.test(textOf(value)));
  })?.name;
}

const HTTP_METHOD = /^(GET|POST|PUT|PATCH|DELETE)$/i;

/** The terms that turn a list into a figure: by their names, or because no answer to them holds rows. */
function summaryTerms(samples: readonly Sample[]): Set<string> {
  const asking = new Map<string, Sample[]>();
  for (const sample of samples) {
    for (const { name, values } of sample.request.terms)
      if (/^(true|1|\D.*)$/.test(textOf(values[0])) && textOf(values[0]) !== 'false') append(asking, name, sample);
  }
  const holdsRows = ({ body }: Sample): boolean => leavesOf(body).some(({ listed }) => listed > 0);
  const summarises = ([name, calls]: [string, Sample[]]): boolean =>
    name.split('.').some((step) => VOCABULARY.summaries.has(squash(step))) ||
    (wordsOf(name).includes('count') &&
      !calls.some(holdsRows) &&
      calls.every(({ ok, status }) => ok && status === 200) &&
      samples.some(holdsRows));
  return new Set([...asking].filter(summarises).map(([name]) => name));
}

function conditionOf(
  { request }: Sample,
  selector: string | undefined,
  summaries: ReadonlySet<string>,
  tables: ReadonlySet<string>,
): Endpoint['when'] {
  const tunnels = ({ name, values }: Term): boolean =>
    /^(_method|requests\.method)$/.test(name) && HTTP_METHOD.test(textOf(values[0]));
  return Object.fromEntries(
    request.terms.flatMap((term): [string, string | null][] =>
      term.name === selector || tunnels(term) || (tables.has(lastStep(term.name)) && term.name.split('.').length <= 2)
        ? [[term.name, textOf(term.values[0])]]
        : summaries.has(term.name)
          ? [[term.name, null]]
          : [],
    ),
  );
}

function describe(
  method: string,
  template: Segment[],
  when: Endpoint['when'],
  variant: Variant,
  calls: Sample[],
): Endpoint {
  const selected = Object.values(when).flatMap((value) => value ?? []);
  const isTable = (name: string): boolean =>
    VOCABULARY.tables.has(squash(lastStep(name))) && !wordsOf(when[name] ?? '').some(verbOf);
  const tables = Object.keys(when).flatMap((name) => (isTable(name) ? (when[name] ?? []) : []));
  const procedures = selected.filter(
    (value) => !HTTP_METHOD.test(value) && !VOCABULARY.dispatchers.has(value) && !tables.includes(value),
  );
  const names = [...literalsOf(template), ...procedures, ...tables];
  const last = template.at(-1);
  const naming = procedures[0] ?? (last && 'literal' in last ? splitExtension(last.literal)[0] : '');
  const slashed = template.length > 0 && commonest(calls.map(({ request }) => request.call.path.endsWith('/')));
  const nouns = names.flatMap((name) => name.split('.')).map((name) => wordsOf(name).filter(isNoun).join('_'));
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
    verb: [...wordsOf(lastStep(naming)), ...wordsOf(naming)].map(verbOf).find(Boolean),
    // `/api/items` has no other name.
    nouns: nouns.some(Boolean)
      ? unique(nouns.filter(Boolean))
      : names.filter((name) => VOCABULARY.fillers.has(name) && /[^i]s$/.test(name)).slice(0, 1),
    samples: calls.filter(({ ok }) => ok),
    failures: calls.filter(({ ok }) => !ok),
  };
}

/** Whether the path names one row, and nothing under it: `/books/1`, or `/books/1/show`. */
export function endsInRow({ template }: Endpoint): boolean {
  const last = template.findLast((segment) => 'parameter' in segment || !isPlainVerb(segment.literal));
  return last !== undefined && 'parameter' in last;
}

export function endsInParameter({ template }: Endpoint): boolean {
  return 'parameter' in (template.at(-1) ?? {});
}

export function collectionOf({ nouns }: Endpoint): string {
  return unique(nouns.map(stemOf)).join('/');
}

/** Groups calls into endpoints, and fills in each request's path arguments. */
export function findEndpoints(samples: readonly Sample[], templateRules: readonly string[] | undefined): Endpoint[] {
  const templates = foldPaths(samples, templateRules);
  const routes = groupBy(
    samples,
    (sample) => `${sample.request.call.method} ${spellTemplate(templates.get(sample) ?? [])}`,
  );
  const tables = tableTerms(routes.values());
  return [...routes.values()].flatMap((calls) => {
    const { request } = calls[0] as Sample;
    const template = templates.get(calls[0] as Sample) ?? [];
    for (const {
      request: { args, segments },
    } of calls) {
      for (const [index, segment] of template.entries()) {
        if ('parameter' in segment) args.path[segment.parameter] = splitSegment(segments[index] ?? '').text;
      }
    }
    const selector = selectorOf(calls, template);
    const summaries = summaryTerms(calls);
    const whenOf = (sample: Sample): Endpoint['when'] => conditionOf(sample, selector, summaries, tables);
    return [...groupBy(calls, (sample) => JSON.stringify(whenOf(sample))).values()].flatMap((selected) => {
      const variantOf = variantFinder(selected);
      return [...groupBy(selected, (sample) => JSON.stringify(variantOf(sample))).values()].map((same) =>
        describe(request.call.method, template, whenOf(same[0] as Sample), variantOf(same[0] as Sample), same),
      );
    });
  });
}
