import { squash, textOf, VOCABULARY } from '@rea/environment-engine/internal';
import { getMember, isJsonObject, type JsonObject } from '@rea/evidence-core';
import { isKey, type KeySearch, memberAt } from './keys.ts';

/** `/tags/7/runs` may give its runs beside the 7. */
function holdsChildren({ objects }: KeySearch): boolean {
  return objects.every(({ object, sample: { body, request } }) => {
    const [last = '', above] = request.segments.toReversed();
    const others = Object.keys(object).filter((name) => name !== last);
    const list = getMember(object, last);
    return (
      object === body &&
      Array.isArray(list) &&
      list.every(isJsonObject) &&
      others.length === 1 &&
      textOf(object[others[0] ?? '']) === above
    );
  });
}

/** Whether an object has only wrappers and what tells how the call went, as `{code, msg, data}` has. */
export function tellsOutcome(object: JsonObject): boolean {
  return Object.keys(object).every(
    (name) => VOCABULARY.outcomes.has(squash(name)) || VOCABULARY.wrappers.has(squash(name)),
  );
}

/** A write may answer with a row, and beside it little but an id of that row, as `{deletedBookId, book}` does. */
function holdsWrittenRow({ objects, listed, topLevel }: KeySearch): boolean {
  const { object = {}, sample } = objects[0] ?? {};
  const names = Object.keys(object).filter((name) => !/^(__typename|clientMutationId)$/.test(name));
  const row = names.find((name) => isKey(memberAt(object, [name, 'id'])));
  return (
    topLevel &&
    !listed &&
    sample?.request.call.method !== 'GET' &&
    names.length === 2 &&
    row !== undefined &&
    names.some((name) => new RegExp(`${squash(row)}(node)?id$`).test(squash(name)))
  );
}

/** An object that only carries an answer, whatever id it has. */
export function isEnvelope(search: KeySearch): boolean {
  const [first] = search.objects;
  if (!first) return false;
  const { object, parent, sample } = first;
  const members = Object.keys(object);
  const isOutcome = object === sample.body && (tellsOutcome(object) || members.join() === search.envelope);
  // Such a report may have a `slug` or a `name` for what went wrong.
  const isReport =
    !search.listed &&
    members.includes('message') &&
    members.some((name) => /^(success|succeeded|ok)$/.test(name)) &&
    Object.entries(object).every(
      ([name, value]) => !/id$/i.test(name) && (value === null || typeof value !== 'object'),
    );
  const isOfCollection =
    object['@id'] === sample.request.call.path &&
    !Object.values(sample.request.args.path).includes(sample.request.segments.at(-1) ?? '');
  const holdsResult =
    members.length <= 4 && members.includes('result') && !members.includes('_id') && parent === undefined;
  return (
    holdsChildren(search) ||
    holdsWrittenRow(search) ||
    members.includes('jsonrpc') ||
    isOutcome ||
    isReport ||
    isOfCollection ||
    holdsResult
  );
}
