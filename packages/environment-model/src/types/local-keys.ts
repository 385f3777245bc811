import {
  type Expression,
  hasWord,
  lastStep,
  type Request,
  sameValue,
  squash,
  stemOf,
  type Term,
  textOf,
  VOCABULARY,
  wordsOf,
} from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import { endsInParameter, endsInRow } from '../routes/endpoints.ts';
import { constant, fieldOf } from '../rules/columns.ts';
import { groupBy, share, unique, uniqueBy } from '../values/collections.ts';
import { isRandom, isScalar } from '../values/values.ts';
import { UNSHOWN } from './alignment.ts';
import { type Entity, isListed, type Occurrence, type Place } from './entity.ts';
import { differ, wasMoved } from './likeness.ts';
import { membershipPlaces } from './memberships.ts';

/** The key of a row that has none of its own across all parents. No answer shows it. */
export const WHOLE_KEY = '@whole_key';
const MOST_MEMBERS = 8;

/** Such a key for a new row, from the two fields that hold its parts. */
export function wholeKeyOf(first: string, second: string): Expression {
  return { kind: 'text', parts: [fieldOf(first), constant('/'), fieldOf(second)] };
}

/** The path's values that name the parents of a row. */
function parentsOf({ sample, key }: Occurrence): string {
  const values = Object.values(sample.request.args.path).map(String);
  return (
    values.at(-1) === key && sample.request.segments.at(-1)?.startsWith(key ?? '') ? values.slice(0, -1) : values
  ).join('/');
}

/** A list under a parent whose rows go by another type's id, as a team's members go by `userId`, holds links. */
export function holdsLinks({ keySteps, endpoint, parent, occurrences }: Place): boolean {
  const [subject, last] = wordsOf(keySteps.join('.'));
  const hasParent = endpoint.template.some((segment) => 'parameter' in segment) && !endsInRow(endpoint);
  const isForeign = last === 'id' && !endpoint.nouns.some((noun) => stemOf(noun).endsWith(stemOf(subject ?? '')));
  const namesParent = occurrences.every((one) =>
    Object.entries(one.object).some(
      ([name, value]) => name !== keySteps[0] && /id$/i.test(name) && parentsOf(one).endsWith(String(value)),
    ),
  );
  return !parent && hasParent && isForeign && namesParent;
}

/** The occurrences of each key that came under several parents, one for each. */
function sharedKeys(occurrences: readonly Occurrence[], parentOf: (one: Occurrence) => string): Occurrence[][] {
  return [...groupBy(occurrences, ({ key }) => key).values()]
    .map((same) => uniqueBy(same, parentOf))
    .filter((same) => same.length > 1);
}

/** `/nonce/k3x9q7w2/talk` names a talk by a member of its own, and no parent. */
function isReadByToken(place: Place): boolean {
  const holdsToken = ({ object, sample }: Occurrence): boolean =>
    Object.entries(sample.request.args.path).every(
      ([name, value]) => isRandom(value) && getMember(object, name) === value,
    );
  return place.reads && !isListed(place) && !endsInRow(place.endpoint) && place.occurrences.every(holdsToken);
}

function areLocalToPath({ places, type }: Entity, occurrences: readonly Occurrence[]): boolean {
  // A path that ends in a parameter and lists rows holds a query, and names no parent.
  if (
    !occurrences.every(parentsOf) ||
    places.some(isReadByToken) ||
    places.some((place) => isListed(place) && endsInParameter(place.endpoint))
  )
    return false;
  const shared = sharedKeys(occurrences, parentsOf).filter((same) => !wasMoved(same, parentsOf));
  const depths = unique(occurrences.map((one) => parentsOf(one).split('/').length));
  const isName = !VOCABULARY.keys.has(squash(lastStep(type.key))) && !/id$/i.test(type.key);
  // Rows with an id are more often shared by several parents, and are then the same under each.
  const isLocal =
    places.some(holdsLinks) ||
    membershipPlaces(places).size > 0 ||
    (shared.length > 0 && (isName || share(shared, differ) > 0.5));
  return isLocal && depths.length === 1;
}

/** The term by which a request names the parent that `member` stands for, at whatever depth. */
export function parentTermIn({ terms }: Request, member: string): Term | undefined {
  return terms.find(({ name, values }) => lastStep(name) === member && values.length === 1 && isScalar(values[0]));
}

const parentNamed =
  (member: string) =>
  (one: Occurrence): string =>
    textOf(parentTermIn(one.sample.request, member)?.values[0]);

function wereMadeApart([first, ...others]: readonly Occurrence[]): boolean {
  const made = Object.keys(first?.object ?? {}).find((name) => hasWord(name, VOCABULARY.created));
  return made !== undefined && others.some(({ object }) => !sameValue(object[made], first?.object[made]));
}

/** A member of every request, such as `queueName`, under whose values one key stands for different rows. */
function parentMember(occurrences: readonly Occurrence[]): string | undefined {
  const members = (occurrences[0]?.sample.request.terms ?? []).map(({ name }) => lastStep(name));
  return members.slice(0, MOST_MEMBERS).find((member) => {
    const isPaging = [
      VOCABULARY.page,
      VOCABULARY.limit,
      VOCABULARY.offset,
      VOCABULARY.protocol,
      VOCABULARY.sort,
      VOCABULARY.direction,
      VOCABULARY.search,
    ].some((words) => words.has(squash(member)));
    const shared =
      !isPaging && occurrences.every(parentNamed(member))
        ? sharedKeys(occurrences, parentNamed(member)).filter((same) => !wasMoved(same, parentNamed(member)))
        : [];
    // Rows with other members are those of another table.
    const areAlike = (same: Occurrence[]): boolean =>
      uniqueBy(same, ({ object }) => Object.keys(object).join()).length === 1;
    return (
      shared.length > 1 &&
      share(shared, areAlike) > 0.5 &&
      share(shared, (same) => differ(same) || wereMadeApart(same)) > 0.8
    );
  });
}

/** Keeps apart the rows that go by one name under different parents, as the variables of two projects may. */
export function qualifyLocalKeys(entity: Entity): void {
  const { places, type } = entity;
  const occurrences = places.flatMap((place) => place.occurrences).filter(({ key }) => key !== undefined);
  if (type.key === '@key' || type.key === WHOLE_KEY || places.some(({ parent }) => parent)) return;
  const isInPath = areLocalToPath(entity, occurrences);
  const member = isInPath ? undefined : parentMember(occurrences);
  if (!isInPath && member === undefined) return;
  const parentOf = member === undefined ? parentsOf : parentNamed(member);
  for (const one of occurrences) one.key = `${parentOf(one)}/${one.key}`;
  if (member !== undefined) entity.parentMember = member;
  for (const place of places) place.keySteps = UNSHOWN;
  entity.localKey = type.key;
  type.key = WHOLE_KEY;
}
