import type { Twin } from '../page-data.ts';
import { html, sheet, table } from './dom.ts';
import { captured, count, methodLabel, templateLabel } from './labels.ts';

type Served = Twin['operations'][number]['served'];

const MEANINGS: Record<Served, string> = {
  state: 'computed from the state',
  guess: 'computed, with a doubt',
  recording: 'replayed as recorded',
  withheld: 'refused',
};
const ORDER = Object.keys(MEANINGS) as Served[];

export function drawCoverage({ origin, operations }: Twin): HTMLElement {
  if (operations.length === 0)
    return sheet(html('p', { class: 'empty' }, 'No operation was learned, so a twin would only replay this capture.'));
  const shares = ORDER.map((served) => ({
    served,
    size: operations.filter((operation) => operation.served === served).length,
  }));
  const bar = shares.map(({ served, size }) => {
    const part = html('i', { 'data-served': served });
    part.style.flexGrow = String(size);
    return size > 0 && part;
  });
  const rows = operations
    .toSorted((a, b) => ORDER.indexOf(b.served) - ORDER.indexOf(a.served))
    .map(({ method, path_template, effect, served, reason, hint, calls }) => [
      html('span', { class: 'served' }, html('i', { 'data-served': served }), served),
      methodLabel(method),
      templateLabel(path_template),
      effect,
      count(calls),
      [...captured(reason ?? ''), hint !== undefined && html('div', { class: 'faint' }, captured(hint))],
    ]);
  return sheet(
    html('h2', {}, `How a twin of ${origin} would answer its ${count(operations.length)} operations`),
    html('div', { class: 'shares', 'aria-hidden': 'true' }, bar),
    html(
      'p',
      { class: 'legend' },
      shares.map(({ served, size }) =>
        html('span', {}, html('i', { 'data-served': served }), html('b', {}, count(size)), MEANINGS[served]),
      ),
    ),
    table(['Answer', 'Method', 'Path', 'Effect', 'Calls', 'Why, and what to record next'], rows),
  );
}
