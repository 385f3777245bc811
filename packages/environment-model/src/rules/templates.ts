import { type Expression, TRANSFORMS, unwrapToken } from '@rea/environment-engine/internal';
import { isScalar } from '../values/values.ts';
import type { Column, Wanted } from './columns.ts';

const LONGEST_TEXT = 2000;
const MOST_STEPS = 3000;
const WORD = /[\p{L}\d]/u;

interface Variable {
  expression: Expression;
  texts: string[];
  varies: boolean;
}

/** Whether a place follows nothing but a type's name, as in `Book:7` and `["books",7]`. */
const isTagged = (text: string, start: number): boolean => /^(\w+:|\["\w+",)$/.test(text.slice(0, start));

/** A value that is the same in every example may be there by chance, unless it stands as a word of its own. */
function standsAlone(text: string, start: number, part: string, isToken: boolean): boolean {
  const [before = '', after = ''] = [text[start - 1], text[start + part.length]];
  const inHost = /^\w+:\/\/[^/]*$/.test(text.slice(0, start + 1));
  return (
    !WORD.test(before) &&
    !WORD.test(after) &&
    !inHost &&
    (isToken || part.length >= 3 || /[/=#-]/.test(before) || isTagged(text, start))
  );
}

/**
 * Writes texts as fixed pieces and the values of columns, reading all examples side by side from the left.
 * `mayBeSteady` admits a column that does not vary. In a token, which holds no prose, its value may be short.
 */
export function findTemplate(
  columns: readonly Column[],
  wanted: Wanted,
  mayBeSteady: (expression: Expression) => boolean,
  isToken = false,
): Expression | undefined {
  const examples = [...wanted].filter(([, value]) => value !== null);
  const texts = examples.map(([, value]) => value).filter((value) => typeof value === 'string');
  if (texts.length === 0 || texts.length < examples.length || texts.some((text) => text.length > LONGEST_TEXT))
    return undefined;
  const variables = columns
    .flatMap(({ expression, values }): Variable[] => {
      const held = (example: number, index: number): boolean =>
        (values[example] === '' || isScalar(values[example])) && !!texts[index]?.includes(String(values[example]));
      if (!examples.every(([example], index) => held(example, index))) return [];
      const parts = examples.map(([example]) => String(values[example]));
      if (2 * parts.filter(Boolean).length <= parts.length) return [];
      const varies = parts.some((part) => part !== parts[0]);
      return varies || mayBeSteady(expression) ? [{ expression, texts: parts, varies }] : [];
    })
    .sort((a, b) => b.texts.join('').length - a.texts.join('').length);
  if (variables.length === 0) return undefined;
  let steps = 0;

  function read(starts: number[]): Expression[] | undefined {
    const first = texts[0] ?? '';
    for (let offset = 0; steps++ < MOST_STEPS; offset++) {
      const at = starts.map((start) => start + offset);
      const literal: Expression[] = offset > 0 ? [{ kind: 'const', value: first.slice(starts[0], at[0]) }] : [];
      if (texts.every((text, index) => at[index] === text.length)) return literal;
      for (const { expression, texts: parts, varies } of variables) {
        if (!texts.every((text, index) => text.startsWith(parts[index] ?? '', at[index]))) continue;
        if (!varies && !standsAlone(first, at[0] ?? 0, parts[0] ?? '', isToken)) continue;
        const rest = read(at.map((start, index) => start + (parts[index]?.length ?? 0)));
        if (rest) return [...literal, expression, ...rest];
      }
      const letter = first[at[0] ?? 0];
      if (letter === undefined || texts.some((text, index) => text[at[index] ?? 0] !== letter)) return undefined;
    }
    return undefined;
  }

  const parts = read(texts.map(() => 0));
  return parts?.some(({ kind }) => kind !== 'const') ? { kind: 'text', parts } : undefined;
}

/** Texts that are base64 of such a text, as cursors and global ids often are. */
export function findEncodedTemplate(
  columns: readonly Column[],
  wanted: Wanted,
  mayBeSteady = false,
): Expression | undefined {
  const decoded: Wanted = new Map(
    [...wanted].map(([example, value]) => [example, typeof value === 'string' ? unwrapToken(value) : undefined]),
  );
  const of = [...decoded.values()].includes(undefined)
    ? undefined
    : findTemplate(columns, decoded, () => mayBeSteady, true);
  const name = (['base64', 'base64url'] as const).find((one) =>
    [...wanted].every(([example, value]) => TRANSFORMS[one](decoded.get(example) ?? null) === value),
  );
  return of && name && { kind: 'transform', name, of };
}
