import {
  type Expression,
  itemRequests,
  type Request,
  squash,
  stemOf,
  VOCABULARY,
  wordsOf,
} from '@rea/environment-engine/internal';
import { childPointer, pointerSteps } from '@rea/evidence-core';
import { namesEntity } from '../references/bare.ts';
import type { Endpoint } from '../routes/endpoints.ts';
import { isRpcEnvelope } from '../routes/rpc.ts';
import type { Entity } from '../types/entity.ts';
import { isRandom, isScalar, leavesOf } from '../values/values.ts';
import { listAbove, namedText } from './targets.ts';

const MOST_ARGUMENTS = 8;

/** An argument that may name one of the two rows which a call ties. */
export interface End {
  value: Extract<Expression, { kind: 'arg' }>;
  /** The list in the request that holds several of them. */
  each?: string | undefined;
  /** What it is called: by its member, or by the segment before it. */
  name: string;
  /** It is called only `id` or `name`, and the address must tell of what. */
  isVague: boolean;
  text: string;
}

/** The arguments of a request that is too small to do much but name rows. */
export function endsIn({ template }: Endpoint, request: Request): End[] {
  const inPath = template.flatMap((segment, index): End[] => {
    const above = template[index - 1];
    if (!('parameter' in segment)) return [];
    const value = { kind: 'arg', at: childPointer('/path', segment.parameter) } as const;
    const name = above && 'literal' in above ? above.literal : '';
    return [{ value, name, isVague: false, text: namedText({ value }, request) ?? '' }];
  });
  const { query, body } = request.args;
  const sent = leavesOf({ query, body }).flatMap(({ pointer, name, value, listed }): End[] => {
    if (isRpcEnvelope(body) && VOCABULARY.protocol.has(pointer.replace('/body/', ''))) return [];
    const each = listed > 0 ? listAbove(request, pointer) : undefined;
    const rest = each === undefined ? '' : pointer.slice(each.length);
    if (each !== undefined && !/^\/0(\/|$)/.test(rest)) return [];
    const at = each === undefined ? pointer : each + rest.slice(2);
    const word = squash(name).replace(/s$/, '');
    const isVague = word === '' || VOCABULARY.keys.has(word) || VOCABULARY.naturalKeys.has(word);
    const above = pointerSteps(at).at(-2) ?? '';
    const text = isScalar(value) ? String(value) : '';
    return [{ value: { kind: 'arg', at }, each, name: isVague ? above : name, isVague, text }];
  });
  return sent.length > MOST_ARGUMENTS ? [] : [...inPath, ...sent].filter(({ text }) => text !== '');
}

/** Whether an argument is called after a type, or after one of these words. Small numbers are often equal by chance. */
export function mayName(end: End, { words }: Endpoint, entity: Entity | undefined, ...nouns: string[]): boolean {
  const isOf = (name: string): boolean =>
    (!!entity && namesEntity(name, entity) > 0) ||
    nouns.some((noun) => [name, wordsOf(name).at(-1) ?? ''].some((one) => stemOf(one) === stemOf(noun)));
  return isRandom(end.text) || isOf(end.name) || (end.isVague && words.some(isOf));
}

/** The texts that a request has for an end. */
export function textsAt(end: End, request: Request): string[] {
  return itemRequests(request, end.each).flatMap((one) => namedText(end, one) ?? []);
}
