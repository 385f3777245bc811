import { hasWord, lastStep, LIST_BODY, squash, type Value, VOCABULARY } from '@rea/environment-engine/internal';
import { isJsonObject } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { commonest, groupBy, spread, unique } from '../values/collections.ts';
import { namesListedIn } from './name-lists.ts';
import { hasBrackets } from './reading.ts';
import type { When } from './selectors.ts';
import { MOST_COMPARED, termNames, valueOf } from './sent-terms.ts';
import { listedRows, showRowsDifferently } from './tables.ts';

const MOST_FORMS = 12;

/** A selection with brackets has a grammar of its own, so each one that was recorded gets its own view. */
function bySelection(calls: readonly Sample[]): ((sample: Sample) => When) | undefined {
  const name = termNames(calls).find(
    (one) => hasWord(one, VOCABULARY.select) && calls.some((sample) => hasBrackets(valueOf(sample, one))),
  );
  if (name === undefined) return undefined;
  const selectionIn = (sample: Sample): string | undefined =>
    hasBrackets(valueOf(sample, name)) ? valueOf(sample, name) : undefined;
  const forms = calls.map(selectionIn);
  // One of them must take the selections that were never recorded.
  const usual = forms.includes(undefined) ? undefined : commonest(forms);
  if (unique(forms).length > MOST_FORMS) return undefined;
  return (sample) => {
    const form = selectionIn(sample);
    return form === undefined || form === usual ? {} : { [name]: form };
  };
}

const CONTROLS = [VOCABULARY.page, VOCABULARY.offset, VOCABULARY.sort];
const isControl = (name: string): boolean => CONTROLS.some((words) => hasWord(name, words));
const isShaping = (name: string): boolean => hasWord(name, VOCABULARY.select) || hasWord(name, VOCABULARY.expand);

/** Each of a term's recorded values, but for the `usual` one, chooses a variant. */
function byValue(name: string, recorded: readonly (string | undefined)[], usual?: string): (sample: Sample) => When {
  return (sample) => {
    const value = valueOf(sample, name);
    return value === undefined || value === usual || !recorded.includes(value) ? {} : { [name]: value };
  };
}

/** What an answer has around its list of rows, or undefined if it has none. */
function outlineOf(body: Value, depth = 0): string | undefined {
  if (Array.isArray(body)) return body.length === 0 ? undefined : isJsonObject(body[0]) ? 'rows' : 'values';
  if (!isJsonObject(body) || depth === 2) return undefined;
  const inner = Object.values(body).flatMap((member) => outlineOf(member, depth + 1) ?? []);
  return inner.length === 1 ? `{${Object.keys(body).sort().join()}:${inner.join()}}` : undefined;
}

/** A word such as `mode=recent` brings its list in an envelope of its own, which is another operation's. */
function byEnvelope(calls: readonly Sample[]): ((sample: Sample) => When) | undefined {
  const answered = spread(
    calls.filter(({ ok, request, body }) => ok && request.call.method === 'GET' && outlineOf(body)),
    MOST_COMPARED,
  );
  // Two envelopes may differ by an optional member, such as a count that was asked for.
  if (unique(answered.map(({ body }) => outlineOf(body))).length < 3) return undefined;
  for (const name of termNames(answered).filter((one) => !isControl(one) && !isShaping(one))) {
    const groups = groupBy(answered, (sample) => valueOf(sample, name));
    const outlines = [...groups.values()].map((same) => unique(same.map(({ body }) => outlineOf(body))));
    const isWord = (value: string | undefined): boolean => value === undefined || /^[a-z_]+$/i.test(value);
    const isDecisive = outlines.every(({ length }) => length === 1) && unique(outlines.flat()).length === groups.size;
    const values = [...groups.keys()];
    if (isDecisive && groups.size < answered.length && values.every(isWord)) return byValue(name, values);
  }
  return undefined;
}

/** A switch such as `brief=true` shows the same rows with other members. */
function bySwitch(calls: readonly Sample[]): ((sample: Sample) => When) | undefined {
  const answered = spread(
    calls.filter(({ ok, request }) => ok && request.call.method === 'GET'),
    MOST_COMPARED,
  );
  const names = termNames(answered);
  for (const name of names.some(isShaping) ? [] : names.filter((one) => !isControl(one))) {
    const groups = groupBy(answered, (sample) => valueOf(sample, name));
    const values = [...groups.keys()];
    if (values.length < 2 || values.length > 3 || !values.every((value) => /^([a-z_]+|[01])$/i.test(value ?? '1')))
      continue;
    if (showRowsDifferently([...groups.values()]))
      return byValue(name, values, groups.has(undefined) ? undefined : values[0]);
  }
  return undefined;
}

/** A term such as `distinct=genre` brings the values of the field that it names, in place of rows. */
function byFacet(calls: readonly Sample[]): ((sample: Sample) => When) | undefined {
  const answered = spread(
    calls.filter(({ ok }) => ok),
    MOST_COMPARED,
  );
  const bare = answered.filter((sample) => namesListedIn(sample).length > 0);
  const listing = answered.filter(({ body }) => listedRows(body).length > 0);
  const name = termNames(bare.length > 0 && listing.length > 0 ? bare : []).find(
    (one) =>
      bare.every((sample) => /^[A-Za-z_][\w.]*$/.test(valueOf(sample, one) ?? '')) &&
      listing.every((sample) => valueOf(sample, one) === undefined),
  );
  if (name === undefined) return undefined;
  return (sample): When => {
    const value = valueOf(sample, name);
    return value === undefined ? {} : { [name]: value };
  };
}

/** One address may take one row or a list of them, and may take rows to add or rows to remove. */
function byBody(calls: readonly Sample[]): ((sample: Sample) => When) | undefined {
  const isList = ({ request }: Sample): boolean => Array.isArray(request.args.body);
  if (calls.some(isList) && calls.some(({ request }) => isJsonObject(request.args.body)))
    return (sample): When => (isList(sample) ? { [LIST_BODY]: null } : {});
  const verbOf = ({ request }: Sample): string | undefined =>
    request.terms.find(({ name }) => VOCABULARY.connect.has(name) || VOCABULARY.disconnect.has(name))?.name;
  if (!calls.every(verbOf) || unique(calls.map(verbOf)).length < 2) return undefined;
  return (sample) => ({ [verbOf(sample) ?? '']: null });
}

/** The kind of answer that a call got, where a path gives several: a list, a row, or neither. */
function formOf({ body }: Sample): string {
  if (!isJsonObject(body)) return Array.isArray(body) ? 'list' : 'other';
  return Object.keys(body).some((name) => VOCABULARY.keys.has(squash(name))) ? 'row' : 'other';
}

/** Whatever it is called, a term that always brings another kind of answer chooses another operation. */
function byAnswer(calls: readonly Sample[]): ((sample: Sample) => When) | undefined {
  const answered = spread(
    calls.filter(({ ok, body }) => ok && body !== undefined),
    MOST_COMPARED,
  );
  const forms = groupBy(answered, formOf);
  if (forms.size !== 2 || (!forms.has('list') && answered[0]?.request.call.method !== 'POST')) return undefined;
  // An option is likelier to be the cause than a member of a row.
  const names = termNames(answered).sort((a, b) => Number(/^[_$]/.test(b)) - Number(/^[_$]/.test(a)));
  for (const name of names) {
    const sending = answered.filter((sample) => valueOf(sample, name) !== undefined);
    const isDecisive = [...forms.values()].some(
      (same) => same.length === sending.length && same.every((sample) => sending.includes(sample)),
    );
    if (isDecisive) return (sample): When => (valueOf(sample, name) === undefined ? {} : { [name]: null });
  }
  return undefined;
}

/** A write with `dryRun=true` is only tried. */
function byTrial(calls: readonly Sample[]): ((sample: Sample) => When) | undefined {
  const name = termNames(calls).find((one) => VOCABULARY.trials.has(squash(one)));
  const asking =
    name === undefined
      ? []
      : calls.map((sample) => valueOf(sample, name)).filter((value) => /^(true|1|all)$/i.test(value ?? ''));
  return name === undefined || asking.length === 0 || calls[0]?.request.call.method === 'GET'
    ? undefined
    : byValue(name, asking);
}

/** A delete with `force=true` ends a row, where one without may only move it to the trash. */
function byFinality(calls: readonly Sample[]): ((sample: Sample) => When) | undefined {
  const name = termNames(calls).find((one) =>
    /^(force|permanent|hard|purge)(ly)?(delete)?$/.test(squash(lastStep(one))),
  );
  const values = name === undefined ? [] : calls.map((sample) => valueOf(sample, name));
  const final = values.filter((value) => /^(true|1)$/i.test(value ?? ''));
  const { method, path = '' } = calls[0]?.request.call ?? {};
  const deletes = method === 'DELETE' || /delete|remove/i.test(path);
  return name !== undefined && deletes && final.length > 0 && final.length < calls.length
    ? byValue(name, final)
    : undefined;
}

/** A POST changes the row that its query names, and without that name it makes one. */
function byNamedRow(calls: readonly Sample[]): ((sample: Sample) => When) | undefined {
  const answered = calls.filter(({ ok, request }) => ok && request.call.method === 'POST');
  const isKeyName = (word: string): boolean => VOCABULARY.keys.has(word) || VOCABULARY.naturalKeys.has(word);
  const changed = answered.find(({ status }) => status === 200);
  const name = changed?.request.queryTerms.find((term) => isKeyName(squash(term.name)))?.name;
  if (name === undefined || !answered.some(({ status }) => status === 201)) return undefined;
  if (answered.some((sample) => (valueOf(sample, name) === undefined) !== (sample.status === 201))) return undefined;
  return (sample): When => (valueOf(sample, name) === undefined ? {} : { [name]: null });
}

/** Tells apart the calls of one operation that take or give different forms. */
export function variantFinder(calls: readonly Sample[]): (sample: Sample) => When {
  return (
    (calls.length > 1
      ? (byTrial(calls) ??
        byFinality(calls) ??
        byNamedRow(calls) ??
        byFacet(calls) ??
        bySelection(calls) ??
        byEnvelope(calls) ??
        bySwitch(calls) ??
        byBody(calls) ??
        byAnswer(calls))
      : undefined) ?? (() => ({}))
  );
}
