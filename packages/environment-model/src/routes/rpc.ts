import { squash, type Value, VOCABULARY, wordsOf } from '@rea/environment-engine/internal';
import { isJsonObject } from '@rea/evidence-core';

/** Whether a body is the envelope of a procedure call or of its answer. Its `id` then pairs the two, and names no row. */
export function isRpcEnvelope(body: Value): boolean {
  if (!isJsonObject(body)) return false;
  const has = (name: string): boolean => Object.hasOwn(body, name);
  const isBare = Object.keys(body).every((name) => /^(id|method|params|result|error)$/.test(name));
  return has('jsonrpc') || (isBare && has('id') && (has('result') || (has('method') && has('params'))));
}

/** Whether a body has nothing but a procedure's name and the list of its arguments. */
export function isNamedCall(body: Value): boolean {
  if (!isJsonObject(body) || Object.keys(body).length !== 2 || typeof body.name !== 'string') return false;
  return Array.isArray(body.params ?? body.args) && /^[\w.]+$/.test(body.name) && wordsOf(body.name).length > 1;
}

/** Whether a member holds an id of the call, such as a `request_id`, and not one of a row. */
export function namesCall(member: string): boolean {
  return VOCABULARY.outcomes.has(squash(member)) && squash(member).endsWith('id');
}
