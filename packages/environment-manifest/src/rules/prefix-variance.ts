import {
  atEachPosition,
  groupBy,
  isLiteral,
  isOptIn,
  type Parameter,
  type Route,
  shapeOf,
  template,
} from '../route.ts';
import { isStopWord, isVersion } from '../vocabulary.ts';

const FIXED_WIDTH_MINIMUM = 8;

/** One character for each class that the text uses: digits, lower case, upper case, and each other character. */
function classesOf(text: string): string[] {
  return [...new Set(text.replace(/\d/g, '0').replace(/[a-z]/g, 'a').replace(/[A-Z]/g, 'A'))].sort();
}

function spellingOf(text: string): string {
  return `${text.length} ${classesOf(text).join('')}`;
}

/** Tells whether a literal is spelled like the values that a parameter has observed. */
function likenessTo({ values }: Parameter): (literal: string) => boolean {
  const observed = [...values];
  const spellings = new Set(observed.map(spellingOf));
  const classes = new Set(observed.flatMap(classesOf));
  const lengths = new Set(observed.map(({ length }) => length));
  const hasFixedWidth = ({ length }: string): boolean =>
    lengths.size === 1 && lengths.has(length) && length >= FIXED_WIDTH_MINIMUM;
  return (literal) =>
    (/\d/.test(literal) && spellings.has(spellingOf(literal))) ||
    (hasFixedWidth(literal) && classesOf(literal).every((each) => classes.has(each)));
}

function shareParameters(routes: Route[], index: number): void {
  const parameters = routes.map(({ parts }) => parts[index]).filter(isOptIn);
  const offers = parameters.map((parameter) => ({ parameter, isAlike: likenessTo(parameter) }));
  for (const route of routes) {
    const literal = route.parts[index];
    if (!isLiteral(literal) || isStopWord(literal) || isVersion(literal)) continue;
    const shared =
      parameters.find(({ values }) => values.has(literal)) ?? offers.find(({ isAlike }) => isAlike(literal))?.parameter;
    if (shared) template(route, index, { rule: 'prefix-variance', name: shared.name });
  }
}

/** A literal where another route with the same prefix has a parameter, as for the one entity that was edited. */
export function prefixVariance(routes: Route[]): Route[] {
  return atEachPosition(routes, 0, (reaching, index) => {
    const byPrefix = groupBy(reaching, ({ parts }) => shapeOf(parts.slice(0, index)));
    for (const related of byPrefix.values()) shareParameters(related, index);
  });
}
