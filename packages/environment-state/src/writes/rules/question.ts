import { bareName, type FieldRule, type Row } from '@rea/environment-engine/plans/learning';
import { childPointer, type JsonObject, type JsonValue } from '@rea/evidence-core';
import type { Sample } from '../sample.ts';

/** One field that a call left with a value, and what is known around it. */
export interface Question {
  field: string;
  value: JsonValue;
  sample: Sample;
  /** The entities of the type before the call. */
  held: readonly Row[];
  /** The rules found for this call so far. */
  rules: readonly FieldRule[];
  /** The calls that the plan has accepted. */
  earlier: readonly Sample[];
}

/** Rules that might explain a field, likeliest first. One stands only if the engine reproduces the value with it. */
export type Proposer = (question: Question) => FieldRule[];

const namesByBareName = new WeakMap<JsonObject, Map<string, string>>();

/** The name in an object that is spelled as the given one is, but for case and punctuation. */
export function sameName(object: JsonObject, name: string): string | undefined {
  if (Object.hasOwn(object, name)) return name;
  let names = namesByBareName.get(object);
  if (!names) {
    names = new Map(
      Object.keys(object)
        .toReversed()
        .map((each) => [bareName(each), each]),
    );
    names.delete('');
    namesByBareName.set(object, names);
  }
  return names.get(bareName(name));
}

/** The sent member that stands for a field. A member named exactly like another field stands for that one. */
export function memberFor(field: string, { sent, after }: Sample): string | undefined {
  const member = sameName(sent, field);
  return member === field || (member !== undefined && !Object.hasOwn(after, member)) ? member : undefined;
}

export function leavesOf(value: JsonValue, pointer = ''): { pointer: string; value: JsonValue }[] {
  if (typeof value !== 'object' || value === null) return [{ pointer, value }];
  return Object.entries(value).flatMap(([name, member]) => leavesOf(member, childPointer(pointer, name)));
}
