import { hasWord, isUuid, squash, stemOf, VOCABULARY, wordsOf } from '@rea/environment-engine/internal';
import { getMember, isJsonObject, pointerSteps } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { append, remember } from '../values/collections.ts';
import type { Leaf } from '../values/values.ts';
import { isLink, isRandom, leavesOf } from '../values/values.ts';
import { namesListedIn, namesOfMapIn } from './name-lists.ts';
import { membersHoldingPathEnd, pathAbove } from './path-ends.ts';

/** One segment of one call, without its file extension. */
export interface Step {
  sample: Sample;
  text: string;
  /** What precedes the text in the segment, as `Books(` does. */
  before: string;
  /** The segments after it. */
  rest: string[];
  /** The literal before it, if that is one. */
  previous: string | undefined;
}

/** The names that answers gave to things. */
export class Names {
  /** Those of the one thing that a call answered with. */
  readonly #own = new Map<Sample, string[]>();
  /** For each name, the paths whose answers held it. */
  readonly #shownAt = new Map<string, string[]>();

  /** The members of each small answer that has no key, as `path member`. */
  readonly #members = new Set<string>();
  readonly #addresses = new Set<string>();
  /** For each name in a bare list, those of the list that paths hold. */
  readonly #listedWith = new Map<string, string[]>();
  /** Those names, as `path name`. */
  readonly #listedAt = new Set<string>();
  readonly #paths: ReadonlySet<string>;
  /** The texts in lists, as `member text`. */
  readonly #items = new Set<string>();
  /** The values of members, as `member value`. */
  readonly #values = new Set<string>();
  /** By path and then by member, the last segments below that path which all the rows that they listed hold there. */
  readonly #filters = new Map<string, Map<string, Set<string | undefined>>>();

  constructor(samples: readonly Sample[]) {
    this.#paths = new Set(samples.map(({ request }) => request.segments.join('/')));
    const wanted = new Set(
      samples.flatMap(({ request }) => request.segments.map((segment) => splitSegment(segment).text)),
    );
    const read = new Set(
      samples.flatMap(({ request }) => (request.call.method === 'GET' ? [request.segments.join('/')] : [])),
    );
    for (const sample of samples.filter(({ ok }) => ok)) {
      const path = sample.request.segments
        .map((segment) => splitExtension(segment)[0].replace(/[:.](list|search|get)$/, ''))
        .filter((text) => !isStopWord(text));
      const stems = stemsOf(path);
      const listed = namesListedIn(sample).filter((name) => wanted.has(name));
      for (const name of listed) {
        if (listed.length > 1) this.#listedWith.set(name, listed);
        if (sample.request.segments.length > 0) this.#listedAt.add(`${sample.request.segments.join('/')} ${name}`);
      }
      for (const member of membersHoldingPathEnd(sample)) {
        const byMember = remember(this.#filters, pathAbove(sample), () => new Map());
        remember(byMember, member, () => new Set()).add(sample.request.segments.at(-1));
      }
      const [leaves, address] = [leavesOf(sample.body), sample.request.segments.join('/')];
      const top = isJsonObject(sample.body) ? sample.body : {};
      const isKey = ({ name, value }: Leaf): boolean =>
        VOCABULARY.keys.has(squash(name)) ||
        (hasWord(name, VOCABULARY.keys) && String(value) === sample.request.segments.at(-1));
      if (sample.request.call.method === 'GET' && !leaves.some(isKey))
        for (const name of leaves.flatMap(memberNames))
          if (wanted.has(name) && !(read.has(`${address}/${name}`) && isJsonObject(getMember(top, name))))
            this.#members.add(`${address} ${name}`);
      for (const name of sample.request.call.method === 'GET' ? namesOfMapIn(sample.body) : [])
        if (wanted.has(name)) append(this.#shownAt, name, stems);
      for (const leaf of leaves) {
        if (wanted.has(String(leaf.value))) this.#values.add(`${leaf.name} ${leaf.value}`);
        if (typeof leaf.value !== 'string' || !wanted.has(leaf.value)) continue;
        const { name, value, listed, pointer } = leaf;
        if (pointer.includes('/_links/')) continue;
        if (/\/\d+$/.test(pointer)) this.#items.add(`${name} ${value}`);
        const isOwnNoun = listed === 1 && name !== path.at(-1) && stemOf(name) === stemOf(path.at(-1) ?? '');
        if (!namesSomething(name) && !isOwnNoun && !(listed === 0 && isCoined(value))) continue;
        if (listed === 0 || (listed === 1 && sample.request.call.method !== 'GET')) append(this.#own, sample, value);
        if (listed === 0 && value === sample.request.segments.at(-1) && !value.endsWith('s'))
          this.#addresses.add(value);
        append(this.#shownAt, value, stems);
      }
    }
  }

  isEchoed(sample: Sample, text: string): boolean {
    return this.#own.get(sample)?.includes(text) ?? false;
  }

  /** Whether some path ends in this name, and is answered with the thing that has it. */
  isAddress(text: string): boolean {
    return this.#addresses.has(text);
  }

  /** Whether a bare list gave this name and another, and both were asked for at one place, or this one below the list. */
  isOneOfList({ sample: { request }, text, rest }: Step): boolean {
    const above = request.segments.slice(0, -rest.length - 1);
    const isAsked = (other: string): boolean => other !== text && this.#paths.has([...above, other, ...rest].join('/'));
    return this.#listedWith.get(text)?.some(isAsked) || this.#listedAt.has(`${above.join('/')} ${text}`);
  }

  isItemOf(member: string, text: string): boolean {
    return this.#items.has(`${member} ${text}`);
  }

  isValueOf(member: string, text: string): boolean {
    return this.#values.has(`${member} ${text}`);
  }

  isMemberAt(path: string, name: string): boolean {
    return this.#members.has(`${path} ${name}`);
  }

  isKnown(text: string): boolean {
    return this.#shownAt.has(text);
  }

  wasListedUnder(text: string, path: readonly string[]): boolean {
    return this.#shownAt.get(text)?.includes(stemsOf(path)) ?? false;
  }

  /** Whether this segment and another in its place each chose the rows that hold it in one member. */
  choosesRows({ sample, text, rest }: Step): boolean {
    const filters = rest.length === 0 ? this.#filters.get(pathAbove(sample))?.values() : undefined;
    return [...(filters ?? [])].some((texts) => texts.has(text) && texts.size > 1);
  }
}

/** What a path may call a member of a document by: its name, its dotted name, or that of its section. */
function memberNames({ name, listed, pointer }: Leaf): string[] {
  const steps = pointerSteps(pointer);
  return listed > 0 ? [] : [name, ...(steps.length > 1 ? [steps[0] ?? '', steps.join('.')] : [])];
}

/** `/queues` lists the names that follow `/queue`. */
const stemsOf = (path: readonly string[]): string => path.map(stemOf).join('/');

/** Text that no developer would spell a route's word as. */
const isCoined = (text: string): boolean => /[A-Z]{2}|[\s@]|\d/.test(text) && !/^v\d/.test(text);

function namesSomething(member: string): boolean {
  return (
    member === '' ||
    VOCABULARY.keys.has(squash(member)) ||
    hasWord(member, VOCABULARY.keys) ||
    hasWord(member, VOCABULARY.naturalKeys)
  );
}

export function splitExtension(segment: string): [text: string, extension: string] {
  const [, text, extension] = /^(.+)(\.(?:json|xml))$/.exec(segment) ?? [];
  return text && extension ? [text, extension] : [segment, ''];
}

/** The part of a segment that may be a parameter: in `7.json`, `Books(7)`, `Books('emma')`, `slug:emma` or `7:publish`. */
export function splitSegment(segment: string): { before: string; text: string; after: string } {
  const [, before, quote = '', key] = /^([A-Za-z]\w*\((?:\w+=)?)('?)([^()',=]+)\2\)$/.exec(segment) ?? [];
  if (before && key) return { before: before + quote, text: key, after: `${quote})` };
  const [, qualifier, name] = /^((?:id|uid|slug|name|key|code|email|username|login)[:=])(.+)$/.exec(segment) ?? [];
  if (qualifier && name) return { before: qualifier, text: name, after: '' };
  const [, id = '', action = ''] = /^([^:]+)(:[a-z][A-Za-z]+)$/.exec(segment) ?? [];
  const [text, after] = hasIdFormat(id) || isRandom(id) ? [id, action] : splitExtension(segment);
  return { before: '', text, after };
}

export function isStopWord(text: string): boolean {
  return VOCABULARY.stopWords.has(squash(text));
}

/** `/books/1/edit` names what to do, even when an answer lists `edit` among the book's actions. */
export function isVerb(text: string): boolean {
  const { readVerbs, createVerbs, updateVerbs, deleteVerbs } = VOCABULARY;
  return [readVerbs, createVerbs, updateVerbs, deleteVerbs].some((verbs) => verbs.has(text));
}

export function hasIdFormat(text: string): boolean {
  return /^(\d+|[0-9a-f]{16,}|\d{4}-\d\d-\d\d)$/i.test(text) || isUuid(text);
}

interface SegmentRule {
  /** The name by which `templateRules` allows it. A rule without one always applies. */
  name?: string;
  /** `siblings` are the texts at the same position that earlier rules made parameters. */
  applies(step: Step, names: Names, siblings: readonly string[]): boolean;
}

/** What makes a segment a parameter, in the order in which the rules are tried. */
export const SEGMENT_RULES: readonly SegmentRule[] = [
  { applies: ({ text, before }) => text.split(',').every(hasIdFormat) || before !== '' },
  { applies: ({ sample, rest }) => sample.spanning === sample.request.segments.length - rest.length - 1 },
  {
    name: 'sibling-variance',
    // No route is spelled with a space, and what is deleted under a plural by a name that answers gave is a row.
    applies: ({ sample, text, rest, previous }, names) =>
      /[\s'"]|\w@\w/.test(text) ||
      (rest.length === 0 &&
        sample.request.call.method === 'DELETE' &&
        !!previous?.endsWith('s') &&
        names.isKnown(text)),
  },
  {
    name: 'sibling-variance',
    applies: ({ sample: { request }, text, rest }, names) =>
      rest.length === 0 &&
      /PUT|PATCH|POST/.test(request.call.method) &&
      names.isMemberAt(request.segments.slice(0, -1).join('/'), text),
  },
  {
    name: 'sibling-variance',
    applies: ({ sample, text, rest, previous = '' }, names) =>
      rest.length === 0 && sample.request.call.method !== 'GET' && names.isItemOf(previous, text),
  },
  {
    name: 'sibling-variance',
    // `/books/status/lent` holds the value that its answer shows, and so does a PUT of `/books/1/status/lent`.
    applies: ({ sample, text, rest, previous = '' }) => {
      const member = previous.replace(/^by[-_]?/, '');
      const shown =
        rest.length === 0 ? leavesOf(sample.body).filter(({ name, listed }) => listed <= 1 && name === member) : [];
      return shown.length > 0 && shown.every(({ value }) => value === text);
    },
  },
  {
    name: 'sibling-variance',
    // Where such a PUT answers with no row, other answers show that the member can hold that value.
    applies: ({ sample: { request }, text, rest, previous = '' }, names) =>
      rest.length === 0 && /PUT|PATCH/.test(request.call.method) && names.isValueOf(previous, text),
  },
  { name: 'after-uid-literal', applies: ({ previous }) => previous === 'uid' },
  {
    name: 'sibling-variance',
    applies: ({ sample, text, rest, previous }) =>
      rest.length === 0 &&
      sample.request.queryTerms.length === 0 &&
      /^(search|find|lookup|autocomplete|suggest)$/.test(previous ?? '') &&
      leavesOf(sample.body).some(({ value }) => typeof value === 'string' && value.includes(text) && !isLink(value)) &&
      !text.endsWith('s'),
  },
  {
    name: 'opaque-token',
    applies: ({ text }, names) =>
      names.isKnown(text)
        ? isRandom(text) || /^(?=.{12})(\D*\d){4}|^[A-Z][A-Z\d-]+$/.test(text)
        : isRandom(text) && wordsOf(text).length !== 2,
  },
  {
    name: 'sibling-variance',
    applies: ({ sample, text, rest }, names) => {
      const before = sample.request.segments.slice(0, -rest.length - 1).filter((segment) => !isStopWord(segment));
      return (rest.length === 0 && names.isEchoed(sample, text)) || names.wasListedUnder(text, before);
    },
  },
  {
    name: 'sibling-variance',
    applies: ({ sample, text, previous, rest }) =>
      sample.request.segments.indexOf(text) > 1 &&
      previous !== text &&
      sample.request.call.method !== 'GET' &&
      isJsonObject(sample.request.args.body) &&
      Object.entries(sample.request.args.body).some(
        ([name, value]) =>
          value === text &&
          (rest.length === 0 || isCoined(text) || !/role|state|status|scope/i.test(name)) &&
          !VOCABULARY.kinds.has(squash(name)) &&
          !/type|table|collection|model|class|action|method/i.test(name),
      ),
  },
  {
    name: 'sibling-variance',
    // A row's name is one under any collection: `/keys/ada` lists those of `/users/ada`.
    applies: ({ text, previous = '' }, names) => /[^i]s$/.test(previous) && names.isAddress(text),
  },
  { name: 'sibling-variance', applies: (step, names) => step.rest.length === 0 && names.isOneOfList(step) },
  {
    name: 'sibling-variance',
    // Beside `/tasks/7`, `/tasks/open` must stay a route of its own.
    applies: (step, names, siblings) => [step.text, ...siblings].every((text) => names.choosesRows({ ...step, text })),
  },
  {
    name: 'sibling-pair-variance',
    applies: ({ sample, text, rest, previous }, names) =>
      rest.length === 1 && !!previous?.endsWith('s') && [text, ...rest].every((part) => names.isEchoed(sample, part)),
  },
  {
    name: 'prefix-variance',
    applies: ({ sample, text, rest }, names, siblings) => {
      // A row that is read by its name shows that name.
      const isShown = ({ value, listed }: Leaf): boolean => listed === 0 && value === text;
      if (siblings.length > 0 && /^\p{Lu}/u.test(text) && leavesOf(sample.body).some(isShown)) return true;
      const unechoed =
        rest.length === 0 &&
        sample.ok &&
        sample.request.call.method === 'GET' &&
        !siblings.includes(text) &&
        !sample.request.call.query.includes('fields');
      if (siblings.length === 0 || unechoed) return false;
      const addressed =
        rest.length === 0 && (sample.status === 404 || /PUT|PATCH|DELETE/.test(sample.request.call.method));
      const alike = siblings.some(
        (sibling) => !/^\d+$/.test(sibling) && sibling.length === text.length && text.length >= 10,
      );
      return (
        siblings.includes(text) ||
        (names.isKnown(text) && !siblings.every((sibling) => /^\d+$/.test(sibling))) ||
        (addressed &&
          (alike || !siblings.every((sibling) => sibling.split(',').every(hasIdFormat) || isRandom(sibling))))
      );
    },
  },
];
