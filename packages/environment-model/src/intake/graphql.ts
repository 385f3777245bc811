import {
  answerTo,
  graphqlParts,
  graphqlRequests,
  RESULT,
  sameValue,
  TYPE_NAME,
  unabridged,
  type Value,
} from '@rea/environment-engine/internal';
import { isJsonObject, type JsonObject, valueAt } from '@rea/evidence-core';
import { isBlank } from '../values/values.ts';
import { isFlaggedFailure } from './outcomes.ts';
import type { Sample } from './sample.ts';

/** A mutation may report its failure as data: by the type of its result, by a flag, or in a list of errors. */
function isErrorResult(result: Value): boolean {
  if (!isJsonObject(result)) return false;
  if (isFlaggedFailure(result)) return true;
  const lists = Object.entries(result).filter(([name, value]) => /errors$/i.test(name) && Array.isArray(value));
  return /Error(Result)?$/.test(String(result[TYPE_NAME])) || lists.some(([, errors]) => !isBlank(errors));
}

function succeeded(answer: JsonObject, isMutation: boolean): boolean {
  return answer.errors === undefined && !(isMutation && isErrorResult(valueAt(answer, `/data/${RESULT}`)));
}

/** A call for each root field of a GraphQL call, and none for a request that cannot be read. Any other call stays. */
export function byRootField(sample: Sample): Sample[] {
  const {
    request: { call },
    body: whole,
    isLost,
  } = sample;
  const requests = graphqlRequests(call);
  if (!requests) return [sample];
  return requests.flatMap((one, index) => {
    const answer = (one.isBatched ? valueAt(whole, `/${index}`) : whole) ?? null;
    const inFull = unabridged(answer);
    const isAbridged = !sameValue(inFull, answer);
    return (graphqlParts(call, one) ?? []).flatMap((part): Sample[] => {
      const { request } = part;
      const isMutation = request.call.method !== 'GET';
      if (isLost) return isMutation ? [{ ...sample, request }] : [];
      const body = answerTo(part, inFull);
      const ok = !!body && sample.status < 400 && succeeded(body, isMutation);
      return body ? [{ ...sample, request, body, headers: new Map(), ok, isAbridged }] : [];
    });
  });
}
