import { instantOf, isUuid, partsOfGlobalId, sameValue, type Value, wordsOf } from '@rea/environment-engine/internal';
import { childPointer, getMember, isJsonObject, type JsonObject } from '@rea/evidence-core';

export function isScalar(value: Value): value is string | number {
  return typeof value === 'number' || (typeof value === 'string' && value !== '');
}

export function isInteger(value: Value): boolean {
  return Number.isInteger(value) || (typeof value === 'string' && /^\d{1,15}$/.test(value));
}

export function isBlank(value: Value): boolean {
  return !value || (typeof value === 'object' && Object.keys(value).length === 0);
}

export const isUnset = (value: Value): boolean => value === null || sameValue(value, []);

/** What a member holds when nothing has filled it in, at any depth. */
export function isZero(value: Value): boolean {
  if (isJsonObject(value)) return Object.values(value).every(isZero);
  return isBlank(value) || (typeof value === 'string' && /^(0001-01-01T00:00:00Z|0{8}(-0{4}){3}-0{12})$/.test(value));
}

/** The time that stands for none, in languages whose times cannot be null. */
export function isNever(value: Value): boolean {
  return instantOf(value) !== undefined && !isClock(value);
}

export function isClock(value: Value): boolean {
  return (instantOf(value) ?? 0) !== 0 && !String(value).startsWith('0001');
}

export function isLink(value: Value): boolean {
  return typeof value === 'string' && /^(\w+:\/\/|\/\w)\S*$/.test(value);
}

/** Text that looks generated, so that two of them are never equal by chance. */
export function isRandom(value: Value): boolean {
  if (typeof value !== 'string') return false;
  if (value.endsWith('=') && partsOfGlobalId(value)) return true;
  if (/^[\w-]{16,}\.[a-z]{2,4}$/.test(value)) return isRandom(value.slice(0, value.indexOf('.')));
  // An id may have fixed parts, as `k3x9q7w2m5z8:en:draft` does.
  if (!/^[\w-]{8,}$/.test(value))
    return (
      /^[\w-]+([:|][\w-]+){1,5}$/.test(value) &&
      instantOf(value) === undefined &&
      value.split(/[:|]/).some((part) => part.length >= 12 && isRandom(part))
    );
  // `documentAdditionOrUpdate` has as many humps as a token.
  const words = /^[A-Za-z][a-z]+([A-Z][a-z]+)+$/.test(value) ? wordsOf(value) : [];
  if (words.length > 0 && (value.length > 3.5 * words.length || words.every((word) => /[aeiouy]/.test(word))))
    return false;
  return (
    isUuid(value) || /^[0-9a-f]{16,}$/.test(value) || /\d[A-Za-z]+\d|[A-Za-z]\d+[A-Za-z]|([a-z][A-Z].*){3}/.test(value)
  );
}

/** A value that two unrelated fields are unlikely to share. */
export function isTelling(value: Value): boolean {
  return typeof value === 'string' ? value.length >= 3 : typeof value === 'number' && Math.abs(value) >= 1000;
}

/** A way down into a JSON value. Most are never asked for their pointers, so those are spelled on demand. */
class Trail {
  constructor(
    private readonly above: Trail | string,
    private readonly step?: string | number,
  ) {}

  get pointer(): string {
    const { above, step } = this;
    const holder = typeof above === 'string' ? above : above.pointer;
    return step === undefined ? holder : childPointer(holder, String(step));
  }
}

export class Leaf extends Trail {
  constructor(
    above: Trail | string,
    step: string | number | undefined,
    /** The nearest member name. */
    readonly name: string,
    readonly value: string | number | boolean | null,
    /** How many arrays it lies in. */
    readonly listed: number,
  ) {
    super(above, step);
  }
}

export function leavesOf(root: Value, rootPointer = ''): Leaf[] {
  const leaves: Leaf[] = [];
  function walk(
    value: Value,
    above: Trail | string,
    step: string | number | undefined,
    name: string,
    listed: number,
  ): void {
    if (value === undefined) return;
    if (typeof value !== 'object' || value === null)
      return void leaves.push(new Leaf(above, step, name, value, listed));
    const here = new Trail(above, step);
    if (Array.isArray(value))
      for (let index = 0; index < value.length; index++) walk(value[index], here, index, name, listed + 1);
    else for (const member in value) walk(value[member], here, member, member, listed);
  }
  walk(root, rootPointer, undefined, '', 0);
  return leaves;
}

export function holdsTelling(value: Value): boolean {
  return typeof value === 'object' && value !== null ? Object.values(value).some(holdsTelling) : isTelling(value);
}

/** The members of an answer beside those that were sent. Undefined unless it repeats them all. */
export function beyondSent(answer: Value, sent: Value): JsonObject | undefined {
  if (!isJsonObject(answer) || !isJsonObject(sent) || isBlank(sent)) return undefined;
  const isRepeated = Object.entries(sent).every(([name, value]) => sameValue(value, getMember(answer, name)));
  return isRepeated
    ? Object.fromEntries(Object.entries(answer).filter(([name]) => !Object.hasOwn(sent, name)))
    : undefined;
}

/** How many decimals a number has that is written as a text, as databases give exact amounts. */
export function decimalsOf(value: Value): number | undefined {
  return typeof value === 'string' ? /^-?\d+\.(\d{1,20})$/.exec(value)?.[1]?.length : undefined;
}

export const isFigure = (value: Value): boolean => typeof value === 'number' || decimalsOf(value) !== undefined;

export const placesOf = (value: Value): number => String(value).split('.')[1]?.length ?? 0;

export const isEmbedding = (value: Value): boolean =>
  isJsonObject(value) || (Array.isArray(value) && value.some(isJsonObject));

/** Whether a request's arguments may name several rows: they hold a list, or a member such as `ids`. */
export const listsIds = (args: Value): boolean =>
  leavesOf(args).some(({ name, listed }) => listed > 0 || /ids$/i.test(name));
