import type { Dialect } from '../dialect.ts';
import type { Kind, Query, Term } from '../intent.ts';
import type { Store } from '../store.ts';
import { cased, fieldName } from './names.ts';

type Scalar = string | number | boolean;
type Where = Record<string, Scalar | Record<string, Scalar>>;
export type Parameters = Record<string, Scalar | Where>;

type SpellTerm = (name: string, operator: Term['operator'], value: Scalar) => [string, Scalar];

const FLAT_FILTERS: Record<Exclude<Dialect['filters'], 'json'>, SpellTerm> = {
  suffix: (name, operator, value) => [operator === 'eq' ? name : `${name}_${operator}`, value],
  'double-underscore': (name, operator, value) => [operator === 'eq' ? name : `${name}__${operator}`, value],
  brackets: (name, operator, value) => [`filter[${name}][${operator}]`, value],
  'operator-in-value': (name, operator, value) => [name, `${operator === 'ne' ? 'neq' : operator}.${value}`],
};

function filters(store: Store, kind: Kind, terms: Term[], inBody: boolean): Parameters {
  const named = terms.map((term) => ({ ...term, name: fieldName(store, kind, term.field) }));
  const syntax = inBody ? 'json' : store.dialect.filters;
  if (syntax !== 'json') {
    return Object.fromEntries(named.map(({ name, operator, value }) => FLAT_FILTERS[syntax](name, operator, value)));
  }
  const where = named.map(({ name, operator, value }) => [
    name,
    operator === 'eq' ? value : { [`$${operator}`]: value },
  ]);
  return terms.length > 0 ? { where: Object.fromEntries(where) } : {};
}

function sorting(store: Store, name: string, descending: boolean): Parameters {
  const direction = descending ? 'desc' : 'asc';
  switch (store.dialect.sorting) {
    case 'minus':
      return { ordering: descending ? `-${name}` : name };
    case 'two-parameters':
      return { sort: name, order: direction };
    case 'colon':
      return { sort: `${name}:${direction}` };
    case 'space':
      return { [cased(store, 'order_by')]: `${name} ${direction.toUpperCase()}` };
  }
}

function paging(store: Store, index: number, size: number): Parameters {
  switch (store.dialect.paging) {
    case 'page':
      return { page: index + 1, [cased(store, 'per_page')]: size };
    case 'page-from-zero':
      return { page: index, size };
    case 'offset':
      return { offset: index * size, limit: size };
    case 'skip':
      return { skip: index * size, take: size };
  }
}

/** A query as the members of a body, where filters are always nested, or as the parameters of a URL. */
export function spellQuery(store: Store, kind: Kind, query: Query, inBody: boolean): Parameters {
  const { terms = [], search, sort, page } = query;
  return {
    ...filters(store, kind, terms, inBody),
    ...(search && { [store.dialect.casing === 'snake' ? 'search' : 'q']: search }),
    ...(sort && sorting(store, fieldName(store, kind, sort.field), sort.descending)),
    ...(page && paging(store, page.index, page.size)),
  };
}
