import type { JsonObject, JsonValue } from '@rea/evidence-core';
import { queryOf, type RoutedCall } from '../endpoints/group.ts';
import { parameterNames, patternOf, PLACEHOLDER } from '../endpoints/templates.ts';
import { Shape } from '../shapes/shape.ts';
import { toSchema } from '../shapes/to-schema.ts';

const NUMBER = /^-?(?:0|[1-9]\d{0,14})(?:\.\d+)?$/;
const FREE_TEXT = /^(?:q|query|search|term|text|keywords?)$/i;

function typedValues(name: string, texts: string[]): JsonValue[] {
  if (texts.every((text) => text === 'true' || text === 'false')) return texts.map((text) => text === 'true');
  return !FREE_TEXT.test(name) && texts.every((text) => NUMBER.test(text)) ? texts.map(Number) : texts;
}

/** The schema of a parameter or form field, from the texts that each call gave it. */
export function textSchema(name: string, calls: string[][]): JsonObject {
  const shape = new Shape();
  for (const value of typedValues(name, calls.flat())) shape.add(value);
  const schema = toSchema(shape, { requires: false }, name);
  // A parameter that was only ever whole is a count, a position or an id.
  if (schema.type === 'number' && !shape.types.has('number') && !/price|amount|rating|score|lat|l[no]/i.test(name))
    schema.type = 'integer';
  return name.endsWith('[]') || calls.some((texts) => texts.length > 1) ? { type: 'array', items: schema } : schema;
}

/** The texts of each name, call by call. */
export function byName(calls: Iterable<[name: string, text: string]>[]): Map<string, string[][]> {
  const names = new Map<string, string[][]>();
  for (const pairs of calls) {
    const own = new Map<string, string[]>();
    for (const [name, text] of pairs) {
      const texts = own.get(name) ?? [];
      if (texts.push(text) > 1) continue;
      own.set(name, texts);
      if (!names.has(name)) names.set(name, []);
      names.get(name)?.push(texts);
    }
  }
  return names;
}

export function pathParameters(template: string, calls: readonly RoutedCall[]): JsonObject[] {
  const pattern = patternOf(template);
  const bound = calls.map(({ path }) => pattern.exec(path));
  return parameterNames(template).map((name, index) => {
    const texts = bound.flatMap((match) => (match ? [[match[index + 1] ?? '']] : []));
    const { examples, ...schema } = texts.length > 0 ? textSchema(name, texts) : { type: 'string', examples: [] };
    return { name, in: 'path', required: true, schema };
  });
}

/** A parameter that only ever held a secret is a security scheme, and is not listed. */
export function queryParameters(calls: readonly RoutedCall[]): JsonObject[] {
  return [...byName(calls.map(queryOf))]
    .filter(([name, texts]) => name !== '' && !texts.flat().every((text) => PLACEHOLDER.test(text)))
    .map(([name, texts]) => ({ name, in: 'query', schema: textSchema(name, texts) }));
}
