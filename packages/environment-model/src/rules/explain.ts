import { type Expression, hasWord, partsOf, textOf, VOCABULARY } from '@rea/environment-engine/internal';
import { getMember, type JsonObject } from '@rea/evidence-core';
import { holdsTelling, isLink, isTelling, leavesOf } from '../values/values.ts';
import { type Column, constant, matches, unsure, varies, type Wanted } from './columns.ts';
import { findEncodedTemplate, findTemplate } from './templates.ts';

const MOST_LEAVES = 60;
const TEXT_TRANSFORMS = new Set([
  'slug',
  'slug_and',
  'slug_ascii',
  'lower',
  'upper',
  'snake',
  'dashed',
  'escape_html',
  'escape_numeric',
  'encode_url',
  'trim',
  'md5',
  'sha1',
  'sha256',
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

/** The addresses of rows under one parent all hold its name, which is then no fixed text. */
function namesParent(expression: Expression): boolean {
  if (expression.kind === 'arg') return expression.at.startsWith('/path/');
  return expression.kind === 'field' && expression.path.length === 2 && isName(expression);
}

/** Objects or lists of one shape, each of whose members is fixed or explained. */
function explainParts(columns: readonly Column[], wanted: Wanted): Expression | undefined {
  const values = [...wanted.values()] as JsonObject[];
  const [first = {}] = values;
  const names = Object.keys(first);
  const isAlike = (value: JsonObject): boolean =>
    Array.isArray(value) === Array.isArray(first) && Object.keys(value).length === names.length;
  if (!values.every(isAlike) || leavesOf(first).length > MOST_LEAVES) return undefined;
  const members: [string, Expression][] = [];
  for (const name of names) {
    const inner: Wanted = new Map(
      [...wanted].map(([example, value]) => [example, getMember(value as JsonObject, name)]),
    );
    const isFixed = !varies(inner);
    const rule =
      (isFixed && wanted.size > 1 ? undefined : explain(columns, inner)) ??
      (isFixed ? constant(first[name]) : undefined);
    if (!rule) return undefined;
    members.push([name, rule]);
  }
  return Array.isArray(first)
    ? { kind: 'array', items: members.map(([, rule]) => rule) }
    : { kind: 'object', members: Object.fromEntries(members) };
}

/** The texts that a template puts around its values. */
export function fixedTextsOf(rule: Expression | undefined): string[] {
  return rule?.kind === 'text' ? rule.parts.flatMap((part) => (part.kind === 'const' ? [textOf(part.value)] : [])) : [];
}

/** One example cannot show that the texts in an object are fixed. */
export function unlessFrozen(rule: Expression | undefined): Expression | undefined {
  const isFrozen = (part: Expression): boolean =>
    part.kind === 'const' && typeof part.value === 'object' && holdsTelling(part.value);
  return rule?.kind === 'object' && Object.values(rule.members).some(isFrozen) ? unsure(rule) : rule;
}

/** A column that gives the wanted values, or else a text made of columns. Values that prove nothing get none. */
export function explain(columns: readonly Column[], wanted: Wanted): Expression | undefined {
  const steady = !varies(wanted);
  if (wanted.size > 0 && [...wanted.values()].every((value) => typeof value === 'object' && value !== null)) {
    const rule =
      (steady ? undefined : columns.find((column) => matches(column, wanted))?.expression) ??
      explainParts(columns, wanted);
    return rule && partsOf(rule).some(({ kind }) => kind === 'field' || kind === 'arg') ? rule : undefined;
  }
  if (wanted.size === 0 || (steady && ![...wanted.values()].some(isTelling))) return undefined;
  const whole = columns.find((column) => matches(column, wanted));
  if (whole) return whole.expression;
  const textual = columns.filter(
    ({ expression }) => expression.kind !== 'transform' || TEXT_TRANSFORMS.has(expression.name),
  );
  const isAddress = [...wanted.values()].every(isLink);
  const isAlwaysTelling = (expression: Expression): boolean =>
    columns.some((column) => column.expression === expression && column.values.every(isTelling));
  return (
    findEncodedTemplate(textual, wanted) ??
    findTemplate(
      textual,
      wanted,
      (expression) =>
        (wanted.size === 1 && isName(expression)) ||
        (isAddress && namesParent(expression) && isAlwaysTelling(expression)) ||
        (steady &&
          wanted.size === 1 &&
          expression.kind !== 'page' &&
          !/^\d*$/.test(sourceName(expression)) &&
          columns.some((column) => column.expression === expression && column.values.some(isTelling))),
    )
  );
}
