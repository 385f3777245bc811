import {
  evaluate,
  hasWord,
  type Kin,
  lookupTexts,
  sameValue,
  VOCABULARY,
  wordsOf,
} from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import { type Entity } from '../types/entity.ts';
import { editViews, isField } from '../types/view-edits.ts';
import { spread, uniqueBy } from '../values/collections.ts';
import { isBlank } from '../values/values.ts';

const [MOST_SIGHTS, MOST_ROWS] = [40, 2000];

export const namesNeighbour = (field: string): boolean =>
  wordsOf(field).some((word) => VOCABULARY.neighbours.has(word));

/** The references by which the rows of a type form a tree. */
function parentFields({ catalog }: History, name: string): string[] {
  return Object.entries(getMember(catalog.types, name)?.references ?? {}).flatMap(([field, { type, many }]) =>
    type === name && !many && !namesNeighbour(field) ? [field] : [],
  );
}

function lineages(history: History, { name, type }: Entity, tree: string): Kin[] {
  const leading = Object.entries(type.references).flatMap(([from, { type: end, many }]) =>
    end === tree && !many ? [{ from }] : [],
  );
  return parentFields(history, tree).flatMap((via) =>
    (tree === name ? [{}] : leading).flatMap((start) =>
      [{ own: true }, {}, { own: true, upward: true }, { upward: true }].map((form): Kin => ({
        kind: 'ancestors',
        via,
        ...start,
        ...form,
      })),
    ),
  );
}

function neighbourhoods({ name, type }: Entity): Kin[] {
  const sortable = type.fields.filter((field) =>
    [VOCABULARY.positions, VOCABULARY.created, VOCABULARY.times, VOCABULARY.numberings].some((words) =>
      hasWord(field, words),
    ),
  );
  const parents = Object.entries(type.references).flatMap(([per, { type: other, many }]) =>
    many || other === name ? [] : [{ per }],
  );
  return [{}, ...parents].flatMap((among) =>
    [[], ...sortable.slice(0, 6).map((field) => [field])].flatMap((path) =>
      [{}, { descending: true }].map((turn): Kin => ({ kind: 'neighbour', order: [{ path, ...turn }], ...among })),
    ),
  );
}

function findKin(history: History, entity: Entity, field: string): Kin | undefined {
  const { type: other, many, by } = getMember(entity.type.references, field) ?? {};
  const isBeside = namesNeighbour(field) && !many && (other ?? entity.name) === entity.name;
  const candidates =
    by !== undefined ? [] : isBeside ? neighbourhoods(entity) : many && other ? lineages(history, entity, other) : [];
  const all = history
    .of(entity)
    .flatMap((life) =>
      (candidates.length > 0 ? (life.observations.get(field) ?? []) : []).map((seen) => ({ life, ...seen })),
    )
    .filter(({ presumed, value, life, time }) => !presumed && value !== undefined && time < life.died);
  const seen = spread(all, MOST_SIGHTS);
  const filled = uniqueBy(seen.flatMap(({ value }) => (isBlank(value) ? [] : [lookupTexts(value)])));
  // A list of one ancestor may as well be a list of anything.
  if (filled.length < 2 || (many && !filled.some(({ length }) => length > 1))) return undefined;
  return candidates.find((kin) =>
    seen.every(({ life, time, value }) =>
      sameValue(evaluate(kin, history.context(time, undefined, life.at(time))), value),
    ),
  );
}

/** Finds the members that show a row's ancestors or its neighbours. They are worked out whenever they are shown. */
export function learnKin(history: History, entity: Entity): void {
  const { type } = entity;
  for (const field of history.of(entity).length <= MOST_ROWS ? type.fields : []) {
    const kin = findKin(history, entity, field);
    if (!kin) continue;
    editViews(type, (member) =>
      member.kind === 'embed' && member.field === field ? { ...member, kin } : isField(member, field) ? kin : undefined,
    );
    const reference = getMember(type.references, field);
    if (reference) Object.assign(reference, { on_delete: 'keep', confirmed: true });
  }
}
