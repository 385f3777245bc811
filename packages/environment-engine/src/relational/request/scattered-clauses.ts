import { squash, wordsOf } from '../names/names.ts';
import { OPERATORS, VOCABULARY } from '../names/vocabulary.ts';
import type { Term } from './terms.ts';

const PARTS = { field: /^(field|column|property|by)$/, operator: /^(op|operator)$/, value: /^(value|text|term)$/ };

/** Makes one term of a clause that is spread over several, as `filterField=role&filterValue=admin` is. */
export function joinScatteredClause(terms: Term[]): Term[] {
  const partOf = (lead: string | undefined, part: RegExp): Term | undefined =>
    terms.find(({ name, values }) => {
      const [first = '', last = '', ...more] = wordsOf(name);
      const leads = lead === undefined ? VOCABULARY.filters.has(first) || first === 'search' : first === lead;
      return leads && more.length === 0 && part.test(last) && values.length === 1;
    });
  const field = terms.length > 1 ? partOf(undefined, PARTS.field) : undefined;
  const [lead = ''] = wordsOf(field?.name ?? '');
  const value = field && partOf(lead, PARTS.value);
  const [name] = field?.values ?? [];
  if (!value || typeof name !== 'string' || !/^[\w.]+$/.test(name)) return terms;
  const operator = partOf(lead, PARTS.operator);
  const spelled = String(operator?.values[0] ?? (lead === 'search' ? 'contains' : 'eq'));
  if (!OPERATORS.has(squash(spelled))) return terms;
  const others = terms.filter((term) => term !== field && term !== operator && term !== value);
  return [...others, { ...value, name: `filter.${name}.${spelled}` }];
}

const OPERATOR_OF = /^(.+?)(?:__?|\.)(?:op|operator|match|lookup)$/;

/** Makes one term of a field and the operator that stands beside it, as in `price=9&price__operator=gt`. */
export function joinOperators(terms: Term[]): Term[] {
  const operators = new Map<string, Term>();
  for (const term of terms) {
    const field = OPERATOR_OF.exec(term.name)?.[1];
    if (
      field !== undefined &&
      OPERATORS.has(squash(String(term.values[0]))) &&
      terms.some(({ name }) => name === field)
    )
      operators.set(field, term);
  }
  if (operators.size === 0) return terms;
  const joined = new Set(operators.values());
  return terms.flatMap((term) => {
    const [operator] = operators.get(term.name)?.values ?? [];
    return joined.has(term)
      ? []
      : operator === undefined
        ? term
        : { ...term, name: `${term.name}.${String(operator)}` };
  });
}
