import type { Sample } from '../intake/sample.ts';
import type { Step } from './segment-rules.ts';
import { listedRows } from './tables.ts';

const isPageSize = (text: string | undefined): boolean => /^(\d{1,3}[05]|5)$/.test(text ?? '');

const isRead = ({ request }: Sample): boolean => /GET|POST/.test(request.call.method);

/** The steps that say where a page begins, in paths that end as `/books/20/10` does, and what to call them. */
export function pageStarts(steps: readonly Step[]): { starts: Set<Step>; name: 'offset' | 'page' } {
  const pairs = steps.filter(
    ({ sample, text, rest }) => isRead(sample) && /^\d+$/.test(text) && rest.length === 1 && isPageSize(rest[0]),
  );
  const fits = ({ sample, rest }: Step): boolean => listedRows(sample.body).length <= Number(rest[0]);
  const isFirst = ({ sample, text }: Step): boolean => /^[01]$/.test(text) && listedRows(sample.body).length > 1;
  // `/archive/1/5` has other numbers at its end as well.
  const hasOthers = steps.some(
    ({ text, rest }) => /^\d+$/.test(text) && /^\d+$/.test(rest[0] ?? '') && !isPageSize(rest[0]),
  );
  const isPaged = pairs.some(isFirst) && pairs.every(fits) && !hasOthers;
  const name = pairs.every(({ text, rest }) => Number(text) % Number(rest[0]) === 0) ? 'offset' : 'page';
  return { starts: new Set(isPaged ? pairs : []), name };
}
