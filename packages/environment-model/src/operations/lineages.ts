import { type Lookup, textOf, type Within } from '@rea/environment-engine/internal';
import type { Sample } from '../intake/sample.ts';
import { type Entity, occurrencesIn } from '../types/entity.ts';
import { spread } from '../values/collections.ts';
import type { Directory } from './directory.ts';
import type { Operation } from './operation.ts';
import { namedText } from './targets.ts';

const MOST_READS = 20;
const FORMS = [{ own: true }, {}, { own: true, upward: true }, { upward: true }] as const;

/** The ways in which a read may name a row of the type that it lists. */
function lookupsOf({ route, endpoint }: Operation, { name: type, type: { key } }: Entity): Lookup[] {
  const last = route.scope.at(-1);
  if (last) return last.type === type ? [last] : [];
  const terms = endpoint.samples[0]?.request.terms ?? [];
  return terms
    .filter(({ name }) => /id$/i.test(name))
    .map(({ name }) => ({ type, field: key, value: { kind: 'term', name } }));
}

/** Ties a list to the row that its request names, if it gives that row's ancestors, as the breadcrumbs of a page do. */
export function tieToAncestors(operation: Operation, directory: Directory): Within | undefined {
  const { entity, main, endpoint, route } = operation;
  const { references = {} } = entity?.type ?? {};
  const parents = Object.keys(references).filter(
    (field) => references[field]?.type === entity?.name && !references[field]?.many,
  );
  if (!entity || !main || route.effect !== 'list' || parents.length === 0) return undefined;
  const samples = spread(endpoint.samples, MOST_READS);
  const keysIn = (sample: Sample): string[] => occurrencesIn(main, sample).map(({ key }) => textOf(key));
  if (!samples.some((sample) => keysIn(sample).length > 1)) return undefined;
  for (const lookup of lookupsOf(operation, entity)) {
    for (const field of parents) {
      const fits = (form: NonNullable<Within['ancestors']>, sample: Sample): boolean => {
        const named = directory.find(entity, lookup.field, namedText(lookup, sample.request) ?? '')[0]?.key;
        const shown = form.upward ? keysIn(sample) : keysIn(sample).toReversed();
        const line = form.own ? shown : [named ?? '', ...shown];
        return (
          line[0] === named &&
          line.slice(1).every((parent, index) => directory.held(entity, line[index] ?? '', field).includes(parent))
        );
      };
      const ancestors = FORMS.find((form) => samples.every((sample) => fits(form, sample)));
      if (!ancestors) continue;
      if (route.scope.length === 0) route.scope.push(lookup);
      return { scope: route.scope.length - 1, field, ancestors };
    }
  }
  return undefined;
}
