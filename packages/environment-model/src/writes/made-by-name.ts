import { lookupTexts, sameValue, squash, VOCABULARY } from '@rea/environment-engine/internal';
import { getMember, isJsonObject, type JsonValue } from '@rea/evidence-core';
import type { Entity } from '../types/entity.ts';
import type { Use } from './cases.ts';

/** A name may be sent bare, or as `{name: …}`. */
const namesIn = (sent: JsonValue, label: string): string[] =>
  [sent].flat().flatMap((one) => lookupTexts(isJsonObject(one) ? getMember(one, label) : one));

/** The field of the referred rows that holds the names which were sent, when each write left exactly those rows. */
export function labelNamed({ type }: Entity, field: string, uses: readonly Use[]): string | undefined {
  const other = getMember(uses[0]?.writeCase.context.types ?? {}, getMember(type.references, field)?.type ?? '');
  const seen = uses.filter(({ writeCase }) => writeCase.after(field));
  const holdsNames = (label: string): boolean =>
    seen.every(({ writeCase, value }) =>
      sameValue(
        lookupTexts(writeCase.referredAfter(field).map(({ fields }) => fields[label] ?? null)).sort(),
        namesIn(value, label).sort(),
      ),
    );
  const isSent = (label: string): boolean => seen.some(({ value }) => namesIn(value, label).length > 0);
  return other?.fields.find(
    (label) => label !== other.key && VOCABULARY.naturalKeys.has(squash(label)) && isSent(label) && holdsNames(label),
  );
}

/** The field by which the referred rows go, where that is their name, and a write that sent a new name made such a row. */
export function keyThatMakes({ type }: Entity, field: string, uses: readonly Use[]): string | undefined {
  const { type: other = '', by } = getMember(type.references, field) ?? {};
  const { key = '' } = getMember(uses[0]?.writeCase.context.types ?? {}, other) ?? {};
  const makesRow = ({ writeCase, value }: Use): boolean =>
    (by === undefined ? lookupTexts(value) : writeCase.referredAfter(field).map((row) => row.key)).some((name) =>
      writeCase.precedes(other, name),
    );
  return VOCABULARY.naturalKeys.has(squash(by ?? key)) && uses.some(makesRow) ? (by ?? key) : undefined;
}
