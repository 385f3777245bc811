import { noteName, replaced, type Reply, sameValue, type Value, withNotes } from '@rea/environment-engine/internal';
import { childPointer, isJsonObject, type JsonObject, type JsonValue, pointerSteps, valueAt } from '@rea/evidence-core';
import { uniqueBy } from '../values/collections.ts';
import type { Sample } from './sample.ts';

type Kinds = [name: string, kind: string][];

const HOLDERS = ['/result/data', '/error', '/result', ''];

const isHolder = (value: Value): value is JsonObject =>
  isJsonObject(value) && value.json !== undefined && Object.keys(value).every((name) => /^(json|meta)$/.test(name));

function kindsIn(notes: Value, json: JsonValue, steps: readonly string[]): Kinds {
  if (isJsonObject(notes))
    return Object.entries(notes).flatMap(([path, inner]) =>
      kindsIn(inner, json, [...steps, ...path.split(/(?<!\\)\./).map((step) => step.replaceAll('\\.', '.'))]),
    );
  const [kind, inner] = Array.isArray(notes) ? notes : [];
  const value = valueAt(json, steps.reduce(childPointer, ''));
  return typeof kind === 'string' && value !== undefined
    ? [[noteName(steps, value), kind], ...kindsIn(inner, json, steps)]
    : [];
}

/** Takes superjson's notes off the answers. They follow from the rest, so the twin writes them anew. */
export function setNotesAside(samples: readonly Sample[]): void {
  const held = samples.flatMap((sample) => {
    const at = HOLDERS.find((pointer) => isHolder(valueAt(sample.body, pointer)));
    const { json = null, meta } = at === undefined ? {} : (valueAt(sample.body, at) as JsonObject);
    const own = kindsIn(valueAt(meta, '/values'), json, []);
    return at === undefined ? [] : [{ sample, at, json, meta, own }];
  });
  // Whether a null stands for undefined depends on the procedure, and what is a date does not.
  const shared = held.flatMap(({ own }) => own.filter(([name, kind]) => kind !== 'undefined' && /^\w/.test(name)));
  const version = held.map(({ meta }) => valueAt(meta, '/v')).find((one) => typeof one === 'number');
  const common = uniqueBy(shared);
  for (const { sample, at, json, own } of held.some((one) => one.own.length > 0) ? held : []) {
    const notes = { at, kinds: Object.fromEntries([...common, ...own]), ...(version !== undefined && { version }) };
    const plain = replaced(sample.body, pointerSteps(at), { json });
    Object.assign(sample, { body: plain, notes, hasOddNotes: !sameValue(withNotes(plain, notes), sample.body) });
  }
}

/** The notes of a reply, with a doubt where those of some recorded answer did not follow from its values. */
export function notesOf(samples: readonly Sample[]): Pick<Reply, 'notes' | 'doubt'> {
  const [first] = samples.flatMap(({ notes }) => notes ?? []);
  if (!first) return {};
  const kinds = Object.assign({}, ...samples.map(({ notes }) => notes?.kinds));
  const isOdd = samples.some(({ hasOddNotes }) => hasOddNotes);
  return { notes: { ...first, kinds }, ...(isOdd && { doubt: 'its superjson notes say more than its values tell' }) };
}
