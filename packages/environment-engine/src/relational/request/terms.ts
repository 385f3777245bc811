import { childPointer, isJsonObject, type JsonValue, valueAt } from '@rea/evidence-core';
import { hasWord, lastStep, squash } from '../names/names.ts';
import { VOCABULARY } from '../names/vocabulary.ts';
import { asClause, asShortClause, asSortKey, holdsClauses, saysEither } from './clauses.ts';
import { readFilterText, readQualifiers } from './filter-text.ts';
import { parseObjectLiteral } from './object-literal.ts';
import { joinOperators, joinScatteredClause } from './scattered-clauses.ts';

/** One thing that a query says, in whichever syntax: `a[b][0]=1`, `{"a":{"b":[1]}}` and `a=b eq 1` are all alike. */
export interface Term {
  /** Its steps, joined with dots, without indexes and conjunctions. */
  name: string;
  values: JsonValue[];
  /** Where the request holds it. */
  at: string;
  /** Terms with the same group are alternatives. */
  group?: string;
  /** The search that it was read from, where that has a sign such as `#` and so may be plain text. */
  plain?: Term | undefined;
}

const OPERATOR_PREFIX =
  /^(?:\$?((?:not\.)?(?:eq|neq|ne|not|gte?|lte?|i?like|n?in|is|cs|btw|has|contains|startswith|endswith))(?:[.:]|(?=\(.*\)$))|(>=|<=|><|!=|[<>~:!]|(?:[gl][te]|ne)(?=\d[\d.:TZ-]*$)))(?=.)/;

const ORDERED = /^(.*?) ?\border by (.+)$/i;
const LONGEST_ORDERED = 2000;

/** A client may escape a filter once more than its address needs. */
const withPlainSigns = (text: string): string =>
  /%3D/i.test(text) ? (new URLSearchParams(`=${text}`).get('') ?? '') : '';

/** A procedure's arguments of several kinds, which only their positions tell apart. */
function isArgumentList(list: JsonValue[], steps: string[], at: string): boolean {
  const kinds = new Set(list.map((item) => (Array.isArray(item) ? 'list' : typeof item)));
  return kinds.size > 1 && steps.length <= 2 && VOCABULARY.positional.has(at.slice(at.lastIndexOf('/') + 1));
}

export function termsOf(root: JsonValue, rootPointer: string): Term[] {
  const terms = new Map<string, Term>();
  const signed = new Map<string, Term>();
  // One position means another thing to each procedure.
  const procedure = lastStep(textOf(isJsonObject(root) ? root.method : undefined));

  function add(steps: string[], values: JsonValue[], at: string, group?: string): void {
    const name = steps.join('.');
    // Two texts that must both be contained are two conditions, where two values of one term are alternatives.
    const isOwn =
      group === undefined && steps.length > 1 && /^i?(contains|like)$/i.test(steps.at(-1) ?? '') && !/\/\d+$/.test(at);
    const identity = isOwn ? `${name} ${textOf(values)}` : `${name} ${group}`;
    const held = terms.get(identity);
    if (held) held.values.push(...values);
    else terms.set(identity, { name, values, at, ...(group !== undefined && { group }) });
  }

  function addText(text: string, steps: string[], at: string, group?: string): void {
    // `or=(year.lt.1900,genre.eq.novel)`
    const listed =
      steps.length === 0 && /^\(\w+\.\w+\..*\)$/.test(text) ? text.slice(1, -1).split(/,(?=\w+\.\w+\.)/) : [];
    for (const clause of listed) addText(clause.slice(clause.indexOf('.') + 1), clause.split('.', 1), at, group);
    if (listed.length > 0) return;
    const word = squash(steps.at(-1) ?? '');
    const mayFilter = VOCABULARY.filters.has(word) || hasWord(steps.at(-1) ?? '', VOCABULARY.formulas);
    const literal = mayFilter || VOCABULARY.search.has(word) ? parseObjectLiteral(text) : undefined;
    // Its members are conditions, even where it was typed into a search box.
    if (literal) return walk(literal, mayFilter ? steps : [...steps.slice(0, -1), 'filter'], at, group);
    const [, condition = text, order] = (mayFilter && text.length < LONGEST_ORDERED && ORDERED.exec(text)) || [];
    const whole = mayFilter
      ? (readFilterText(condition) ??
        readFilterText(withPlainSigns(condition)) ??
        (order && !condition ? [] : undefined))
      : undefined;
    if (whole && order) add([...steps, 'order_by'], [order], at, group);
    const typed = !whole && VOCABULARY.search.has(word) ? readQualifiers(text) : undefined;
    const filter = whole ?? typed?.clauses;
    if (typed?.words) add(steps, [typed.words], at, group);
    if (typed?.hasSigils)
      signed.set(at, { name: steps.join('.'), values: [text], at, ...(group !== undefined && { group }) });
    const prefix = rootPointer === '/query' ? OPERATOR_PREFIX.exec(text) : null;
    // `price>9` has no `=`, and so comes as a name.
    const inName = text === '' ? /^(\w+)([<>])(.+)$/.exec(steps.at(-1) ?? '') : null;
    if (filter) {
      for (const { field, operator, values, alternative } of filter) {
        add([...steps, field, operator], values, at, alternative === undefined ? group : `${at} ${alternative}`);
      }
    } else if (prefix) {
      const operand = text.slice(prefix[0].length).replace(/^[({](.*)[)}]$/, '$1');
      add([...steps, (prefix[1] ?? prefix[2] ?? '').replace('.', '')], [operand], at, group);
    } else if (inName) add([...steps.slice(0, -1), inName[1] ?? '', inName[2] ?? ''], [inName[3] ?? ''], at, group);
    else add(steps, [text], at, group);
  }

  function walk(value: JsonValue, steps: string[], at: string, group?: string): void {
    const isInner = typeof value === 'object' && steps.length > 0;
    const clause = isInner ? (asClause(value) ?? asShortClause(value, steps, at)) : undefined;
    if (clause) return add([...steps, clause.field, clause.operator].filter(Boolean), clause.values, at, group);
    const sortKey = isInner ? asSortKey(value, steps) : undefined;
    if (sortKey !== undefined) return add(steps, [sortKey], at, group);
    if (typeof value === 'string') return addText(value, steps, at, group);
    if (typeof value !== 'object' || value === null) return add(steps, [value], at, group);
    const positional = Array.isArray(value) && isArgumentList(value, steps, at);
    const joint =
      Array.isArray(value) && Array.isArray(value[0]) && /^(and|or)$/.test(textOf(value[1])) ? value[1] : undefined;
    const isEither = isJsonObject(value) && saysEither(value);
    for (const [step, child] of Object.entries(value)) {
      if (child === joint) continue;
      // Over values, `$all` and `$any` are operators.
      const joins = Array.isArray(child) && child.every(isJsonObject) && /^\$(all|any)$/.test(step);
      const or = VOCABULARY.or.has(squash(step)) || joint === 'or' || (joins && step === '$any');
      const silent = or || joins || /^\d+$/.test(step) || VOCABULARY.and.has(squash(step));
      const named = positional && !isJsonObject(child) ? [`${procedure}#${step}`] : silent ? [] : [step];
      walk(
        child,
        [...steps, ...named],
        childPointer(at, step),
        or || (isEither && holdsClauses(step, child)) ? at : group,
      );
    }
  }

  walk(root, [], rootPointer);
  for (const term of signed.size > 0 ? terms.values() : []) term.plain = signed.get(term.at);
  // A grid lists its columns, and sorts by a column's number.
  const sorting = terms.get('order.column undefined');
  if (sorting) sorting.values = sorting.values.map((index) => valueAt(root, `/columns/${textOf(index)}/data`) ?? index);
  return joinOperators(joinScatteredClause([...terms.values()]));
}

export function textOf(value: JsonValue | undefined): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

/** The words of a term that lists several, as in `include=a,b`. */
export function tokensOf({ values }: Term): string[] {
  return values.flatMap((value) => textOf(value).split(',')).map((token) => token.trim());
}

/** Eight digits from `l` to `p` are a time between 2022 and 2034. A word, or one such as `only2024`, has no letter after a digit. */
const isTimeInBase36 = (name: string): boolean => /^[l-p](?=.*\d[a-z])[\da-z]{7}$/.test(name);

/** A term that says nothing of what is asked: it defeats caches, or tells who is calling. */
export function isIncidental({ name, values }: Term): boolean {
  const word = squash(name);
  const bustsCaches = (name === '_' || VOCABULARY.cacheBusters.has(word)) && /^[\d.]{8,}$/.test(textOf(values[0]));
  // `?1798559101680` has a number for its name, and numbers are no steps.
  const isBareTime = values[0] === '' && (name === '' || isTimeInBase36(name));
  return bustsCaches || isBareTime || VOCABULARY.credentials.has(word);
}
