import { type Expression, partsOf } from '@rea/environment-engine/internal';
import { constant } from '../rules/columns.ts';
import { conditionFor } from '../types/conditions.ts';
import { append, unique } from '../values/collections.ts';
import type { Example, Precedents } from './fitting.ts';
import { explainLeaf } from './leaves.ts';

const FOLLOWS_STATE = /total|^content-range$|^location$|^x-.*(count|page|next|limit|offset|more)/;
/** Without it, the client of a server function would take a packed body for plain JSON. */
const MARKS_PACKING = /^x-.*-serialized$/;
const RELATIONS = ['first', 'prev', 'next', 'last'];

function explainLinkHeader(examples: readonly Example[]): Expression | undefined {
  const items = RELATIONS.flatMap((relation): Expression[] => {
    const pattern = new RegExp(`<([^>]*)>;\\s*rel="?${relation}`);
    const links = examples.map((example) => ({
      ...example,
      value: pattern.exec(example.sample.headers.get('link') ?? '')?.[1],
    }));
    const rule = links.some(({ value }) => value)
      ? explainLeaf(
          relation,
          links.filter(({ sample }) => sample.headers.has('link')),
          [],
          false,
        )
      : undefined;
    return rule?.kind === 'link'
      ? [{ kind: 'text', parts: [constant('<'), rule, constant(`>; rel="${relation}"`)] }]
      : [];
  });
  return items.length > 0 ? { kind: 'array', items } : undefined;
}

/** Explains the headers that follow the state: totals, paging links and a location. */
export function explainHeaders(examples: readonly Example[], precedents: Precedents): Record<string, Expression> {
  const names = unique(examples.flatMap(({ sample }) => [...sample.headers.keys()])).filter(
    (name) => (FOLLOWS_STATE.test(name) || MARKS_PACKING.test(name)) && !/rate/.test(name) && /^[\w-]+$/.test(name),
  );
  const headers = names.map((name): [string, Expression] => {
    const [having = [], lacking = []] = [true, false].map((wanted) =>
      examples.filter(({ sample }) => sample.headers.has(name) === wanted),
    );
    const then = explainLeaf(
      name.replace(/^x-/, ''),
      having.map((example) => ({ ...example, value: example.sample.headers.get(name) })),
      precedents.get(`${name} of a list`) ?? [],
      false,
    );
    if (partsOf(then).some(({ kind }) => kind === 'page') && then.kind !== 'unsure' && !examples[0]?.context.row)
      append(precedents, `${name} of a list`, then);
    const condition = lacking.length > 0 ? conditionFor(having, lacking) : undefined;
    const rule: Expression = condition ? { kind: 'if', ...condition, then } : then;
    if (examples[0]?.context.page && !examples[0].context.row && /total/.test(name) && then.kind !== 'unsure')
      precedents.set(`header ${name}`, [rule]);
    return [name, rule];
  });
  const listing = examples[0]?.context.page && !examples[0].context.row;
  // A total that only paged lists state is stated by this one too, when it is paged.
  const lent = [...precedents].flatMap(([position, [rule]]): [string, Expression][] =>
    listing && position.startsWith('header ') && rule?.kind === 'if' ? [[position.slice('header '.length), rule]] : [],
  );
  const link = listing ? explainLinkHeader(examples) : undefined;
  return Object.fromEntries([...lent, ...headers, ...(link ? [['link', link]] : [])]);
}
