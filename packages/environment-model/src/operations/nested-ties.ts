import {
  argument,
  itemRequests,
  modeOf,
  type NestedWrite,
  stemOf,
  type Value,
  wordsOf,
} from '@rea/environment-engine/internal';
import { childPointer, isJsonObject, pointerSteps } from '@rea/evidence-core';
import { namesEntity } from '../references/bare.ts';
import { spread, unique } from '../values/collections.ts';
import { isRandom, leavesOf } from '../values/values.ts';
import type { Ledger } from './changes.ts';
import { innerWrite } from './nested.ts';
import type { Change, Operation } from './operation.ts';
import { endsNamed, type TieList, tieLists, tiesAround } from './tie-lists.ts';

const [MOST_CALLS, DEEPEST] = [12, 3];

type Mode = NestedWrite['mode'];

/** What one write sent for a list of ties, and that list's rows by their other ends, before it and after. */
interface Retying {
  change: Change;
  sent: string[];
  had: Map<string, string>;
  has: Map<string, string>;
}

function listPointers(value: Value, pointer: string, depth: number): string[] {
  if (Array.isArray(value)) return value.length > 0 ? [pointer] : [];
  return Object.entries(isJsonObject(value) && depth < DEEPEST ? value : {}).flatMap(([name, member]) =>
    listPointers(member, childPointer(pointer, name), depth + 1),
  );
}

function retyingOf(ledger: Ledger, list: TieList, root: string, change: Change): Retying[] {
  const items = argument(change.request, root);
  const [before, has] = tiesAround(list, change.key, change.sample.time, ledger);
  const had = change.kind === 'create' ? new Map<string, string>() : before;
  if (!Array.isArray(items) || !had || !has) return [];
  const sent = items.map((item) => endsNamed(list, item, ledger).find((end) => had.has(end) || has.has(end)) ?? '');
  return [{ change, sent, had, has }];
}

function fits({ sent, had, has }: Retying, mode: Mode): boolean {
  const others = mode ? [...had.keys()].filter((end) => !sent.includes(end)) : [];
  const wanted = unique(mode === 'remove' ? others : [...others, ...sent]);
  return wanted.length === has.size && wanted.every((end) => has.has(end));
}

/** One small number is often the same by chance, so the list must be called after the ties, or be all that is sent to them. */
function isMeant({ member, field, link }: TieList, root: string, { endpoint, changes }: Operation): boolean {
  const nouns = [field, link?.to ?? field].map(stemOf);
  const isOf = (name: string): boolean =>
    (!!member && namesEntity(name, member) > 0) || wordsOf(name).some((word) => nouns.includes(stemOf(word)));
  const areRandom = ({ request }: Change): boolean =>
    leavesOf(argument(request, root)).some(({ value }) => isRandom(value));
  return pointerSteps(root).some(isOf) || isOf(endpoint.nouns.at(-1) ?? '') || changes.some(areRandom);
}

function nestedTies(ledger: Ledger, operation: Operation, list: TieList, root: string): Operation[] {
  const { field, link } = list;
  const seen = operation.changes.flatMap((change) => retyingOf(ledger, list, root, change));
  const named = pointerSteps(root).flatMap(wordsOf).map(modeOf).findLast(Boolean);
  const modes = ([named, undefined, 'add', 'remove'] as const).filter((mode) => mode !== 'merge') as Mode[];
  const fitting = modes.filter((one) => seen.every((retying) => fits(retying, one)));
  const moves = ({ had, has }: Retying): boolean =>
    had.size !== has.size || [...had.keys()].some((end) => !has.has(end));
  if (!link || fitting.length === 0 || !seen.some(moves) || !isMeant(list, root, operation)) return [];
  const [mode] = fitting;
  const renews = !mode && seen.some(({ had, has }) => [...had].some(([end, key]) => (has.get(end) ?? key) !== key));
  const inner = innerWrite(
    { operation, field, ends: link.to, ...(mode && { mode }), ...(renews && { renews }) },
    link.entity,
    root,
  );
  inner.changes = seen.flatMap(({ change: { sample, request }, sent, had, has }) => {
    const common = { operation: inner, entity: link.entity, sample };
    const [before, after] = [had, has].map((ties) => [...ties.values()]);
    const written = (mode === 'remove' ? [] : itemRequests(request, root)).map((one, index): Change => {
      const key = has.get(sent[index] ?? '') ?? '';
      return { ...common, request: one, key, kind: before?.includes(key) ? 'update' : 'create' };
    });
    const ended = (before ?? []).filter((key) => !after?.includes(key));
    return [...written, ...ended.map((key): Change => ({ ...common, request, key, kind: 'delete' }))];
  });
  return [inner];
}

/** The writes to the rows of a join table that come as a list of the other ends' ids, as a post's `tagIds` do. */
export function nestedTieWrites(
  ledger: Ledger,
  operations: readonly Operation[],
  taken: readonly Operation[],
): Operation[] {
  const lists = tieLists(ledger).filter(({ link }) => link);
  return operations.flatMap((operation) => {
    const { entity, route, changes } = operation;
    const own = route.write && route.effect !== 'delete' ? lists.filter(({ holder }) => holder === entity) : [];
    const roots = unique(
      spread(own.length > 0 ? changes : [], MOST_CALLS).flatMap(({ request }) =>
        listPointers(request.args.body, '/body', 0),
      ),
    );
    const isFree = (root: string): boolean =>
      !taken.some((one) => one.outer?.operation === operation && one.route.write?.root === root);
    return roots
      .filter(isFree)
      .flatMap((root) => own.flatMap((list) => nestedTies(ledger, operation, list, root)).slice(0, 1));
  });
}
