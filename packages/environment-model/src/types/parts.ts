import { hasWord, squash, stemOf, textOf, type Value, VOCABULARY } from '@rea/environment-engine/internal';
import { childPointer, isJsonObject, valueAt } from '@rea/evidence-core';
import { collectionOf, type Endpoint } from '../routes/endpoints.ts';
import { isRead } from '../routes/reading.ts';
import { groupBy, share, spread, unique, uniqueBy } from '../values/collections.ts';
import { isBlank, isInteger, isRandom, leavesOf } from '../values/values.ts';
import { isListed, type Occurrence, type Place, stepsFromParent } from './entity.ts';
import { memberSteps } from './layout.ts';
import { differ, wasMoved } from './likeness.ts';
import { isForeignId } from './tie-receipts.ts';
import { isWrapped, wrapperOf } from './ties.ts';

/** What the requests held. */
export interface Sent {
  values: ReadonlySet<string>;
  inPaths: ReadonlySet<string>;
  /** The squashed names of the members that writes sent a value in. */
  names: ReadonlySet<string>;
  /** For each member under which lists of objects were written, the members that all of those objects had. */
  lists: ReadonlyMap<string, string[]>;
}

export function sentBy(endpoints: readonly Endpoint[]): Sent {
  const textsOf = (root: Value): Set<string> => new Set(leavesOf(root).map(({ value }) => String(value)));
  const requests = endpoints.flatMap(({ samples }) => samples.map(({ request }) => request.args));
  const [lists, names] = [new Map<string, string[]>(), new Set<string>()];
  function noteLists(value: Value, name: string): void {
    if (typeof value !== 'object' || value === null) return;
    const items = Array.isArray(value) ? value.filter(isJsonObject).map((item) => Object.keys(item).map(squash)) : [];
    if (items.some((members) => members.some((member) => !VOCABULARY.keys.has(member))))
      lists.set(
        name,
        (lists.get(name) ?? items[0] ?? []).filter((member) => items.every((members) => members.includes(member))),
      );
    for (const [member, inner] of Object.entries(value)) {
      if (!isBlank(inner)) names.add(squash(member));
      noteLists(inner, member);
    }
  }
  for (const { samples } of endpoints.filter((endpoint) => !isRead(endpoint)))
    for (const { request } of samples) noteLists(request.args.body, '');
  return {
    values: textsOf(requests),
    inPaths: textsOf(requests.map(({ path }) => path)),
    names,
    lists,
  };
}

const byKey = (places: readonly Place[]): [string | undefined, Occurrence[]][] => [
  ...groupBy(
    places.flatMap(({ occurrences }) => occurrences),
    ({ key }) => key,
  ),
];

/** The items of a list inside a row, such as a dashboard's panels, whose ids mean nothing outside that row. */
function isInnerList(all: readonly Place[], sent: Sent): boolean {
  // An item may repeat its id in a member of its own, and so may the items of another such list.
  const places = all.filter((place) => isListed(place) || !place.parent?.parent || !isListed(place.parent));
  const rows = byKey(places);
  if (places.length === 0 || !places.every((place) => place.parent && isListed(place))) return false;
  const shared = rows
    .map(([, seen]) => uniqueBy(seen, ({ parent }) => parent?.key))
    .filter((seen) => seen.length > 1 && !wasMoved(seen, ({ parent }) => parent?.key));
  const isInDocument = places.every((place) => memberSteps(place).length > 1) && !rows.some(([key]) => isInteger(key));
  if (shared.length > 0 && (!isInDocument || share(shared, differ) > 0.5)) return share(shared, differ) > 0.5;
  const isAddressed = rows.some(([key = '']) => !isInteger(key) && sent.inPaths.has(key));
  const isKeyedByClient = (place: Place): boolean =>
    !!sent.lists.get(memberSteps(place).at(-1) ?? '')?.includes(squash(place.keySteps[0] ?? ''));
  // A form sends back the rows that it was shown, but those name their parent.
  const namesHolder = ({ key, object, parent }: Occurrence): boolean =>
    isRandom(key) && Object.entries(object).some(([name, value]) => isForeignId(name) && value === parent?.key);
  return !isAddressed && places.some(isKeyedByClient) && !rows.every(([, [first]]) => first && namesHolder(first));
}

/** An object that has an id but belongs to one row, and is never asked for, is only a part of that row. */
export function isPart(places: readonly Place[], sent: Sent): boolean {
  if (isInnerList(places, sent)) return true;
  const inside = places.filter(({ parent }) => parent);
  if (inside.length === 0 || places.some((place) => (place.reads && !place.parent) || isListed(place))) return false;
  const sharesKey = ({ occurrences }: Place): boolean => occurrences.every(({ key, parent }) => key === parent?.key);
  const isContents = (place: Place): boolean => VOCABULARY.contents.has(stepsFromParent(place).join());
  if (inside.every((place) => isContents(place) && sharesKey(place))) return true;
  const rows = byKey(inside);
  return (
    rows.length > 2 &&
    rows.every(
      ([key = '', seen]) => !sent.values.has(key) && unique(seen.map(({ parent }) => parent?.key)).length === 1,
    )
  );
}

/** Rows in a list of wrappers, inside another row, are kept as plain values when the wrappers hold something of their own. */
export function isEmbeddable(place: Place): boolean {
  return !isWrapped(place) || wrapperOf(place) !== undefined;
}

/** The answer to a call that ties two rows may only repeat the other row's key. */
export function isLinkReceipt(places: readonly Place[]): boolean {
  return places.every(({ reads, parent, keySteps, occurrences }) => {
    const [name = ''] = keySteps;
    const repeatsKey = ({ object, sample, key }: Occurrence): boolean =>
      Object.keys(object).length <= 4 &&
      textOf(valueAt(sample.request.args.body, childPointer('', name))) === key &&
      !isBlank(sample.request.args.path);
    return (
      !reads &&
      !parent &&
      /.id$/.test(squash(name)) &&
      !VOCABULARY.keys.has(squash(name)) &&
      occurrences.every(repeatsKey)
    );
  });
}

/** The answer to a write may only repeat the id of a row that it named, as `{id: 4}` does a `card_id`. */
export function isIdEcho(places: readonly Place[]): boolean {
  const repeatsId = ({ object, sample, key }: Occurrence): boolean =>
    Object.keys(object).filter((name) => !hasWord(name, VOCABULARY.outcomes)).length === 1 &&
    leavesOf(sample.request.args.body).some(({ name, value }) => isForeignId(name) && textOf(value) === key);
  return places.every(({ reads, parent, occurrences }) => !reads && !parent && occurrences.every(repeatsId));
}

/** A bulk call may tell, for each id that it was sent, only how it went. */
export function listsOutcomes(place: Place): boolean {
  const tellsOnly = ({ object, sample, key = '' }: Occurrence): boolean => {
    const others = Object.keys(object).filter((name) => name !== place.keySteps.join());
    return (
      others.length > 0 &&
      others.every((name) => /^(success(ful)?|succeeded|ok|errors?)$/.test(squash(name))) &&
      leavesOf(sample.request.args).some(({ value }) => textOf(value).split(',').includes(key))
    );
  };
  return !place.reads && !place.parent && isListed(place) && spread(place.occurrences, 20).every(tellsOnly);
}

/** A database driver's result may be passed on whole, with such objects as its `connection`. No call is about those. */
export function isDriverDetail({ reads, parent, steps, occurrences }: Place, subjects: ReadonlySet<string>): boolean {
  const [name = '', ...deeper] = steps;
  const countsWritten = ({ sample: { body } }: Occurrence): boolean =>
    isJsonObject(body) &&
    Object.keys(body).some((member) =>
      /^(n|nmodified|(modified|deleted|matched|inserted)count|affectedrows)$/.test(squash(member)),
    );
  return (
    !reads &&
    !parent &&
    name !== '' &&
    deeper.length === 0 &&
    !VOCABULARY.wrappers.has(squash(name)) &&
    !subjects.has(stemOf(name)) &&
    occurrences.every(countsWritten)
  );
}

/** The places of a ticket, such as a queued task, that the writes of several collections answer with in place of a row. */
export function ticketPlaces(groups: readonly Place[][]): Place[] {
  const collectionsOf = (places: readonly Place[]): string[] =>
    places.filter(({ parent, reads }) => reads && !parent).map(({ endpoint }) => collectionOf(endpoint));
  const served = new Set(collectionsOf(groups.flat()));
  return groups.flatMap((places) => {
    const own = collectionsOf(places);
    const isElsewhere = (collection: string): boolean => served.has(collection) && !own.includes(collection);
    const tickets = places.filter(
      ({ reads, parent, endpoint }) => !reads && !parent && isElsewhere(collectionOf(endpoint)),
    );
    return unique(tickets.map(({ endpoint }) => collectionOf(endpoint))).length > 1 && tickets.length > 2
      ? tickets
      : [];
  });
}
