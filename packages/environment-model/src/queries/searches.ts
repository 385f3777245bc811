import { hasWord, labelOf, type Reading, textOf, VOCABULARY } from '@rea/environment-engine/internal';
import { valuesOf } from '../types/entity.ts';
import { itemTexts } from '../types/item-texts.ts';
import { share, spread, uniqueBy } from '../values/collections.ts';
import { isBlank, isClock, isLink, isRandom } from '../values/values.ts';
import { type Hypothesis, pageUnder, withReading } from './hypothesis.ts';
import { labelPaths } from './orders.ts';
import { termIn, type TermUses } from './proposals.ts';

/** Searches over the text fields that never matched a row which was left out: the likely ones, all, and each alone. */
export function searchReadings({ history, entity, name, cases }: TermUses, hypothesis: Hypothesis): Reading[] {
  const sought = cases.map((one) => textOf(termIn(one, name).values[0]));
  const isUntried = sought.every((text) => text === '') && labelOf(entity.type) === undefined;
  if (!isUntried && !sought.some((text) => /\p{L}/u.test(text))) return [];
  // A field that few rows were seen to have would be searched in its guessed values.
  const lives = spread(history.of(entity), 50);
  const shown = entity.type.fields.filter((field) => share(lives, ({ observations }) => observations.has(field)) > 0.5);
  const texts = shown.filter((field) => {
    const value = [valuesOf(entity, field).find((one) => !isBlank(one))].flat()[0];
    return typeof value === 'string' && !isLink(value) && !isClock(value) && !isRandom(value) && !field.startsWith('@');
  });
  const search = (fields: string[]): Extract<Reading, { kind: 'search' }> => ({
    kind: 'search',
    paths: fields.map((field) => [field]),
  });
  const allowed = texts.filter((field) =>
    cases.every((one) => {
      const { rows, total, limit, offset } = pageUnder(withReading(hypothesis, name, search([field])), one);
      if (!one.keys) return total <= (one.total ?? 0);
      return (
        offset > 0 ||
        one.keys.length === limit ||
        one.keys.includes(undefined) ||
        rows.every(({ key }) => one.keys?.includes(key))
      );
    }),
  );
  const prose = allowed.filter((field) => hasWord(field, VOCABULARY.labels) || hasWord(field, VOCABULARY.prose));
  const labels = allowed.filter((field) => hasWord(field, VOCABULARY.labels));
  const inner = itemTexts(entity).filter(([field = '']) => shown.includes(field));
  const sets = uniqueBy(
    [prose, allowed, labels, ...allowed.map((field) => [field])].filter((fields) => fields.length > 0),
  );
  return [
    ...sets.map(search),
    { ...search(prose), words: true },
    { ...search(texts), words: true },
    ...[texts.filter((field) => hasWord(field, VOCABULARY.labels)), texts].map((fields) => ({
      ...search(fields),
      words: true,
      prefixes: true,
    })),
    { ...search(labels), exact_case: true },
    ...texts.slice(0, 6).map((field) => ({ ...search([field]), exact_case: true })),
    ...(inner.length > 1 ? [{ kind: 'search' as const, paths: inner }] : []),
    ...[...labelPaths(history.catalog, entity.type), ...inner].flatMap((path) =>
      [labels, prose].map((own): Reading => ({ kind: 'search', paths: [...search(own).paths, path] })),
    ),
  ];
}
