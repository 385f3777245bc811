import { type Input, modeOf, squash, stemOf, VOCABULARY, wordsOf } from '@rea/environment-engine/internal';
import { literalsOf } from '../routes/templates.ts';
import type { Use } from './cases.ts';

/**
 * The list that a call is named for, and whether a member adds to it or takes from it. The verb is in the address, as
 * in `POST /groups/1/add_user {id}`, or is the member's name, as in `POST /books/1/tags {add, remove}`.
 */
export function tieNamedBy({ writeCase: { change, members }, pointer }: Use): Input | undefined {
  const words = wordsOf(literalsOf(change.operation.endpoint.template).at(-1) ?? '');
  const sendsOnlyIds = members.length === 1 && VOCABULARY.keys.has(squash(pointer).replace(/s$/, ''));
  const mode = modeOf(squash(pointer)) ?? (sendsOnlyIds ? words.map(modeOf).find(Boolean) : undefined);
  const [field] =
    Object.entries(mode ? change.entity.type.references : {}).find(
      ([name, { many }]) => many && stemOf(name) === stemOf(words.at(-1) ?? ''),
    ) ?? [];
  return mode && field !== undefined ? { field, mode } : undefined;
}
