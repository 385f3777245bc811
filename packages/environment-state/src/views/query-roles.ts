import {
  bareName,
  containsTerm,
  holdsValue,
  isTrueReverse,
  namedRole,
  type QueryPair,
  type QueryRole,
  type Row,
  runQuery,
  safeInteger,
} from '@rea/environment-engine/plans/learning';
import { groupBy } from '@rea/environment-manifest/learning';
import { getMember } from '@rea/evidence-core';

const MOST_PARAMETERS = 12;
/** The search for one line's roles gives up once it has looked at this many entities. */
const MOST_ENTITY_VISITS = 400_000;

/** A recorded line: what it listed, and what its collection held. */
export interface QueryLine {
  pairs: QueryPair[];
  listed: Row[];
  held: Row[];
}

function fieldNames(rows: readonly Row[]): string[] {
  return [...new Set(rows.flatMap(({ fields }) => Object.keys(fields)))];
}

/** As `shelf` and `shelf_id` are named like the field `shelf`. */
function isNamedLike(name: string, field: string): boolean {
  const [asked, held] = [bareName(/\[([^\]]+)\]$/.exec(name)?.[1] ?? name), bareName(field)];
  return asked === held || asked === `${held}id` || `${asked}id` === held;
}

/** A field that the parameter is not named like must suit lines that give it two different values. */
function filterFields(name: string, lines: readonly QueryLine[], fields: readonly string[]): string[] {
  const uses = lines.flatMap(({ pairs, listed }) =>
    pairs.filter((pair) => pair[0] === name && listed.length > 0).map(([, value]) => ({ value, listed })),
  );
  const isTested = new Set(uses.map(({ value }) => value)).size > 1;
  const suitsAll = (field: string): boolean =>
    uses.every(({ value, listed }) => listed.every(({ fields }) => holdsValue(getMember(fields, field), value)));
  const named = fields.filter((field) => isNamedLike(name, field));
  return [...named, ...fields.filter((field) => isTested && !named.includes(field) && suitsAll(field))];
}

/** The fields in which the listed items contain a term. A URL counts only for an item where nothing else does. */
function searchedFields(term: string, listed: readonly Row[]): string[] {
  const matched = listed.flatMap(({ fields }) => {
    const containing = Object.entries(fields).filter(([, value]) => term !== '' && containsTerm(value, term));
    const plain = containing.filter(([, value]) => !/^(?:[a-z][a-z\d+.-]*:\/)?\//i.test(String(value)));
    return (plain.length > 0 ? plain : containing).map(([name]) => name);
  });
  return [...new Set(matched)];
}

/** What one parameter could do on one line, likeliest first. */
function optionsFor([name, value]: QueryPair, { listed }: QueryLine, filters: readonly string[]): QueryRole[] {
  const inert: QueryRole = { name, role: 'inert', values: [value] };
  const role = namedRole(name, value);
  switch (role) {
    case 'search':
      return value === '' ? [inert] : [{ name, role, fields: searchedFields(value, listed) }, inert];
    case 'sort':
    case 'direction':
      return [{ name, role }];
    case 'limit':
    case 'offset':
      return safeInteger(value) === undefined ? [] : [{ name, role }, inert];
    case 'page':
      return safeInteger(value) === undefined ? [] : [{ name, role, first: 1 }, { name, role, first: 0 }, inert];
    case undefined: {
      const holding = filters.filter((field) =>
        listed.every(({ fields }) => holdsValue(getMember(fields, field), value)),
      );
      const roles = holding.map((field): QueryRole => ({ name, role: 'filter', field }));
      return isTrueReverse(name, value) ? roles : [...roles, inert];
    }
  }
}

function* combinations([first, ...rest]: QueryRole[][]): Generator<QueryRole[]> {
  if (!first) yield [];
  else for (const role of first) for (const others of combinations(rest)) yield [role, ...others];
}

/** The first combination of roles that lists exactly what the line recorded. */
function explain(line: QueryLine, filters: Map<string, string[]>): QueryRole[] {
  const { pairs, listed, held } = line;
  const options = pairs.map((pair) => optionsFor(pair, line, filters.get(pair[0]) ?? []));
  if (options.some(({ length }) => length === 0)) return [];
  let visits = 0;
  for (const roles of combinations(options)) {
    const page = runQuery(held, roles, pairs)?.listed;
    if (page?.length === listed.length && page.every(({ id }, index) => id === listed[index]?.id)) return roles;
    if ((visits += held.length + pairs.length) > MOST_ENTITY_VISITS) break;
  }
  return [];
}

/** One role from those that the lines gave a parameter, or none when they disagree. */
function mergeRoles(name: string, roles: readonly QueryRole[]): QueryRole[] {
  const fields = [...new Set(roles.flatMap((role) => (role.role === 'search' ? role.fields : [])))];
  if (fields.length > 0) return [{ name, role: 'search', fields }];
  if (roles.every(({ role }) => role === 'inert' || role === 'search')) {
    return [
      {
        name,
        role: 'inert',
        values: [...new Set(roles.flatMap((role) => (role.role === 'inert' ? role.values : [])))],
      },
    ];
  }
  return new Set(roles.map((role) => JSON.stringify(role))).size === 1 ? roles.slice(0, 1) : [];
}

export function learnRoles(lines: readonly QueryLine[]): QueryRole[] {
  const fields = fieldNames([...new Set(lines.map(({ held }) => held))].flat());
  const names = new Set(lines.flatMap(({ pairs }) => pairs.map(([name]) => name)));
  const filters = new Map([...names].map((name) => [name, filterFields(name, lines, fields)]));
  const roles = lines.flatMap((line) => explain(line, filters));
  return [...groupBy(roles, ({ name }) => name)].flatMap(([name, own]) => mergeRoles(name, own));
}

export function isExplainable(pairs: readonly QueryPair[]): boolean {
  return pairs.length > 0 && pairs.length <= MOST_PARAMETERS;
}
