import { type Input, modeOf, squash, stemOf, VOCABULARY, wordsOf } from '@rea/environment-engine/internal';
import { literalsOf } from '../routes/templates.ts';
import type { Use } from './cases.ts';

/** The one id, or list of ids, that a call such as `POST /groups/1/add_user` sends goes into the list that it names. */
export function tieNamedBy({ writeCase: { change, members }, pointer }: Use): Input | undefined {
  const [verb = '', ...noun] = wordsOf(literalsOf(change.operation.endpoint.template).at(-1) ?? '');
  const mode = modeOf(verb);
  if (!mode || members.length > 1 || !VOCABULARY.keys.has(squash(pointer).replace(/s$/, ''))) return undefined;
  const [field] =
    Object.entries(change.entity.type.references).find(
      ([name, { many }]) => many && stemOf(name) === stemOf(noun.join('_')),
    ) ?? [];
  return field === undefined ? undefined : { field, mode };
}
