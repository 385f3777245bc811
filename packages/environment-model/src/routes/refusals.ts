import { hasWord, type Value, VOCABULARY } from '@rea/environment-engine/internal';
import { valueAt } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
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
