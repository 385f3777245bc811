import { KindGuard, type Static, type TSchema } from '@sinclair/typebox';
import { Errors, type ValueError, ValueErrorType } from '@sinclair/typebox/errors';
import { Check } from '@sinclair/typebox/value';
import { ReaError } from './rea-error.ts';

export type ShapeIssue = { pointer: string; message: string };

const MOST_ISSUES = 8;

function isDiscriminator(error: ValueError, union: ValueError): boolean {
  return error.type === ValueErrorType.Literal && error.path.lastIndexOf('/') === union.path.length;
}

function firstErrors(errors: Iterable<ValueError>): ValueError[] {
  const first: ValueError[] = [];
  for (const error of errors) if (first.push(error) === MOST_ISSUES * 4) break;
  return first;
}

function choices(schemas: TSchema[]): string {
  return `expected one of ${[...new Set(schemas.map((schema) => JSON.stringify(schema.const)))].join(', ')}`;
}

/** TypeBox says only "expected union value", so look for the variant that the value was meant to be. */
function explainUnion(union: ValueError): ShapeIssue[] {
  const variants: TSchema[] = union.schema.anyOf;
  if (variants.every(KindGuard.IsLiteral)) return [{ pointer: union.path, message: choices(variants) }];
  const attempts = union.errors.map(firstErrors);
  const meant = attempts.filter((errors) => !errors.some((error) => isDiscriminator(error, union)));
  const [closest] = meant.sort((a, b) => a.length - b.length);
  if (closest) return closest.flatMap(explain);
  const tags = attempts.flatMap((errors) => errors.find((error) => isDiscriminator(error, union)) ?? []);
  return [{ pointer: tags[0]?.path ?? union.path, message: choices(tags.map((tag) => tag.schema)) }];
}

function explain(error: ValueError): ShapeIssue[] {
  if (error.type === ValueErrorType.Union) return explainUnion(error);
  if (error.type === ValueErrorType.ObjectRequiredProperty) return [{ pointer: error.path, message: 'is required' }];
  if (error.type === ValueErrorType.ObjectAdditionalProperties) {
    return [
      {
        pointer: error.path,
        message: `is not known here (known: ${Object.keys(error.schema.properties ?? {}).join(', ')})`,
      },
    ];
  }
  if (error.schema.title) return [{ pointer: error.path, message: `expected ${error.schema.title}` }];
  return [{ pointer: error.path, message: error.message.replace(/^E/, 'e') }];
}

/** Where a value departs from a schema, one issue a place. No issue quotes the value. */
export function shapeIssues(schema: TSchema, value: unknown): ShapeIssue[] {
  if (Check(schema, value)) return [];
  const issues = firstErrors(Errors(schema, value)).flatMap(explain);
  return issues
    .filter((issue, index) => issues.findIndex(({ pointer }) => pointer === issue.pointer) === index)
    .slice(0, MOST_ISSUES);
}

/** Gives the value its schema's type, or throws `invalid_request`. `subject` opens the message, as in "The request". */
export function checkShape<Schema extends TSchema>(
  schema: Schema,
  value: unknown,
  subject: string,
  remedy: string,
): Static<Schema> {
  const issues = shapeIssues(schema, value);
  const [first] = issues;
  if (!first) return value as Static<Schema>;
  const message = `${subject} is not valid at ${first.pointer || 'its root'}: ${first.message}.`;
  throw new ReaError('invalid_request', message, remedy, { pointer: first.pointer, issues });
}
