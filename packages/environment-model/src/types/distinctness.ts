import { isUuid, sameValue, squash, stemOf, textOf, VOCABULARY } from '@rea/environment-engine/internal';
import { collectionOf } from '../routes/endpoints.ts';
import { share, spread, unique } from '../values/collections.ts';
import { isInteger, isRandom } from '../values/values.ts';
import { isListed, isReadList, type Occurrence } from './entity.ts';
import { agreement, overlap, type Profile } from './likeness.ts';

const MOST_COMPARED = 300;

/** What all the rows of a list say that they are, where that is what their collection is called. */
function kindOfAll({ place: { occurrences, endpoint } }: Profile): string | undefined {
  const noun = stemOf(endpoint.nouns.at(-1) ?? '');
  const saysSo = ({ object }: Occurrence): boolean =>
    Object.entries(object).some(
      ([name, value]) => VOCABULARY.kinds.has(squash(name)) && stemOf(textOf(value)) === noun,
    );
  return spread(occurrences, 20).every(saysSo) ? noun : undefined;
}

/** Whether the items of an inner list say that they are of several kinds, as the folders and files of a tree do. */
function listsKinds({ place }: Profile): boolean {
  if (!place.parent || !isListed(place)) return false;
  const kinds = spread(place.occurrences, MOST_COMPARED).flatMap(({ object }) =>
    Object.entries(object).flatMap(([name, value]) => (VOCABULARY.kinds.has(squash(name)) ? [textOf(value)] : [])),
  );
  return unique(kinds).length > 1;
}

const isOwnList = ({ place, rows }: Profile): boolean => isReadList(place) && rows.size > 1;

/** Whether each group has a list of its own, with other rows and with members that the other never shows. */
function areUnlikeCollections(first: readonly Profile[], second: readonly Profile[]): boolean {
  const exceeds = (one: Profile, group: readonly Profile[]): boolean =>
    [...one.members].some((name) => !group.some(({ members }) => members.has(name)));
  // The first rows of a parent and of its children often have the same numbers, and values that one took from the other.
  const holdsKeyOf = (child: Profile, parent: Profile): boolean => {
    const noun = stemOf(parent.place.endpoint.nouns.at(-1) ?? '');
    const isHistory = /(^|_)(version|revision)s?$/.test(child.place.endpoint.nouns.at(-1) ?? '');
    return [`${noun}id`, noun, ...(isHistory ? ['parent', 'parentid'] : [])].some(
      (member) =>
        child.members.has(member) && !parent.members.has(member) && squash(child.place.keySteps.join()) !== member,
    );
  };
  // A bulk action or a list of recent rows may show those of any collection.
  const witnesses = (group: readonly Profile[], list: Profile): Profile[] =>
    group.filter((one) => one === list || (one.place.reads && !isOwnList(one) && !listsKinds(one)));
  function areUnlike(a: Profile, b: Profile): boolean {
    if (collectionOf(a.place.endpoint) === collectionOf(b.place.endpoint)) return false;
    const [kind, otherKind] = [a, b].map(kindOfAll);
    if (kind !== undefined && otherKind !== undefined && kind !== otherKind) return true;
    if (agreement(a, b) <= -2 && overlap(a, b) < 0.75) return true;
    if (!exceeds(a, second) || !exceeds(b, first)) return false;
    const keys = new Set(witnesses(first, a).flatMap(({ rows }) => [...rows.keys()]));
    const sharesRow = witnesses(second, b).some(({ rows }) => [...rows.keys()].some((key) => keys.has(key)));
    return !sharesRow || ([...a.rows.keys()].every(isInteger) && (holdsKeyOf(a, b) || holdsKeyOf(b, a)));
  }
  const [own = [], theirs = []] = [first, second].map((group) =>
    group
      .filter(isOwnList)
      .sort((a, b) => b.rows.size - a.rows.size)
      .slice(0, 2),
  );
  return own.some((a) => theirs.some((b) => areUnlike(a, b)));
}

/** Whether one group's rows go by `trial_id`, say, and hold the `study_id` by which the other's go. */
function refersTo(first: readonly Profile[], second: readonly Profile[]): boolean {
  const namedKeys = (group: readonly Profile[]): string[] =>
    group.flatMap(({ place }) =>
      place.reads && /.[_-]id$|[a-z]Id$/.test(place.keySteps.join()) ? [squash(place.keySteps.join())] : [],
    );
  const [own, theirs] = [namedKeys(first), namedKeys(second)];
  const holds = (group: readonly Profile[], name: string): boolean => group.some(({ members }) => members.has(name));
  return own.some((key) => !holds(second, key)) && theirs.some((key) => !own.includes(key) && holds(first, key));
}

/** Whether both groups have random keys, each of a form of its own. */
function haveUnlikeKeys(first: readonly Profile[], second: readonly Profile[]): boolean {
  const [own = [], theirs = []] = [first, second].map((group) =>
    unique(
      group.flatMap(({ rows: [[key = ''] = []] }) => (key === '' ? [] : [isRandom(key) ? isUuid(key) : undefined])),
    ),
  );
  return own.length === 1 && theirs.length === 1 && ![...own, ...theirs].includes(undefined) && own[0] !== theirs[0];
}

/** Whether one group holds one kind of a mixed list, whose ids are no numbers where those of the other's rows are. */
function isNumberedApart(first: readonly Profile[], second: readonly Profile[]): boolean {
  const keysOf = (group: readonly Profile[]): string[] => group.flatMap(({ rows }) => [...rows.keys()]);
  const [{ keySteps } = { keySteps: [] }] = first.map(({ place }) => place);
  return (
    first.every(({ place }) => place.kind) &&
    second.every(({ place }) => sameValue(place.keySteps, keySteps)) &&
    !keysOf(first).some(isInteger) &&
    share(keysOf(second), isInteger) > 0.5
  );
}

/** Whether the rows of each group say that they are of another kind, and their addresses say so too. */
function haveOtherKinds(first: readonly Profile[], second: readonly Profile[]): boolean {
  const [own = [], theirs = []] = [first, second].map((group) =>
    group.flatMap((one) => (one.place.parent ? [] : (kindOfAll(one) ?? []))),
  );
  return own.length > 0 && theirs.length > 0 && !own.some((kind) => theirs.includes(kind));
}

/** A row does not list itself, although the first of its children may have its number. */
function wouldListThemselves(inner: readonly Profile[], outer: readonly Profile[]): boolean {
  const isOwn = (name: string): boolean => !outer.some(({ members }) => members.has(name));
  return inner.some(
    ({ place, members, isCounted }) =>
      place.parent &&
      isListed(place) &&
      (isCounted || isInteger(place.occurrences[0]?.key)) &&
      outer.some((one) => one.place === place.parent) &&
      [...members].filter(isOwn).length > 1 &&
      share(spread(place.occurrences, MOST_COMPARED), ({ key, parent }) => key === parent?.key) > 0.3,
  );
}

/** Whether reads show two groups of places to hold different things under the same keys. */
export function areDistinct(first: readonly Profile[], second: readonly Profile[]): boolean {
  const widest = (group: readonly Profile[]): Profile[] =>
    group
      .filter(({ place }) => place.reads)
      .sort((a, b) => b.rows.size - a.rows.size)
      .slice(0, 3);
  const others = widest(second);
  if (
    haveUnlikeKeys(first, second) ||
    haveOtherKinds(first, second) ||
    isNumberedApart(first, second) ||
    isNumberedApart(second, first) ||
    areUnlikeCollections(first, second) ||
    wouldListThemselves(first, second) ||
    wouldListThemselves(second, first) ||
    refersTo(first, second) ||
    refersTo(second, first)
  )
    return true;
  const scores = widest(first).flatMap((a) => others.map((b) => agreement(a, b)));
  return scores.some((score) => score <= -2) && scores.every((score) => score <= 0);
}
