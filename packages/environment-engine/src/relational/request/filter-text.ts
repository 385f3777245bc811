import type { JsonValue } from '@rea/evidence-core';
import { squash } from '../names/names.ts';
import { OPERATORS } from '../names/vocabulary.ts';
import { withoutIdioms } from './filter-idioms.ts';

export interface Clause {
  field: string;
  operator: string;
  values: JsonValue[];
  /** Clauses with the same number are joined by "or". */
  alternative?: number;
}

const LONGEST = 2000;
const FIELD = '([A-Za-z_@`][\\w.@/`]*|\\{[\\w ]+\\})';
const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
const LITERAL = String.raw`(${QUOTED}|\[[^\]]*\]|\([^()]*\)|[^\s()&|+,;]+)`;

/** Each gives a field, an operator and an operand, in the order of `parts`. */
const FORMS = [
  { pattern: String.raw`${FIELD}\s+is\s+((?:not\s+)?null)()`, parts: [1, 2, 3] },
  { pattern: String.raw`\(([\w ]+),(\w+),?([^()]*)\)`, parts: [1, 2, 3] },
  { pattern: String.raw`${FIELD}=(\w+)=${LITERAL}`, parts: [1, 2, 3] },
  { pattern: String.raw`(\w+)\(${FIELD},\s*${LITERAL}\)`, parts: [2, 1, 3] },
  { pattern: String.raw`${FIELD}\.(\w+)\(${LITERAL}\)`, parts: [1, 2, 3] },
  { pattern: String.raw`${FIELD}\s*:?\??(>=|<=|!=|!~|==|=~|<>|@=|[=<>~:])\s*${LITERAL}`, parts: [1, 2, 3] },
  { pattern: String.raw`${FIELD}\s+(\w+)\s+${LITERAL}`, parts: [1, 2, 3] },
].map(({ pattern, parts }) => ({ pattern: new RegExp(pattern, 'iy'), parts }));

const JOINT = /(\|\||~or|or\b)|&&|~and|and\b|[,+;\s()]/iy;

function operands(literal: string): JsonValue[] {
  const items = /^[[(]/.test(literal) ? literal.slice(1, -1).split(',') : [literal];
  return items.map((item) => item.trim().replace(/^(["'])(.*)\1$/s, '$2'));
}

function clauseAt(text: string, position: number): { clause: Clause; end: number } | undefined {
  for (const { pattern, parts } of FORMS) {
    pattern.lastIndex = position;
    const match = pattern.exec(text);
    const [field, operator, literal] = parts.map((part) => match?.[part]);
    if (!field || !operator || !OPERATORS.has(squash(operator))) continue;
    const negated = operator === ':' && literal?.startsWith('-');
    const values = operands(negated ? (literal ?? '').slice(1) : (literal ?? ''));
    const spelled = negated ? '!=' : operator === ':' ? '=' : operator;
    return {
      clause: { field: field.replaceAll('/', '.').replace(/[`{}]/g, ''), operator: spelled, values },
      end: pattern.lastIndex,
    };
  }
  return undefined;
}

const DELIMITED = /^([A-Za-z_][\w.]*)(\|\||[,:|;])(\$?[A-Za-z_]+)\2(.*)$/s;

/** Reads one clause whose parts are only set apart, as `age||$gt||3` and `age,gt,3` are. */
function readDelimited(text: string): Clause[] | undefined {
  const [, field, , operator = '', operand = ''] = DELIMITED.exec(text) ?? [];
  // After its sign, an operator may be one that the application coined.
  return field && (operator.startsWith('$') || OPERATORS.has(squash(operator)))
    ? [{ field, operator, values: [operand] }]
    : undefined;
}

const PUNCTUATED =
  /^[[({"']*([A-Za-z_][\w.]*)[:,|;~="'[\]()]{1,3}(\$?[A-Za-z_]+|(?<=\[)[<>!=]{1,2}(?=\]))[:,|;~="'[\]()]{1,3}(.*?)[\])}"']*$/s;

/** Reads one clause in any other punctuation, with its operator second or first: `name:"like","rye"`, `age[>][3]` or `like|name|rye`. */
function readPunctuated(text: string): Clause[] | undefined {
  const [, first = '', second = '', operand = ''] = PUNCTUATED.exec(text) ?? [];
  const [field, operator] = OPERATORS.has(squash(second)) ? [first, second] : [second, first];
  return OPERATORS.has(squash(operator)) ? [{ field, operator, values: [operand] }] : undefined;
}

function readJoined(text: string): Clause[] | undefined {
  const clauses: Clause[] = [];
  // A comma means "or" in RSQL, and wherever another sign means "and". Elsewhere it does so only within one field.
  const isCommaOr = /=\w*=|[+;]/.test(text);
  let [or, comma] = [false, false];
  for (let position = 0; position < text.length;) {
    const found = clauseAt(text, position);
    if (found) {
      const previous = clauses.at(-1);
      const isAlternative = or || (comma && (isCommaOr || previous?.field === found.clause.field));
      if (isAlternative && previous) found.clause.alternative = previous.alternative ??= clauses.length;
      clauses.push(found.clause);
      [position, or, comma] = [found.end, false, false];
      continue;
    }
    JOINT.lastIndex = position;
    const joint = JOINT.exec(text);
    if (!joint) return undefined;
    or ||= joint[1] !== undefined;
    comma ||= joint[0] === ',';
    position = JOINT.lastIndex;
  }
  return clauses.length > 0 ? clauses : undefined;
}

/** Reads a filter written as text, such as `age >= 3 && (name ~ "a" || city ~ "a")`. Undefined unless all of it reads. */
export function readFilterText(text: string): Clause[] | undefined {
  return text.length > LONGEST
    ? undefined
    : (readDelimited(text) ?? readJoined(withoutIdioms(text)) ?? readPunctuated(text));
}

export const unquoted = (text: string): string => text.replace(/^"(.*)"$/s, '$1');

const QUALIFIER = /(?<=^|\s)(-?)([A-Za-z][\w.-]*):("[^"]*"|[^\s/"]\S*)/g;

const SIGIL = /(?<=^|\s)(-?)([#!])(?=\p{L})/gu;

/** Reads what people type into a search box, such as `crash is:open -label:"wont fix"`, or `#travel !unread`. */
export function readQualifiers(typed: string): { clauses: Clause[]; words: string; hasSigils: boolean } | undefined {
  if (typed.length > LONGEST) return undefined;
  const text = typed.replace(SIGIL, (_, minus: string, sigil: string) => `${minus}${sigil === '#' ? 'tag' : 'is'}:`);
  const clauses = [...text.matchAll(QUALIFIER)].map(([, minus, field = '', value = '']) => ({
    field,
    operator: minus ? '!=' : '=',
    values: [unquoted(value)],
  }));
  const words = text.replace(QUALIFIER, '').trim().replace(/\s+/g, ' ');
  return clauses.length > 0 ? { clauses, words, hasSigils: text !== typed } : undefined;
}
