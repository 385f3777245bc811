import type { Reader } from '../expressions/context.ts';
import type { Reading } from '../model/listing-schema.ts';

type OnField = Extract<Reading, { kind: 'filter' | 'sort_by' }>;

const isOnField = (reading: Reading | undefined): reading is OnField =>
  (reading?.kind === 'filter' || reading?.kind === 'sort_by') && reading.path.length === 1;

/** What a term says of any field: `where.price.gte` as `where.*.gte`, with its meaning. A field's bare name has no such form. */
function formOf(name: string, reading: OnField): string | undefined {
  const steps = name.split('.');
  const at = steps.lastIndexOf(reading.path[0] ?? '');
  return at < 0 || steps.length < 2 ? undefined : JSON.stringify([steps.with(at, '*'), { ...reading, path: [] }]);
}

/**
 * Whether the recording settled terms of this form for other fields, so that the application takes any field there.
 * A filter that names no operator may be exact for one field and partial for the next, and so needs two to go by.
 */
export function followsRecordedForm({ types }: Pick<Reader, 'types'>, name: string, reading: Reading): boolean {
  if (!isOnField(reading)) return false;
  const form = formOf(name, reading);
  if (form === undefined) return false;
  const alike = Object.values(types).flatMap(({ terms }) =>
    Object.entries(terms).filter(([other, [known]]) => isOnField(known) && formOf(other, known) === form),
  );
  const namesOperator = reading.kind === 'sort_by' || !name.endsWith(`.${reading.path[0]}`);
  return alike.length > (namesOperator ? 0 : 1);
}
