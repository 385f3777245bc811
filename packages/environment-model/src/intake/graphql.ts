import {
  answerTo,
  graphqlParts,
  graphqlRequests,
  RESULT,
  TYPE_NAME,
  type Value,
} from '@rea/environment-engine/internal';
import { isJsonObject, type JsonObject, valueAt } from '@rea/evidence-core';
import { isBlank } from '../values/values.ts';
import type { Sample } from './sample.ts';

/** A mutation may report its failure as data: by the type of its result, or in a list of errors. */
function isErrorResult(result: Value): boolean {
  if (!isJsonObject(result)) return false;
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
  return requests.flatMap((one, index) =>
    (graphqlParts(call, one) ?? []).flatMap((part): Sample[] => {
      const { request } = part;
      if (isLost) return request.call.method === 'GET' ? [] : [{ ...sample, request }];
      const body = answerTo(part, one.isBatched ? valueAt(whole, `/${index}`) : whole);
      if (!body) return [];
      const ok = sample.status < 400 && succeeded(body, request.call.method !== 'GET');
      return [{ ...sample, request, body, headers: new Map(), ok }];
    }),
  );
}
