import {
  type Expression,
  inputByName,
  itemRequests,
  type Lookup,
  type Request,
} from '@rea/environment-engine/internal';
import { childPointer } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { endsInRow } from '../routes/endpoints.ts';
import { isDryRun } from '../routes/reading.ts';
import { fieldOf } from '../rules/columns.ts';
import { sourceName } from '../rules/explain.ts';
import { type Entity, isListed, parentField, sightingsByKey } from '../types/entity.ts';
import { best, share, spread, unique } from '../values/collections.ts';
import { leavesOf } from '../values/values.ts';
import { deletes, type Ledger, settle } from './changes.ts';
import type { Directory } from './directory.ts';
import type { Change, Operation } from './operation.ts';
import { locate } from './parents.ts';
import { namedText } from './targets.ts';
import { type End, endsIn, mayName, textsAt } from './tie-ends.ts';
import { handlesOf, isShared, type TieLink, type TieList, tiesAround } from './tie-lists.ts';

const MOST_CALLS = 12;

type Deed = 'tie' | 'untie' | 'amend' | 'replace';

/** A guess that a write ties the rows which two of its arguments name, or unties them. */
interface Tying {
  list: TieList;
  holder: Lookup;
  end: End;
  /** The field of the other row that `end` holds. */
  handle: string;
}

/** What the holder's list showed of one pair, before a call and after it. Undefined where no answer showed it. */
interface Sight {
  holder: string;
  had: boolean | undefined;
  has: boolean | undefined;
  /** The item that stood for the tie. */
  item: string | undefined;
  /** The row at the other end was there before, and after. */
  predates: boolean;
  outlives: boolean;
  /** The list gained or lost nothing besides what the call named. */
  isAlone: boolean;
  /** It held nothing else afterwards. */
  isAll: boolean;
  /** The row of the join table took a value that the call sent. */
  isAmended: boolean;
}

function takesSent(
  directory: Directory,
  link: Entity | undefined,
  key: string | undefined,
  request: Request,
  time: number,
): boolean {
  const seen = link && key !== undefined ? directory.row(link, key) : [];
  const [before, after] = [
    seen.findLast(({ sample }) => sample.time < time),
    seen.find(({ sample }) => sample.time >= time),
  ];
  return leavesOf(request.args.body).some(
    ({ name, value }) =>
      !!before?.cells.has(name) && before.cells.get(name) !== value && after?.cells.get(name) === value,
  );
}

function sightsOf(ledger: Ledger, { list, holder, end, handle }: Tying, { request, time }: Sample): Sight[] {
  const { directory } = ledger;
  const key = directory.find(list.holder, holder.field, namedText(holder, request) ?? '')[0]?.key;
  const [before, after] = tiesAround(list, key ?? '', time, ledger);
  const named = textsAt(end, request).map((text) => {
    const rows = list.member ? directory.find(list.member, handle, text) : [];
    const held = list.member && handle !== list.by ? directory.held(list.member, rows[0]?.key ?? '', list.by) : [text];
    return { rows, held };
  });
  const all = new Set(named.flatMap(({ held }) => held));
  const moved = [...(before ?? []), ...(after ?? [])].filter(([one]) => !before?.has(one) || !after?.has(one));
  const isAlone = moved.every(([one]) => all.has(one));
  const isAll = [...(after?.keys() ?? [])].every((one) => all.has(one));
  return (key === undefined ? [] : named).map(({ rows, held }) => ({
    holder: key ?? '',
    had: before && held.some((one) => before.has(one)),
    has: after && held.some((one) => after.has(one)),
    item: held.map((one) => after?.get(one) ?? before?.get(one)).find(Boolean),
    predates: (!!list.link && handle === list.by) || rows.some(({ sample }) => sample.time < time),
    outlives: rows.some(({ sample }) => sample.time > time),
    isAlone,
    isAll,
    isAmended: held.some((one) => takesSent(directory, list.link?.entity, after?.get(one), request, time)),
  }));
}

/** What the lists show that the calls do to the ties that they name. */
function deedOf(ledger: Ledger, tying: Tying, operation: Operation): Deed | undefined {
  const { list, end } = tying;
  const sights = spread(operation.endpoint.samples, MOST_CALLS).flatMap((one) => sightsOf(ledger, tying, one));
  const shown = sights.filter(({ has }) => has !== undefined);
  const turns = shown.filter(({ had, has }) => had !== undefined && had !== has);
  const [ties, ...others] = unique(turns.map(({ has }) => has));
  if (ties === undefined)
    return shown.some(({ isAmended }) => isAmended) && shown.every(({ has }) => has) ? 'amend' : undefined;
  if (others.length > 0 || share(shown, ({ has }) => has === ties) < 0.7) return undefined;
  if (ties && (deletes(operation) || !sights.every(({ predates }) => predates))) return undefined;
  if (end.each !== undefined) {
    // A list of ids may be all that the holder is to have.
    const mayBeAll = operation.endpoint.method !== 'POST' || shown.some(({ had }) => had);
    if (ties && mayBeAll && shown.every(({ isAll }) => isAll)) return 'replace';
    if (!turns.some(({ isAlone }) => isAlone)) return undefined;
  }
  if (ties) return 'tie';
  // A row that leaves its only list may have been deleted.
  return list.link || list.inside || turns.some(({ outlives }) => outlives) || isShared(list, ledger)
    ? 'untie'
    : undefined;
}

/** Whether a call stores something in one of the two rows. What a tie has of its own needs a join table. */
function writesRow(
  { list: { holder, member, link, inside }, end, holder: named }: Tying,
  ends: readonly End[],
): boolean {
  const goesTo = (entity: Entity | undefined, { name, value }: End): boolean =>
    !!entity && !value.at.startsWith('/path/') && !!inputByName(entity.type, childPointer('', name));
  const others = ends.filter((one) => one !== end && one.value !== named.value);
  const isOfRow = (one: End): boolean =>
    !goesTo(link?.entity, one) && (goesTo(holder, one) || (inside === undefined && goesTo(member, one)));
  // A list that is sent under the name of the holder's is learned as any other member is.
  return others.some(isOfRow) || (!link && end.each !== undefined && goesTo(holder, end));
}

function tyingsOf(lists: readonly TieList[], { endpoint, route }: Operation): Tying[] {
  const ends = endpoint.samples[0] ? endsIn(endpoint, endpoint.samples[0].request) : [];
  const sendsEnds = ({ request }: Sample): boolean =>
    endsIn(endpoint, request).every(({ value }) => ends.some((one) => one.value.at === value.at));
  // An update may send any of a row's members, of which a list of ids is only one.
  if (endpoint.verb === 'update' && !spread(endpoint.samples, MOST_CALLS).every(sendsEnds)) return [];
  const inPath = ends.filter(({ value }) => value.at.startsWith('/path/'));
  // The body that goes to a row's own address holds that row's members.
  const named = endsInRow(endpoint) ? inPath : ends;
  return (named.length < 2 ? [] : lists).flatMap((list) =>
    named.flatMap((own) => {
      const { name: type, type: holderType } = list.holder;
      const bound = route.scope.find(({ value }) => value.kind === 'arg' && value.at === own.value.at);
      if (own.each !== undefined || !(bound?.type === type || mayName(own, endpoint, list.holder))) return [];
      const holder = { type, field: bound?.type === type ? bound.field : holderType.key, value: own.value };
      return named
        .filter((end) => end !== own && mayName(end, endpoint, list.member, list.field, list.link?.to ?? list.field))
        .flatMap((end) => handlesOf(list).map((handle) => ({ list, holder, end, handle })))
        .filter((tying) => !writesRow(tying, ends));
    }),
  );
}

/** Makes a route look up the other end and then the holder, after any rows above them in its path. */
function rescope(ledger: Ledger, operation: Operation, tying: Tying, hasEnd: boolean): void {
  const { route, located } = operation;
  const { list, holder, end, handle } = tying;
  const own = [holder.value, end.value].map((value) => (value.kind === 'arg' ? value.at : ''));
  const first = route.scope.findIndex(({ value }) => value.kind === 'arg' && own.includes(value.at));
  const bound = route.scope[first]?.type === holder.type ? route.scope[first] : undefined;
  route.scope = [...route.scope.slice(0, first < 0 ? undefined : first), { ...bound, ...holder }];
  locate(operation, ledger);
  for (const { value } of [holder, end]) delete route.unbound?.[sourceName(value)];
  const { member } = list;
  const keyIn = ({ request }: Sample): string | undefined =>
    member && ledger.directory.find(member, handle, textsAt(end, request)[0] ?? '')[0]?.key;
  // A join table may lead to rows that no answer showed.
  if (!member || !hasEnd || (list.link && ![...located.keys()].every(keyIn))) return;
  route.scope.splice(-1, 0, { type: member.name, field: handle, value: end.value });
  for (const [sample, keys] of located) keys.splice(-1, 0, keyIn(sample));
}

/** The lookup of the join table's row among those of the holder, which is the last in the scope. */
function linkLookup(
  { list: { holder, field, member }, end }: Tying,
  { entity, to }: TieLink,
  lookups: readonly Lookup[],
): Lookup {
  const scope = lookups.length - 1;
  const isFound = member && lookups[scope - 1]?.value === end.value;
  const back = parentField(entity, holder.name);
  return {
    type: entity.name,
    field: to,
    value: isFound ? { kind: 'field', path: [member.type.key], scope: scope - 1 } : end.value,
    within: back === undefined ? { scope, field, held: true } : { scope, field: back },
  };
}

function settleTying(ledger: Ledger, operation: Operation, tying: Tying, deed: Deed): boolean {
  const { list, end } = tying;
  const { route, endpoint } = operation;
  // What becomes of a list that is sent whole, or of plain items, is learned as for any other field.
  const isOfField = deed === 'replace' || list.inside !== undefined;
  const [link, each] = isOfField ? [] : [list.link, end.each];
  const entity = link?.entity ?? list.holder;
  const kind = !link || deed === 'amend' ? 'update' : deed === 'tie' ? 'create' : 'delete';
  const changes = endpoint.samples.flatMap((sample) => {
    const sights = sightsOf(ledger, tying, sample);
    return itemRequests(sample.request, each).flatMap((request, index): Change[] => {
      const { holder, item, had } = sights[index] ?? {};
      const key = link ? item : holder;
      return key === undefined || (kind === 'create' && had) ? [] : [{ operation, entity, sample, request, kind, key }];
    });
  });
  rescope(ledger, operation, tying, !isOfField);
  const last = route.scope.length - 1;
  if (link && kind !== 'create') route.scope.push(linkLookup(tying, link, route.scope));
  settle(ledger, operation, entity, changes, each, kind === 'create' ? undefined : route.scope.length - 1);
  const item: Expression = { kind: 'field', path: [list.by], scope: last - 1 };
  if (route.write && !link && !isOfField)
    route.write.sets = { [list.field]: { kind: deed === 'tie' ? 'with' : 'without', list: fieldOf(list.field), item } };
  return true;
}

/**
 * Classifies a write that names two rows, wherever it does so, by what the list of one shows that it did to the tie
 * between them. Neither its address nor its answer need say so.
 */
export function classifyByTie(ledger: Ledger, operation: Operation, lists: readonly TieList[]): boolean {
  const { endpoint, main } = operation;
  const shown = (isDryRun(endpoint) ? [] : tyingsOf(lists, operation)).flatMap((tying) => {
    const deed = deedOf(ledger, tying, operation);
    return deed === undefined ? [] : [{ tying, deed }];
  });
  // Of two lists that show the same ties, the one that was seen for more of its rows is the better to keep.
  const merit = ({ holder, field, link }: TieList): number =>
    Number(!!link) + share([...sightingsByKey(holder).values()], (seen) => seen.some(({ cells }) => cells.has(field)));
  const found = best(shown, ({ tying }) => merit(tying.list));
  // An answer that shows the new row of a join table tells all that is needed.
  const showsLink = !endsInRow(endpoint) && !!main && !isListed(main) && main.entity === found?.tying.list.link?.entity;
  return !!found && !(found.deed === 'tie' && showsLink) && settleTying(ledger, operation, found.tying, found.deed);
}
