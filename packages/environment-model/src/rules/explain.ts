import { type Expression, hasWord, VOCABULARY } from '@rea/environment-engine/internal';
import { isTelling } from '../values/values.ts';
import { type Column, matches, varies, type Wanted } from './columns.ts';
import { findTemplate } from './templates.ts';

const TEXT_TRANSFORMS = new Set([
  'slug',
  'lower',
  'upper',
  'snake',
  'escape_html',
  'escape_numeric',
  'encode_url',
  'trim',
]);

/** The field or argument that an expression rests on. */
export function sourceName(expression: Expression): string {
  if (expression.kind === 'transform') return sourceName(expression.of);
  return expression.kind === 'field'
    ? (expression.path.at(-1) ?? '')
    : expression.kind === 'arg'
      ? expression.at.slice(expression.at.lastIndexOf('/') + 1)
      : '';
}

function isName(expression: Expression): boolean {
  const name = sourceName(expression);
  return [VOCABULARY.keys, VOCABULARY.naturalKeys, VOCABULARY.numberings].some((words) => hasWord(name, words));
}

/** A column that gives the wanted values, or else a text made of columns. Values that prove nothing get none. */
export function explain(columns: readonly Column[], wanted: Wanted): Expression | undefined {
  const steady = !varies(wanted);
  if (wanted.size === 0 || (steady && ![...wanted.values()].some(isTelling))) return undefined;
  const whole = columns.find((column) => matches(column, wanted));
  if (whole) return whole.expression;
  const textual = columns.filter(
    ({ expression }) => expression.kind !== 'transform' || TEXT_TRANSFORMS.has(expression.name),
  );
  return findTemplate(
    textual,
    wanted,
    (expression) =>
      (wanted.size === 1 && isName(expression)) ||
      (steady &&
        wanted.size === 1 &&
        expression.kind !== 'page' &&
        !/^\d*$/.test(sourceName(expression)) &&
        columns.some((column) => column.expression === expression && column.values.some(isTelling))),
  );
}
