import { globalId, partsOfGlobalId } from '../queries/tokens.ts';
import type { Value } from './context.ts';
import { readDate, spellDate } from './date-patterns.ts';

const ISO = /^\d{4}-\d\d-\d\d(?:([T ])\d\d:\d\d(:\d\d)?(?:\.(\d+))?( ?(?:Z|UTC|([+-])(\d\d):?(\d\d)))?)?$/;
const HTTP_DATE = /^\w{3}, \d\d \w{3} \d{4} \d\d:\d\d:\d\d GMT$/;
/** Seconds, milliseconds, microseconds or nanoseconds, from 2014 to 2036. */
const EPOCH = /^(1[4-9]|20)\d{8}(\d{3}){0,3}(\.\d+)?$/;
/** Such a text is far more often an id than a time to the nanosecond. */
const SNOWFLAKE = /^\d{19}(?<!00000)$/;
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

const perMillisecond = (epoch: string): number => 10 ** ((epoch.split('.')[0] ?? '').length - 13);

/** The Unix milliseconds of a value that spells a time. One without a zone is read as UTC. */
export function instantOf(value: Value): number | undefined {
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  const text = String(value);
  if (text.length < 10 || text.length > 64) return undefined;
  if (typeof value === 'string' && SNOWFLAKE.test(text)) return undefined;
  if (EPOCH.test(text)) return Number(text) / perMillisecond(text);
  const iso = ISO.exec(text);
  if (!iso && !HTTP_DATE.test(text)) return readDate(text);
  const zoned = iso?.[1]
    ? text.replace(' ', 'T').replace(/ ?UTC| /, '') + (iso[4] && !/UTC/.test(iso[4]) ? '' : 'Z')
    : text;
  const instant = Date.parse(zoned);
  return Number.isNaN(instant) ? undefined : instant;
}

/** Spells an instant as `like` spells its own. */
export function spellInstant(instant: number, like: string | number): string | number {
  const model = String(like);
  if (EPOCH.test(model)) {
    const scaled = instant * perMillisecond(model);
    const epoch = model.includes('.') ? scaled : Math.floor(scaled);
    return typeof like === 'number' ? epoch : String(epoch);
  }
  const iso = ISO.exec(model);
  if (!iso) return spellDate(instant, model) ?? new Date(instant).toUTCString();
  const [, joint, seconds, fraction, zone = '', sign, hours, minutes] = iso;
  const shift = sign ? Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * 60_000 : 0;
  const text = new Date(instant + shift).toISOString();
  if (!joint) return text.slice(0, 10);
  const digits = fraction ? `.${text.slice(20, 23).padEnd(fraction.length, '0').slice(0, fraction.length)}` : '';
  return `${text.slice(0, 10)}${joint}${text.slice(11, seconds ? 19 : 16)}${digits}${zone}`;
}

/** A time spelled as another is. Where both are finer than a millisecond, it keeps its own digits. */
export function respellInstant(given: Value, instant: number, like: string | number): string | number {
  const [own, theirs] = [given, like].map((time) => ISO.exec(String(time))?.[3] ?? '');
  const spelled = spellInstant(instant, like);
  return own && theirs && own.length > 3 && theirs.length > 3 ? String(spelled).replace(/\.\d+/, `.${own}`) : spelled;
}

export function isUuid(text: string): boolean {
  return UUID.test(text);
}

function alphabetOf(text: string): string {
  if (/^\d+$/.test(text)) return '123456789';
  if (/^[0-9a-f-]+$/.test(text)) return '0123456789abcdef';
  const lower = 'abcdefghijklmnopqrstuvwxyz';
  return `0123456789${/[a-z]/.test(text) ? lower : ''}${/[A-Z]/.test(text) ? lower.toUpperCase() : ''}`;
}

/** The word before the random part of an id, as in `cus_9f2c81d4`. */
export function prefixOfId(id: string): string {
  return /^[A-Za-z]{1,12}[_:/-](?=.{6})/.exec(isUuid(id) ? '' : id)?.[0] ?? '';
}

/** A random text with the prefix, length, alphabet and separators of `like`. */
export function freshLike(like: string, random: () => number): string {
  const [type, own] = partsOfGlobalId(like) ?? [];
  if (type && own) return globalId(type, freshLike(own, random));
  const parts = like.split(/([:|])/);
  if (parts.length > 3) return parts.map((part) => (part.length >= 12 ? freshLike(part, random) : part)).join('');
  const prefix = prefixOfId(like);
  const rest = like.slice(prefix.length);
  const alphabet = alphabetOf(rest);
  const fresh = rest.replace(/[A-Za-z\d]/g, () => alphabet.charAt(Math.floor(random() * alphabet.length)));
  // A UUID keeps its version and variant.
  return (
    prefix + (isUuid(rest) ? fresh.slice(0, 14) + rest[14] + fresh.slice(15, 19) + rest[19] + fresh.slice(20) : fresh)
  );
}

const RANDOM_TAIL = 6;

/** A text of the form of `last` that sorts just after it. Its tail is random, so a deleted row's id does not return. */
export function freshAfter(last: string, random: () => number): string | undefined {
  const alphabet = [...alphabetOf(last.slice(prefixOfId(last).length))].sort();
  const head = [...last.slice(0, -RANDOM_TAIL)];
  const next = (letter: string): string | undefined => alphabet.find((other) => other > letter);
  const at = head.findLastIndex((letter) => alphabet.includes(letter) && next(letter) !== undefined);
  if (at < 0) return undefined;
  const raised = head.map((letter, index) =>
    index === at ? next(letter) : index > at && alphabet.includes(letter) ? alphabet[0] : letter,
  );
  const tail = Array.from({ length: RANDOM_TAIL }, () => alphabet[Math.floor(random() * alphabet.length)]);
  return [...raised, ...tail].join('');
}

/** Mulberry32: small, and the same on every platform. */
export function seededRandom(seed: number): () => number {
  let state = Math.imul(seed ^ Math.floor(seed / 2 ** 32), 0x9e3779b1);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** A number as it is, or as `TASK-007` or a global id spells its own. */
export function numberedLike(like: string | undefined, number: number): string | number {
  const [type] = partsOfGlobalId(like) ?? [];
  if (type) return globalId(type, number);
  return (
    like?.replace(/\d+$/, (digits) => String(number).padStart(digits.startsWith('0') ? digits.length : 0, '0')) ??
    number
  );
}
