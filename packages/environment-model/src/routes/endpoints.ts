import { lastStep, squash, stemOf, textOf, VOCABULARY, wordsOf } from '@rea/environment-engine/internal';
import { getMember, isJsonObject } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { commonest, groupBy, unique } from '../values/collections.ts';
import { splitExtension } from './segment-rules.ts';
import { foldPaths, literalsOf, type Segment, spellTemplate } from './templates.ts';

export type Verb = 'read' | 'create' | 'update' | 'delete';

/** The calls of one operation. */
export interface Endpoint {
  method: string;
  template: Segment[];
  path: string;
  when: Record<string, string | null>;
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

function isNoun(word: string): boolean {
  return !verbOf(word) && !VOCABULARY.fillers.has(word) && !VOCABULARY.quantifiers.has(word) && !/^v?\d+$/.test(word);
}

/** The term whose value names the procedure, when one path serves several. */
function selectorOf(samples: readonly Sample[], template: readonly Segment[]): string | undefined {
  const [first] = samples;
  const { body = null } = first?.request.args ?? {};
  if (isJsonObject(body) && getMember(body, 'jsonrpc') !== undefined) return 'method';
  if (
    template.some((segment) => 'parameter' in segment) &&
    samples.every(({ request }) => request.call.method !== 'POST')
  )
    return undefined;
  return first?.request.terms.find(({ name }) => {
    if (!VOCABULARY.selectors.has(squash(name))) return false;
    const values = samples.map(({ request }) => request.terms.find((term) => term.name === name)?.values[0]);
    const named = values.every((value) => typeof value === 'string' && /^[\w./:-]+$/.test(value));
    return named && values.some((value) => wordsOf(textOf(value)).some(verbOf) && !/^[A-Z]+$/.test(textOf(value)));
  })?.name;
}

function conditionOf({ request }: Sample, selector: string | undefined): Endpoint['when'] {
  const summarises = (name: string): boolean => name.split('.').some((step) => VOCABULARY.summaries.has(squash(step)));
  return Object.fromEntries(
    request.terms.flatMap(({ name, values }): [string, string | null][] =>
      name === selector ? [[name, textOf(values[0])]] : summarises(name) && values[0] !== false ? [[name, null]] : [],
    ),
  );
}

function describe(method: string, template: Segment[], when: Endpoint['when'], calls: Sample[]): Endpoint {
  const procedures = Object.values(when).flatMap((value) => value ?? []);
  const names = [...literalsOf(template), ...procedures];
  const last = template.at(-1);
  const naming = procedures[0] ?? (last && 'literal' in last ? splitExtension(last.literal)[0] : '');
  const slashed = template.length > 0 && commonest(calls.map(({ request }) => request.call.path.endsWith('/')));
  const nouns = names.flatMap((name) => name.split('.')).map((name) => wordsOf(name).filter(isNoun).join('_'));
  return {
    method,
    template,
    path: spellTemplate(template) + (slashed ? '/' : ''),
    when,
    words: [
      ...names,
      ...Object.keys(when)
        .filter((name) => when[name] === null)
        .map(lastStep),
    ].flatMap(wordsOf),
    verb: [...wordsOf(lastStep(naming)), ...wordsOf(naming)].map(verbOf).find(Boolean),
    nouns: nouns.filter(Boolean),
    samples: calls.filter(({ ok }) => ok),
    failures: calls.filter(({ ok }) => !ok),
  };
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
  return [...routes.values()].flatMap((calls) => {
    const { request } = calls[0] as Sample;
    const template = templates.get(calls[0] as Sample) ?? [];
    for (const {
      request: { args, segments },
    } of calls) {
      for (const [index, segment] of template.entries()) {
        if ('parameter' in segment) args.path[segment.parameter] = splitExtension(segments[index] ?? '')[0];
      }
    }
    const selector = selectorOf(calls, template);
    const variants = groupBy(calls, (sample) => JSON.stringify(conditionOf(sample, selector)));
    return [...variants.values()].map((same) =>
      describe(request.call.method, template, conditionOf(same[0] as Sample, selector), same),
    );
  });
}
