import { textOf } from '@rea/environment-engine/internal';
import type { Sample } from '../intake/sample.ts';
import { spread, unique } from '../values/collections.ts';

export const MOST_COMPARED = 40;

export const valueOf = ({ request }: Sample, name: string): string | undefined => {
  const term = request.terms.find((one) => one.name === name);
  return term && textOf(term.values[0]);
};

export function termNames(calls: readonly Sample[]): string[] {
  return unique(spread(calls, MOST_COMPARED).flatMap(({ request }) => request.terms.map(({ name }) => name)));
}
