import {
  hasTerm,
  hasWord,
  isIncidental,
  squash,
  stemOf,
  type Term,
  textOf,
  tokensOf,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import type { Sample } from '../intake/sample.ts';
import { listsMembers } from '../routes/reading.ts';
import { unique } from '../values/collections.ts';
import type { Occurrence } from './entity.ts';
import type { TermCondition } from './sightings.ts';

/** The term, or the value of a term, that all of `having` sent and none of `lacking` did. A value that names `member` comes first. With `anyTermFrom` calls on each side, a term's name need not suggest it. */
export function conditionFor(
  having: readonly { sample: Sample }[],
  lacking: readonly { sample: Sample }[],
  { member = '', anyTermFrom = Infinity } = {},
): TermCondition | undefined {
  const [withIt = [], withoutIt = []] = [having, lacking].map((all) => unique(all.map(({ sample }) => sample)));
  const request = withIt[0]?.request;
  const terms = (
    request?.call.method === 'GET' || request?.call.method === 'POST' ? request.terms : (request?.queryTerms ?? [])
  ).filter((term) => !isIncidental(term));
  const asksForMember = ({ name, values }: Term): boolean =>
    member.length > 2 && squash(name).endsWith(squash(member)) && /^(true|1)$/i.test(textOf(values[0]));
  const shapes = (term: Term): boolean =>
    [VOCABULARY.expand, VOCABULARY.select, VOCABULARY.counts].some((words) => hasWord(term.name, words)) ||
    term.name === 'meta' ||
    asksForMember(term) ||
    withIt.some((sample) => listsMembers(term, sample.body));
  const pages = ({ at, name }: Term): boolean =>
    at.startsWith('/query') && withIt.length > 2 && (hasWord(name, VOCABULARY.limit) || hasWord(name, VOCABULARY.page));
  const conditionsOn = (term: Term): TermCondition[] => [
    ...tokensOf(term)
      .sort((a, b) => Number(stemOf(b) === stemOf(member)) - Number(stemOf(a) === stemOf(member)))
      .flatMap((token) => (/^\d*$/.test(token) ? [] : [{ term: term.name, token }])),
    { term: term.name },
  ];
  // A filter that happens to leave only the rows with some member does not decide whether it is shown.
  // A member may be both selected and expanded.
  const expands = (term: Term): number =>
    Number(
      asksForMember(term) ||
        (member !== '' && hasWord(term.name, VOCABULARY.expand) && tokensOf(term).includes(member)),
    );
  const likely = terms
    .toSorted((a, b) => expands(b) - expands(a))
    .flatMap((term) => (shapes(term) ? conditionsOn(term) : pages(term) ? [{ term: term.name }] : []));
  const others = Math.min(withIt.length, withoutIt.length) >= anyTermFrom ? terms.flatMap(conditionsOn) : [];
  return [...likely, ...others].find(({ term, token }) => {
    const sent = ({ request }: Sample): boolean => hasTerm(request, term, token);
    return withIt.every(sent) && !withoutIt.some(sent);
  });
}

/**
 * The term, of any name, that the calls of `having` sent and those of `lacking` did not, where that decides whether
 * rows show a member. The same rows must be seen both ways, or a filter could pass for such a term.
 */
export function decidingTerm(having: readonly Occurrence[], lacking: readonly Occurrence[]): TermCondition | undefined {
  if (having.length === 0 || lacking.length === 0) return undefined;
  const sizes = new Map(lacking.map(({ key, object }) => [key, Object.keys(object).length]));
  const seenBothWays = having.filter(({ key }) => sizes.has(key));
  if (seenBothWays.length === 0) return undefined;
  const isTelling =
    unique(seenBothWays.map(({ key }) => key)).length > 1 ||
    seenBothWays.some(({ key, object }) => Math.abs((sizes.get(key) ?? 0) - Object.keys(object).length) > 2);
  return conditionFor(having, lacking, { anyTermFrom: isTelling ? 1 : 2 });
}
