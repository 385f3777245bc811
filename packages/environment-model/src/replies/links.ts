import {
  type Context,
  type Expression,
  type PageLink,
  squash,
  textOf,
  unmountedPath,
  type Value,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { columnsOf, unsure } from '../rules/columns.ts';
import { findTemplate } from '../rules/templates.ts';
import { unique, uniqueBy } from '../values/collections.ts';
import { isLink } from '../values/values.ts';
import { type Example, fact, fitted } from './fitting.ts';

type Sets = PageLink['sets'];

function queryOf(link: string): URLSearchParams {
  return new URLSearchParams(link.includes('?') ? link.slice(link.indexOf('?') + 1) : '');
}

/** The parameters that all the links start with, where some request left one out that does not say which page it is. */
function leadingOf(links: readonly { context: Context; value: string }[]): PageLink['leading'] {
  const queries = links.map(({ value }) => [...queryOf(value)]);
  const [first = []] = queries;
  const end = first.findIndex(([name], index) => queries.some((query) => query[index]?.[0] !== name));
  const common = first.slice(0, end < 0 ? undefined : end).map(([name, text]) => {
    const adding = links.find(({ context }) => !new URLSearchParams(context.request.call.query).has(name));
    return { name, isAdded: !!adding, usual: (adding && queryOf(adding.value).get(name)) ?? text };
  });
  return common.some(({ name, isAdded }) => isAdded && !pagingFact(name))
    ? common.map(({ name, usual }) => [name, usual])
    : undefined;
}

const pagingFact = (parameter: string): Sets[string] | undefined =>
  (['page', 'offset', 'limit'] as const).find((fact) => VOCABULARY[fact].has(squash(parameter)));

/** The ways in which links could be made that differ from their requests in the parameters that these do. */
export function linkCandidates(name: string, examples: readonly { context: Context; value: Value }[]): Expression[] {
  const isRootless = examples.some(({ context, value }) =>
    textOf(value).startsWith(`${context.request.call.path.slice(1)}?`),
  );
  const linksLacking = (segments: number): { context: Context; value: string }[] =>
    examples.flatMap(({ context, value }) => {
      if (typeof value !== 'string') return [];
      const path = unmountedPath(context.request.call.path, segments);
      if (segments === 0 && value.split('?')[0] === path.slice(1) && isRootless) return [{ context, value }];
      return (segments === 0 ? value.includes(path) : path && value.includes(`${path}?`)) ? [{ context, value }] : [];
    });
  const unmounted = [0, 1, 2].find((segments) => linksLacking(segments).length > 0);
  if (unmounted === undefined) return [];
  const links = linksLacking(unmounted);
  const relative = isRootless ? { rootless: true } : links[0]?.value.startsWith('/') ? { relative: true } : {};
  const changed = unique(
    links.flatMap(({ context, value }) => {
      const asked = new URLSearchParams(context.request.call.query);
      const given = [...queryOf(value)];
      const isAlone = given.length === 1 && asked.size > 1 && !VOCABULARY.limit.has(squash(given[0]?.[0] ?? ''));
      const dropped = [...asked.keys()].filter(
        (parameter) =>
          !queryOf(value).has(parameter) &&
          [VOCABULARY.cursor, VOCABULARY.offset, VOCABULARY.page].some((words) => words.has(squash(parameter))),
      );
      return [
        ...given.flatMap(([parameter, text]) => (asked.get(parameter) !== text || isAlone ? [parameter] : [])),
        ...dropped,
      ];
    }),
  ).slice(0, 2);
  const facts = ['page', 'offset', 'limit', 'page_from_zero', 'last_key'] as const;
  const factsFor = (parameter: string): Sets[string][] =>
    unique([...(VOCABULARY.offset.has(squash(parameter)) ? ['offset' as const] : []), ...facts]);
  const settings = changed.reduce<Sets[]>(
    (all, parameter) => all.flatMap((sets) => factsFor(parameter).map((fact) => ({ ...sets, [parameter]: fact }))),
    [{}],
  );
  const targets = (['next', 'previous', 'first', 'last', 'self'] as const).toSorted(
    (a, b) => Number(name.includes(b.slice(0, 4))) - Number(name.includes(a.slice(0, 4))),
  );
  const flags = (['bare_first', 'sorted', 'encoded', 'always', 'alone'] as const).reduce<Partial<PageLink>[]>(
    (all, flag) => [...all, ...all.map((some) => ({ ...some, [flag]: true }))],
    [{}],
  );
  const own = (['as_sent', 'decoded', 'encoded', 'strictly_encoded', 'none'] as const).map((query): Expression => ({
    kind: 'url',
    query,
    ...relative,
    ...(unmounted > 0 && { unmounted }),
  }));
  const likely = targets.slice(0, targets.some((to) => name.includes(to.slice(0, 4))) ? 1 : 5);
  const leading = leadingOf(links);
  const paging = Object.fromEntries(
    (leading ?? []).flatMap(([parameter]) => {
      const held = pagingFact(parameter);
      return held ? [[parameter, held] as const] : [];
    }),
  );
  const restated = (leading ? likely : []).flatMap((to) =>
    [{}, { always: true }, { encoded: true }, { always: true, encoded: true }].map((some): Expression => ({
      ...some,
      ...relative,
      ...(unmounted > 0 && { unmounted }),
      kind: 'link',
      to,
      sets: paging,
      ...(leading && { leading }),
    })),
  );
  const paged =
    changed.length === 0
      ? []
      : likely.flatMap((to) =>
          settings.flatMap((sets) =>
            [
              ...flags,
              { appended: true },
              { always: true, if_paged: true },
              { always: true, if_paged: true, encoded: true },
            ].map((some): Expression => ({
              ...some,
              ...relative,
              ...(unmounted > 0 && { unmounted }),
              kind: 'link',
              to,
              sets,
            })),
          ),
        );
  return [...own, ...paged, ...restated];
}

/** A link to the next page that is spelled in a way of its own. It is a guess, since it may hold parts of the query too. */
export function linkTemplate(examples: readonly Example[]): Expression | undefined {
  const links = examples.flatMap(({ value }, index): [number, Value][] =>
    isLink(value) && textOf(value).includes('?') ? [[index, value]] : [],
  );
  const columns = columnsOf(
    (['last_key', 'next_offset', 'next_page', 'limit'] as const).map(fact),
    examples.map(({ context }) => context),
  );
  const template = findTemplate(columns, new Map(links), () => true);
  const isSteady = examples.length > 1 && uniqueBy(examples, ({ value }) => value).length === 1;
  const rule = template && !isSteady ? fitted(template, examples) : undefined;
  return rule && unsure(rule);
}
