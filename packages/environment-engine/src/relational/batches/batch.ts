import { getMember, isJsonObject, type JsonObject, type JsonValue } from '@rea/evidence-core';
import type { Answer, Call } from '../../contract/schema.ts';
import type { Request } from '../request/request.ts';
import { textOf } from '../request/terms.ts';

export type PartAnswer = Pick<Answer, 'status' | 'body'>;

/** A call that carries several others. Each part is spelled as the call that a client would send by itself. */
export interface Batch {
  parts: Call[];
  /** The answer to each part. Undefined when the whole answer is not one to each. */
  split(whole: PartAnswer): PartAnswer[] | undefined;
  /** `like` is a recorded part, for a batch whose parts have more than a status and a body. */
  join(answers: readonly PartAnswer[], like: JsonObject): PartAnswer;
}

const MOST_PARTS = 1000;

function withBody(call: Call, body: JsonValue | undefined): Call {
  return { ...call, body: JSON.stringify(body) ?? null };
}

const bodiesOf = (answers: readonly PartAnswer[]): JsonValue[] => answers.map(({ body = null }) => body);

/** tRPC lists the procedures in the path, and numbers their inputs. */
function procedureBatch({ call, args }: Request): Batch | undefined {
  if (args.query.batch !== '1') return undefined;
  const base = call.path.slice(0, call.path.lastIndexOf('/') + 1);
  const inputs = call.method === 'GET' ? (args.query.input ?? {}) : (args.body ?? {});
  if (!isJsonObject(inputs) || !Object.keys(inputs).every((name) => /^\d+$/.test(name))) return undefined;
  const parts = call.path
    .slice(base.length)
    .split(/,|%2C/i)
    .map((procedure, index) => {
      const [part, input] = [{ ...call, path: base + procedure, query: '' }, getMember(inputs, `${index}`)];
      if (call.method !== 'GET') return withBody(part, input);
      return input === undefined ? part : { ...part, query: `input=${encodeURIComponent(JSON.stringify(input))}` };
    });
  const statusOf = (body: JsonValue): number =>
    isJsonObject(body) && body.error ? Number(/"httpStatus":(\d{3})/.exec(JSON.stringify(body))?.[1] ?? 400) : 200;
  return {
    parts,
    split: ({ body }) =>
      Array.isArray(body) && body.length === parts.length
        ? body.map((one) => ({ status: statusOf(one), body: one }))
        : undefined,
    join: (answers) => ({
      status: answers.every(({ status }) => status === answers[0]?.status) ? (answers[0]?.status ?? 200) : 207,
      body: bodiesOf(answers),
    }),
  };
}

/** JSON-RPC sends an array of calls, and may answer them in any order. */
function rpcBatch({ call, args: { body: sent } }: Request): Batch | undefined {
  if (!Array.isArray(sent) || sent.length === 0) return undefined;
  const calls = sent.filter(isJsonObject).filter(({ jsonrpc, id }) => jsonrpc !== undefined && id !== undefined);
  if (calls.length < sent.length) return undefined;
  return {
    parts: calls.map((one) => withBody(call, one)),
    split({ status, body }) {
      const byId = new Map((Array.isArray(body) ? body : []).filter(isJsonObject).map((one) => [one.id, one]));
      return calls.every(({ id }) => byId.has(id))
        ? calls.map(({ id }) => ({ status, body: byId.get(id) }))
        : undefined;
    },
    join: (answers) => ({ status: 200, body: bodiesOf(answers) }),
  };
}

/** `{requests: [{method, path, body}]}` is answered with `{responses: [{status, body}]}`. */
function httpBatch({ call, args: { body: sent } }: Request): Batch | undefined {
  const requests = isJsonObject(sent) && Array.isArray(sent.requests) ? sent.requests.filter(isJsonObject) : [];
  if (requests.length === 0 || !/\/\$?batch(\/v\d)?\/?$/.test(call.path)) return undefined;
  const base = call.path.slice(0, call.path.search(/\/\$?batch(\/v\d)?\/?$/));
  const parts = requests.map(({ method = 'GET', path, url, body }) => {
    const [target = '', query = ''] = textOf(path ?? url).split('?');
    const whole = target.startsWith(`${base}/`) ? target : `${base}/${target.replace(/^\//, '')}`;
    return withBody({ ...call, method: textOf(method).toUpperCase(), path: whole, query }, body);
  });
  return {
    parts,
    split({ body }) {
      const responses = isJsonObject(body) && Array.isArray(body.responses) ? body.responses.filter(isJsonObject) : [];
      const inOrder = responses.every(({ id }, index) => id === requests[index]?.id);
      return responses.length === parts.length && inOrder
        ? responses.map((one) => ({ status: Number(one.status), body: one.body }))
        : undefined;
    },
    join: (answers, like) => ({
      status: 200,
      body: {
        responses: answers.map(({ status, body = null }, index) => ({
          ...like,
          ...(like.id !== undefined && { id: requests[index]?.id ?? null }),
          ...(like.path !== undefined && { path: parts[index]?.path ?? null }),
          status,
          body,
        })),
      },
    }),
  };
}

export function batchOf(request: Request): Batch | undefined {
  const batch = procedureBatch(request) ?? rpcBatch(request) ?? httpBatch(request);
  return batch && batch.parts.length <= MOST_PARTS ? batch : undefined;
}
