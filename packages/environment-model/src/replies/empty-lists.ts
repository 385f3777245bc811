import { type Expression, textOf } from '@rea/environment-engine/internal';
import { constant } from '../rules/columns.ts';
import { uniqueBy } from '../values/collections.ts';
import type { Example, Precedents } from './fitting.ts';

const POSITION = 'an empty list';

/**
 * The rows of a page, with what stands for none of them: some applications give null, or leave the member out.
 * A route that was never seen empty is taken to do as the last one that was.
 */
export function withEmptyForm(rows: Expression, examples: readonly Example[], precedents: Precedents): Expression {
  const forms = uniqueBy(
    examples.filter(({ context }) => context.page?.rows.length === 0),
    ({ value }) => textOf(value),
  );
  const [form] =
    forms.length === 1
      ? forms.map(({ value }) => constant(value))
      : forms.length === 0
        ? (precedents.get(POSITION) ?? [])
        : [];
  if (form && forms.length === 1) precedents.set(POSITION, [form]);
  const filled: Expression = { kind: 'transform', name: 'unless_blank', of: rows };
  if (form?.kind === 'nothing') return filled;
  return form?.kind === 'const' && form.value === null ? { kind: 'first', of: [filled, form] } : rows;
}
