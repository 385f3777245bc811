import { isBlank, type Lent, sameJson } from '@rea/environment-engine/plans/learning';
import { childPointer, getMember, isJsonObject, type JsonObject, type JsonValue } from '@rea/evidence-core';
import { clocksAgree } from '../clocks.ts';

export type Loan = Omit<Lent, 'ordinal'>;

export const noLoan = (): Loan => ({ fields: [], clocks: [], unloaded: [], added: [] });

export function lendsAnything({ fields, clocks, unloaded, added }: Loan): boolean {
  return fields.length + clocks.length + unloaded.length + added.length > 0;
}

/** The zero value that an application answers with for what it did not load. */
function isUnloaded(value: JsonValue): boolean {
  return isBlank(value) || value === 0 || (typeof value === 'string' && value.startsWith('0001-01-01'));
}

/** Whether the read shows the answered value, or a fuller form of it. It notes in `loan` what makes it fuller. */
function completes(answered: JsonValue, read: JsonValue | undefined, pointer: string, loan: Loan): boolean {
  if (read === undefined) return false;
  if (sameJson(answered, read)) return true;
  if (clocksAgree(answered, read)) return loan.clocks.push(pointer) > 0;
  if (isUnloaded(answered)) return loan.unloaded.push(pointer) > 0;
  if (!isJsonObject(answered) || !isJsonObject(read)) return false;
  loan.added.push(
    ...Object.keys(read)
      .filter((name) => !Object.hasOwn(answered, name))
      .map((name) => childPointer(pointer, name)),
  );
  return Object.entries(answered).every(([name, value]) =>
    completes(value, getMember(read, name), childPointer(pointer, name), loan),
  );
}

/** Any read adds the fields that the entity lacks. */
export function withNewFields(entity: JsonObject, read: JsonObject, loan: Loan): JsonObject {
  const added = Object.entries(read).filter(([name]) => !Object.hasOwn(entity, name));
  loan.fields.push(...added.map(([name]) => name));
  return { ...entity, ...Object.fromEntries(added) };
}

/** An item read also lends its clocks and what the answer had not loaded. `rendered` are the fields of its view. */
export function withLoadedValues(
  answered: JsonObject,
  read: JsonObject,
  rendered: readonly string[],
  loan: Loan,
): { entity: JsonObject; agrees: boolean } {
  let agrees = true;
  const members = Object.entries(answered).map(([name, value]): [string, JsonValue] => {
    const [shown, own] = [getMember(read, name), noLoan()];
    if (shown === undefined || !completes(value, shown, childPointer('', name), own)) {
      agrees &&= shown === undefined && !rendered.includes(name);
      return [name, value];
    }
    for (const kind of ['clocks', 'unloaded', 'added'] as const) loan[kind].push(...own[kind]);
    return [name, shown];
  });
  return { entity: Object.fromEntries(members), agrees };
}
