import { hasWord, lastStep, LIST_BODY, squash, textOf, VOCABULARY } from '@rea/environment-engine/internal';
import { isJsonObject } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { commonest, groupBy, spread, unique } from '../values/collections.ts';
import { hasBrackets } from './reading.ts';
import { listUnlikeRows, showRowsDifferently } from './tables.ts';

export type Variant = Record<string, string | null>;

const MOST_FORMS = 12;
const MOST_COMPARED = 40;

const valueOf = ({ request }: Sample, name: string): string | undefined => {
  const term = request.terms.find((one) => one.name === name);
  return term && textOf(term.values[0]);
};

function termNames(calls: readonly Sample[]): string[] {
  return unique(spread(calls, MOST_COMPARED).flatMap(({ request }) => request.terms.map(({ name }) => name)));
}

/** The last steps of the terms, such as `type` or `table`, whose values were seen to lead to unlike rows. */
export function tableTerms(routes: Iterable<readonly Sample[]>): Set<string> {
  const found = [...routes].flatMap((calls) => {
    const names =
      calls.length > 1 ? termNames(calls).filter((name) => VOCABULARY.tables.has(squash(lastStep(name)))) : [];
    return names.filter((name) => {
      const tables = groupBy(calls, (sample) => valueOf(sample, name));
      return !tables.has(undefined) && listUnlikeRows([...tables.values()]);
    });
  });
  return new Set(found.map(lastStep));
}

/** A selection with brackets has a grammar of its own, so each one that was recorded gets its own view. */
function bySelection(calls: readonly Sample[]): ((sample: Sample) => Variant) | undefined {
  const name = termNames(calls).find(
    (one) => hasWord(one, VOCABULARY.select) && calls.some((sample) => hasBrackets(valueOf(sample, one))),
  );
  if (name === undefined) return undefined;
  const formOf = (sample: Sample): string | undefined =>
    hasBrackets(valueOf(sample, name)) ? valueOf(sample, name) : undefined;
  const forms = calls.map(formOf);
  // One of them must take the selections that were never recorded.
  const usual = forms.includes(undefined) ? undefined : commonest(forms);
  if (unique(forms).length > MOST_FORMS) return undefined;
  return (sample) => {
    const form = formOf(sample);
    return form === undefined || form === usual ? {} : { [name]: form };
  };
}

/** A switch such as `brief=true` shows the same rows with other members. */
function bySwitch(calls: readonly Sample[]): ((sample: Sample) => Variant) | undefined {
  const answered = spread(
    calls.filter(({ ok, request }) => ok && request.call.method === 'GET'),
    MOST_COMPARED,
  );
  const isShaping = (name: string): boolean => hasWord(name, VOCABULARY.select) || hasWord(name, VOCABULARY.expand);
  const names = termNames(answered);
  for (const name of names.some(isShaping) ? [] : names) {
    const groups = groupBy(answered, (sample) => valueOf(sample, name));
    const values = [...groups.keys()];
    if (values.length < 2 || values.length > 3 || !values.every((value) => /^([a-z_]+|[01])$/i.test(value ?? '1')))
      continue;
    if (!showRowsDifferently([...groups.values()])) continue;
    const usual = groups.has(undefined) ? undefined : values[0];
    return (sample) => {
      const value = valueOf(sample, name);
      return value === undefined || value === usual || !groups.has(value) ? {} : { [name]: value };
    };
  }
  return undefined;
}

/** One address may take one row or a list of them, and may take rows to add or rows to remove. */
function byBody(calls: readonly Sample[]): ((sample: Sample) => Variant) | undefined {
  const isList = ({ request }: Sample): boolean => Array.isArray(request.args.body);
  if (calls.some(isList) && calls.some(({ request }) => isJsonObject(request.args.body)))
    return (sample): Variant => (isList(sample) ? { [LIST_BODY]: null } : {});
  const verbOf = ({ request }: Sample): string | undefined =>
    request.terms.find(({ name }) => VOCABULARY.connect.has(name) || VOCABULARY.disconnect.has(name))?.name;
  if (!calls.every(verbOf) || unique(calls.map(verbOf)).length < 2) return undefined;
  return (sample) => ({ [verbOf(sample) ?? '']: null });
}

/** Tells apart the calls of one operation that take or give different forms. */
export function variantFinder(calls: readonly Sample[]): (sample: Sample) => Variant {
  return (calls.length > 1 ? (bySelection(calls) ?? bySwitch(calls) ?? byBody(calls)) : undefined) ?? (() => ({}));
}
