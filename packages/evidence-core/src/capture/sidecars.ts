import { sha256 } from '../digest.ts';
import { isWithin, isWithinAny, pointerSteps, valueAt } from '../json/pointer.ts';
import { isJsonObject, type JsonValue, setMember } from '../json/value.ts';
import type { BinaryField, Redaction, Reported } from './schema.ts';

export function retainedBytes(pointer: string, representation: string, bytes: Buffer): BinaryField {
  const content_base64 = bytes.toString('base64');
  return { pointer, representation, state: 'retained', content_base64, bytes: bytes.length, sha256: sha256(bytes) };
}

function redactedBytes({ pointer, representation }: BinaryField): BinaryField {
  return { pointer, representation, state: 'redacted', content_base64: null, bytes: null, sha256: null };
}

/** Replaces the value at a pointer that exists. Sidecars are the caller's concern. */
export function replaceReported(holder: Reported, pointer: string, value: JsonValue): void {
  if (pointer === '') {
    holder.reported = value;
    return;
  }
  const cut = pointer.lastIndexOf('/');
  const parent = valueAt(holder.reported, pointer.slice(0, cut));
  const [step = ''] = pointerSteps(pointer.slice(cut));
  if (Array.isArray(parent) && Number(step) < parent.length) parent[Number(step)] = value;
  else if (isJsonObject(parent) && Object.hasOwn(parent, step)) setMember(parent, step, value);
}

/** Empties the sidecars at and below a pointer, so that they cannot give an excluded value back. */
export function excludeSidecars(holder: Reported, pointer: string): void {
  if (holder.numeric_literals.length > 0) {
    holder.numeric_literals = holder.numeric_literals.filter((literal) => !isWithin(literal.pointer, pointer));
  }
  holder.binary_fields.forEach((field, index) => {
    if (isWithin(field.pointer, pointer)) holder.binary_fields[index] = redactedBytes(field);
  });
}

/** The same for many pointers, in one sweep. */
export function excludeSidecarsWithin(holder: Reported, pointers: ReadonlySet<string>): void {
  holder.numeric_literals = holder.numeric_literals.filter(({ pointer }) => !isWithinAny(pointer, pointers));
  holder.binary_fields = holder.binary_fields.map((field) =>
    isWithinAny(field.pointer, pointers) ? redactedBytes(field) : field,
  );
}

/** Excludes a whole field: its value becomes null, its sidecars are emptied, and the redaction is noted. */
export function excludeField(holder: Reported, redaction: Redaction): void {
  replaceReported(holder, redaction.pointer, null);
  excludeSidecars(holder, redaction.pointer);
  holder.redactions.push(redaction);
}

/** Whether a field may have been excluded: by itself, with an ancestor, or with a sensitive property name. */
export function wasExcluded(holder: Reported, pointer: string): boolean {
  return holder.redactions.some((redaction) => {
    if (!isWithin(pointer, redaction.pointer)) return false;
    if (redaction.scope !== 'property-name') return redaction.scope !== 'userinfo';
    const end = pointer.indexOf('/', redaction.pointer.length + 1);
    return valueAt(holder.reported, end < 0 ? pointer : pointer.slice(0, end)) === undefined;
  });
}

function sortByPointer(sidecars: { pointer: string }[]): void {
  // Most lists are in order already, and `sort` is slow to notice.
  for (let index = 1; index < sidecars.length; index++) {
    if ((sidecars[index - 1]?.pointer as string) <= (sidecars[index]?.pointer as string)) continue;
    sidecars.sort((a, b) => (a.pointer < b.pointer ? -1 : a.pointer > b.pointer ? 1 : 0));
    return;
  }
}

/** Orders sidecars by pointer, so that the order of a producer's members does not show in them. */
export function sortSidecars(holder: Reported): void {
  sortByPointer(holder.numeric_literals);
  sortByPointer(holder.binary_fields);
  sortByPointer(holder.redactions);
}
