import { highestId, type Scope } from '@rea/environment-engine/plans/learning';
import type { Proposer, Question } from './question.ts';
import { randomShapeOf } from './unique.ts';

/** Ids count within each collection when two collections hold the same id, or when only that explains the new one. */
function scopeOf({ sample, held }: Question, number: number): Scope {
  const repeats = new Set(held.map(({ id }) => id)).size < held.length;
  const countsInCollection = highestId(sample, 'collection') + 1 === number && highestId(sample, 'type') + 1 !== number;
  return repeats || countsInCollection ? 'collection' : 'type';
}

/** A new id of the recorded one's shape. A sequence starts there, since reads may have missed the ids below it. */
export const identity: Proposer = (question) => {
  const { field, value, held } = question;
  const [, prefix = '', digits] = /^(\D*)(\d{1,16})$/.exec(String(value)) ?? [];
  const isCounted =
    /(?:^|\W|_)$/.test(prefix) || (held.length > 0 && held.every(({ id }) => String(id).startsWith(prefix)));
  if (digits === undefined || !isCounted || !Number.isSafeInteger(Number(digits))) {
    return [{ field, kind: 'identity', shape: randomShapeOf(String(value)) }];
  }
  const scope = scopeOf(question, Number(digits));
  const text = typeof value === 'string' && { text: { prefix, width: digits.startsWith('0') ? digits.length : 0 } };
  return [
    {
      field,
      kind: 'identity',
      shape: { generator: 'sequence', scope, start: scope === 'type' ? Number(digits) : 1, ...text },
    },
  ];
};
