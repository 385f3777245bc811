import { hasWord, sameValue, textOf, type Value, VOCABULARY } from '@rea/environment-engine/internal';
import { isJsonObject, valueAt } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { memberAt } from '../types/keys.ts';
import { groupBy, unique } from '../values/collections.ts';
import { isBlank, leavesOf } from '../values/values.ts';
import { isRpcEnvelope } from './rpc.ts';
import type { Verb } from './verbs.ts';

const resultOf = ({ body }: Sample): Value => (isRpcEnvelope(body) ? valueAt(body, '/result') : body);

/** A delete that is sent a second time may answer that it deleted 0. */
export function deletesNone(sample: Sample, calls: readonly Sample[]): boolean {
  const { method, path } = sample.request.call;
  const countOf = ({ body }: Sample): Value =>
    leavesOf(body).find(({ name }) => hasWord(name, VOCABULARY.counts))?.value;
  const isEarlier = (other: Sample): boolean =>
    other.time < sample.time && other.request.call.path === path && countOf(other) === 1;
  return method === 'DELETE' && !isBlank(sample.request.args.path) && countOf(sample) === 0 && calls.some(isEarlier);
}

/** A write that answers with `true` or an id when it succeeds may answer with `false` when it does not. */
export function isDeclined(sample: Sample, calls: readonly Sample[], verb: Verb | undefined): boolean {
  const writes =
    verb === undefined
      ? sample.request.call.method !== 'GET' && sample.request.call.method !== 'POST'
      : verb !== 'read';
  const isToggle = (): boolean => /toggle/i.test(sample.request.call.path + sample.request.call.body);
  return writes && resultOf(sample) === false && calls.some((call) => call.ok && resultOf(call)) && !isToggle();
}

/** What a path ends in, also as `books(4)` spells it. */
const namedKey = ({ request }: Sample): string | undefined =>
  request.segments.at(-1)?.replace(/^\w*\('?(.*?)'?\)$/, '$1');

const listOf = ({ body }: Sample): Value =>
  isJsonObject(body) && Object.keys(body).length === 1 ? Object.values(body)[0] : body;

function listsOwnRow(call: Sample): boolean {
  const list = listOf(call);
  return Array.isArray(list) && list.length <= 1 && textOf(memberAt(list[0], ['id'])) === namedKey(call);
}

/** The reads that found no row, where a row's address answers with a list of that one row, or else with an empty one. */
export function readsFindingNone(calls: readonly Sample[]): Sample[] {
  const answers = groupBy(
    calls.filter(({ ok, request }) => ok && request.call.method === 'GET'),
    (call) => sameValue(listOf(call), []),
  );
  const [empty = [], found = []] = [answers.get(true), answers.get(false)];
  return found.every(listsOwnRow) && unique(found.map(namedKey)).length > 1 ? empty : [];
}
