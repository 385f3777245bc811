import { type Collation, orderOf, textOf } from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import type { Entity } from '../types/entity.ts';
import { enumerations } from '../types/enumerations.ts';
import { best, unique } from '../values/collections.ts';
import type { ListCase } from './cases.ts';
import { type Hypothesis, reproduces } from './hypothesis.ts';

/** The orders of choices, such as low, medium and high, that sorted lists showed and that their spelling does not give. */
export function rankedChoices(entity: Entity, hypothesis: Hypothesis, cases: readonly ListCase[]): Collation[] {
  const { readings, defaults, collation } = hypothesis;
  const found = cases.flatMap((one): [string, string[]][] => {
    const terms = one.terms.flatMap((term) =>
      [readings.get(term.name) ?? []].flat().map((reading) => ({ term, reading })),
    );
    const listing = defaults.get(one.operation) ?? { order: [] };
    const [step] = orderOf(
      { ...one.reader, doubts: [] },
      { type: entity.name, terms, listing, order: listing.order, collation },
    );
    const [field, values = []] = enumerations(entity).find(([name]) => name === step?.path.join('.')) ?? [];
    if (field === undefined || reproduces(hypothesis, one)) return [];
    const shown = (one.keys ?? []).map((key) =>
      textOf(getMember(one.reader.world.get(entity.name, key ?? '')?.fields ?? {}, field)),
    );
    const ranks = unique(step?.descending ? shown.toReversed() : shown);
    return ranks.length === values.length ? [[field, ranks]] : [];
  });
  return found.length > 0 ? [{ ranks: { ...collation.ranks, ...Object.fromEntries(found) } }] : [];
}

/** The choices by which lists that no field's spelling orders come in blocks, each with the order of its values. */
export function blockRanks(entity: Entity, cases: readonly ListCase[]): NonNullable<Collation['ranks']> {
  const found = enumerations(entity).flatMap(([field, values]): [string, string[]][] => {
    const lists = cases.map(({ keys = [], reader }) =>
      keys.map((key = '') => textOf(getMember(reader.world.get(entity.name, key)?.fields ?? {}, field))),
    );
    const blocks = lists.map((list) => list.filter((value, index) => value !== list[index - 1]));
    const ranks = best(blocks, ({ length }) => length) ?? [];
    const isInOrder = (some: string[]): boolean =>
      some.every((value, index) => ranks.indexOf(value) > ranks.indexOf(some[index - 1] ?? '\0'));
    const isTold = ranks.length > 2 && lists.some(({ length }) => length > 2 * ranks.length);
    const areWords = values.every((value) => typeof value === 'string');
    return isTold && areWords && blocks.every(isInOrder) ? [[field, ranks]] : [];
  });
  return Object.fromEntries(found.slice(0, 1));
}
