import {
  byCollection,
  changeCollection,
  collectionOf,
  compareRows,
  dropRow,
  type FieldRule,
  type Insert,
  type PlanState,
  putRow,
  type Row,
  rowAt,
  rowsIn,
  sameJson,
  type Sorting,
} from '@rea/environment-engine/plans/learning';
import type { Entry } from '../timeline/entries.ts';
import { overlap } from '../timeline/roots.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { isPlainListing } from '../types/completeness.ts';
import type { KnownType } from '../types/index.ts';
import { rowOf, type Showing } from '../types/source.ts';
import type { Proposal } from './build.ts';
import type { Observations } from './observe/index.ts';
import type { Sample } from './sample.ts';

/** Fewer random ids than this are in order by chance too often. */
const FEWEST_SORTED_RANDOM_IDS = 4;

/** What bears on a collection's order: a modelled write, a list in the collection's own order, or any other write. */
type Step = { sample: Sample; proposal: Proposal } | { listing: Showing } | 'unmodelled';

interface Ordering {
  insert: Insert;
  /** Whether an update of the sorted field moves its entity. */
  moves: boolean;
  /** Whether every list must follow it, because the initial order alone did not suggest it. */
  strict: boolean;
}

function stepsOf(
  known: KnownType,
  proposals: readonly Proposal[],
  observations: Observations,
  timeline: Timeline,
): Step[] {
  const proposalOf = new Map(proposals.map((proposal) => [proposal.write.tool, proposal]));
  const listings = new Map(
    known.later.filter((showing) => showing.rows && isPlainListing(showing)).map((showing) => [showing.read, showing]),
  );
  return timeline.entries.flatMap((entry: Entry): Step[] => {
    const listing = listings.get(entry);
    if (!timeline.isWrite(entry)) return listing && !timeline.overlapsWrite(entry) ? [{ listing }] : [];
    const [proposal, samples] = [entry.tool && proposalOf.get(entry.tool), observations.get(entry)];
    if (proposal && samples?.length) return samples.map((sample) => ({ sample, proposal }));
    return overlap(entry.segments, known.family.pattern) ? ['unmodelled'] : [];
  });
}

const isSorted = (sorting: Sorting, rows: readonly Row[]): boolean =>
  rows.every((row, index) => compareRows(sorting, rows[index - 1] ?? row, row) <= 0);

function insertFor({ plan }: Proposal, { insert, moves }: Ordering): Insert | null {
  if (plan.effect === 'create') return insert;
  return moves && insert.position === 'sorted' && plan.rules?.some(({ field }) => field === insert.field)
    ? insert
    : null;
}

function afterWrite(
  state: PlanState,
  { sample, proposal }: { sample: Sample; proposal: Proposal },
  ordering: Ordering,
): PlanState {
  if (proposal.plan.effect === 'delete') return dropRow(state, sample, sample.key);
  const row = rowOf(sample.shown.size > 0 ? sample.after : { ...sample.after, ...sample.sent }, sample.idField);
  return row && (sample.creating || rowAt(state, sample.collection, sample.key))
    ? putRow(state, sample, row, insertFor(proposal, ordering))
    : state;
}

/** How many steps pass before a list is in another order than serving would give. */
function stepsReproduced(ordering: Ordering, steps: readonly Step[], initial: PlanState, type: string): number {
  const { insert, strict } = ordering;
  let state = initial;
  let isBlurred = false;
  for (const [index, step] of steps.entries()) {
    if (step === 'unmodelled') isBlurred = true;
    else if ('sample' in step) state = afterWrite(state, step, ordering);
    else {
      const { collection, rows = [] } = step.listing;
      const listed = new Set(rows.map(({ id }) => id));
      const served = rowsIn(state, collection).filter(({ id }) => listed.has(id));
      const held = rows.filter(({ id }) => rowAt(state, collection, String(id)));
      if (
        !isBlurred &&
        !sameJson(
          served.map(({ id }) => id),
          held.map(({ id }) => id),
        )
      )
        return index;
      if (strict && insert.position === 'sorted' && !isSorted(insert, rows)) return index;
      state = changeCollection(state, { type, collection }, () => collectionOf(type, true, rows));
      isBlurred = false;
    }
  }
  return steps.length;
}

/** Values that only ever grow come first, since an order by them is the order of creation. */
function rankOf(rule: FieldRule): number {
  if (rule.kind === 'identity' || rule.kind === 'unique') return rule.shape.generator === 'sequence' ? 0 : 3;
  return rule.kind === 'sequence' || rule.kind === 'clock' ? 1 : 2;
}

/** The orders to try, likeliest first: those that the initial lists show, then last, then any that they allow. */
function orderingsOf({ entities }: KnownType, proposals: readonly Proposal[], steps: readonly Step[]): Ordering[] {
  const collections = [...byCollection(entities).values()];
  const created = new Set(
    steps.flatMap((step) =>
      typeof step === 'object' && 'sample' in step && step.sample.creating ? [step.sample.key] : [],
    ),
  );
  const isPlaced = steps.some(
    (step) =>
      typeof step === 'object' &&
      'listing' in step &&
      Number(step.listing.rows?.length) > 1 &&
      step.listing.rows?.some(({ id }) => created.has(String(id))),
  );
  const rules = proposals.flatMap(({ plan }) =>
    (plan.rules ?? []).map((rule) => ({ rule, isCreated: plan.effect === 'create' })),
  );
  const allowed = rules
    .sort((a, b) => rankOf(a.rule) - rankOf(b.rule))
    .flatMap((each) =>
      (['asc', 'desc'] as const).map((direction) => ({
        ...each,
        insert: { position: 'sorted', field: each.rule.field, direction } as const,
      })),
    )
    .filter(({ insert }) =>
      entities.every(({ fields }) => typeof fields[insert.field] !== 'object' || fields[insert.field] === null),
    )
    .filter(({ insert }) => collections.every((rows) => isSorted(insert, rows)));
  const isShown = ({ rule, insert, isCreated }: (typeof allowed)[number]): boolean =>
    isCreated &&
    collections.some(([first, ...rest]) => {
      const last = rest.at(-1);
      const enough = rankOf(rule) < 3 || rest.length + 1 >= FEWEST_SORTED_RANDOM_IDS;
      return (
        first &&
        last &&
        enough &&
        typeof first.fields[insert.field] !== 'boolean' &&
        compareRows(insert, first, last) < 0
      );
    });
  return [
    ...allowed.filter(isShown).map(({ insert }) => ({ insert, moves: isPlaced, strict: false })),
    { insert: { position: 'last' }, moves: false, strict: false },
    ...allowed.map(({ insert }) => ({ insert, moves: true, strict: true })),
  ];
}

/** Gives a type's creates and updates the first order with which serving reproduces its lists, or most of them. */
export function learnOrder(
  known: KnownType,
  all: readonly Proposal[],
  observations: Observations,
  timeline: Timeline,
  initial: PlanState,
): void {
  const proposals = all.filter(({ plan }) => plan.served && plan.type === known.type.name);
  if (proposals.length === 0) return;
  const steps = stepsOf(known, proposals, observations, timeline);
  let best: { ordering: Ordering; reproduced: number } | undefined;
  for (const ordering of orderingsOf(known, proposals, steps)) {
    const reproduced = stepsReproduced(ordering, steps, initial, known.type.name);
    if (!best || reproduced > best.reproduced) best = { ordering, reproduced };
    if (reproduced === steps.length) break;
  }
  for (const proposal of proposals) proposal.plan.insert = best ? insertFor(proposal, best.ordering) : null;
}
