import { argument, type Failure, hasWord, partsOf, VOCABULARY, wordsOf } from '@rea/environment-engine/internal';
import { getMember, isJsonObject, type JsonValue, pointerSteps } from '@rea/evidence-core';
import type { Operation } from '../operations/operation.ts';
import { type Entity, valuesOf } from '../types/entity.ts';
import { enumerations } from '../types/enumerations.ts';
import { isBlank } from '../values/values.ts';

/** How a refusal may spell a member: as it is, as words, and as words that begin a sentence. */
function spellings(name: string): string[] {
  const words = wordsOf(name).join(' ');
  return [name, words, words.charAt(0).toUpperCase() + words.slice(1)];
}

/** A refusal that speaks of another member, in its texts and in the names of its own members. */
function aboutOther({ at = '', reply }: Failure, otherAt: string): Failure['reply'] {
  const [from = [], to = []] = [at, otherAt].map((pointer) => spellings(pointerSteps(pointer).at(-1) ?? ''));
  const respell = (text: string): string =>
    text.replace(new RegExp(`\\b(${from.join('|')})\\b`, 'g'), (word) => to[from.indexOf(word)] ?? word);
  const inValue = (value: JsonValue): JsonValue => {
    if (typeof value === 'string') return respell(value);
    if (Array.isArray(value)) return value.map(inValue);
    return isJsonObject(value) ? renamed(value, inValue) : value;
  };
  const renamed = <Held>(members: Record<string, Held>, change: (held: Held) => Held): Record<string, Held> =>
    Object.fromEntries(
      Object.entries(members).map(([name, held]) => [name === from[0] ? (to[0] ?? name) : name, change(held)]),
    );
  const own = structuredClone(reply);
  for (const part of own.body ? partsOf(own.body) : []) {
    if (part.kind === 'const') part.value = inValue(part.value);
    if (part.kind === 'object') part.members = renamed(part.members, (member) => member);
  }
  return { ...own, doubt: `no recorded call left out ${to[0]}, which is taken to be required as ${from[0]} is` };
}

/** Whether every row has a value of its own in a field, which the application is not known to give it. */
function isNeverDefaulted(entity: Entity, field: string): boolean {
  const { defaults, references, key } = entity.type;
  const rule = getMember(defaults, field);
  const isChoice = !getMember(references, field) && enumerations(entity).some(([name]) => name === field);
  const values = valuesOf(entity, field);
  return (
    field !== key &&
    !isChoice &&
    !hasWord(field, VOCABULARY.prose) &&
    (!rule || (rule.kind === 'unsure' && rule.of.kind === 'const' && isBlank(rule.of.value))) &&
    values.length > 2 &&
    !values.some(isBlank)
  );
}

/**
 * A create that was refused for one missing member is guessed to be refused alike for each other one that every create
 * sent and every row holds. Were such a member optional, the twin would not know what a new row gets in its place.
 */
export function presumeRequired({ route, entity, changes, endpoint }: Operation): void {
  const { write, failures, effect } = route;
  const lender = failures.find(({ when, at = '' }) => when === 'missing' && /\/\w+$/.test(at));
  if (!lender || !write || !entity || effect !== 'create') return;
  for (const [pointer, input] of Object.entries(write.inputs)) {
    const at = write.root + pointer;
    // A refused call that left it out too would have been told so.
    const isAlwaysSent = [...changes, ...endpoint.failures].every(({ request }) => !isBlank(argument(request, at)));
    const isKnown = failures.some((failure) => failure.when === 'missing' && failure.at === at);
    if (input && isAlwaysSent && !isKnown && isNeverDefaulted(entity, input.field))
      failures.push({ when: 'missing', at, reply: aboutOther(lender, at) });
  }
}
