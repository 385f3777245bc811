import { evaluate, everyPage, type Expression, type Value } from '@rea/environment-engine/internal';
import { isJsonObject, type JsonValue } from '@rea/evidence-core';
import { unsure } from '../rules/columns.ts';
import { memberAt } from '../types/keys.ts';
import { unique } from '../values/collections.ts';
import { isLink } from '../values/values.ts';
import { type Example, fact } from './fitting.ts';

/** Explains the values at one step below a position of an envelope. */
type ExplainAt = (examples: readonly Example[], step: string) => Expression;

const listIn = ({ value }: Example): JsonValue[] => (Array.isArray(value) ? value : []);

/** Whether a list has a link to the only page, between two items that lead nowhere. */
function isLonePage(example: Example): boolean {
  const [previous, own, next] = listIn(example);
  const leadsNowhere = (name: string): boolean => [previous, next].every((end) => memberAt(end, [name]) === null);
  return isJsonObject(own) && Object.entries(own).some(([name, value]) => isLink(value) && leadsNowhere(name));
}

/** A list with an item for each page, and perhaps one at each end for the previous page and the next. */
function explainPages(examples: readonly Example[], explainAt: ExplainAt): Expression | undefined {
  const paged = examples.map((example) => ({
    example,
    pages: example.context.page ? everyPage(example.context.page) : [],
  }));
  const [extra, ...others] = unique(paged.map(({ example, pages }) => listIn(example).length - pages.length));
  const isShown =
    unique(paged.map(({ pages }) => pages.length)).length > 1 || (extra === 2 && examples.every(isLonePage));
  if ((extra !== 0 && extra !== 2) || others.length > 0 || !isShown) return undefined;
  const items = paged.flatMap(({ example, pages }) =>
    pages.slice(0, 4).map((page, index) => ({
      ...example,
      context: { ...example.context, page },
      value: listIn(example)[index + extra / 2],
    })),
  );
  const end = (index: number, step: string): Expression[] =>
    extra === 0
      ? []
      : [
          explainAt(
            examples.map((example) => ({ ...example, value: listIn(example).at(index) })),
            step,
          ),
        ];
  return { kind: 'pages', item: explainAt(items, 'self'), before: end(0, 'previous'), after: end(-1, 'next') };
}

/** A list such as `[{rel: "next", href: …}]`, whose items come and go with the pages that they lead to. */
function explainRelations(examples: readonly Example[], explainAt: ExplainAt): Expression | undefined {
  const relationOf = (item: JsonValue): Value => memberAt(item, ['rel']);
  const relations = unique(
    examples
      .toSorted((a, b) => listIn(b).length - listIn(a).length)
      .flatMap(listIn)
      .map(relationOf),
  );
  if (relations.length === 0 || relations.some((relation) => typeof relation !== 'string')) return undefined;
  const items = relations.map((relation): Expression => {
    const inner = examples.map((example) => ({
      ...example,
      value: listIn(example).find((item) => relationOf(item) === relation),
    }));
    const then = explainAt(
      inner.filter(({ value }) => value),
      String(relation),
    );
    const on = [fact('has_next'), fact('has_previous')].find((one) =>
      inner.every(({ context, value }) => evaluate(one, context) === !!value),
    );
    return inner.every(({ value }) => value)
      ? then
      : on
        ? { kind: 'cases', on, cases: [{ is: true, then }] }
        : unsure(then);
  });
  return { kind: 'array', items };
}

/** Explains a list in an envelope that leads to the other pages. */
export function explainPager(examples: readonly Example[], explainAt: ExplainAt): Expression | undefined {
  if (!examples.every(({ value }) => Array.isArray(value))) return undefined;
  return explainPages(examples, explainAt) ?? explainRelations(examples, explainAt);
}
