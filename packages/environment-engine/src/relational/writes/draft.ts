import { getMember, type JsonObject, setMember } from '@rea/evidence-core';
import { sameValue } from '../expressions/cells.ts';
import type { Value } from '../expressions/context.ts';
import type { Row } from '../state/world.ts';

/** A row that is being written. */
export class Draft implements Row {
  readonly fields: JsonObject;
  unsure: string[];
  /** The fields that this write has given a value, whether or not it is a new one. */
  readonly assigned = new Set<string>();

  constructor(
    readonly type: string,
    readonly keyField: string,
    readonly before?: Row,
  ) {
    this.fields = { ...before?.fields };
    this.unsure = [...(before?.unsure ?? [])];
  }

  get key(): string {
    return String(getMember(this.fields, this.keyField));
  }

  set(field: string, value: Value, unsure = false): void {
    if (value === undefined) delete this.fields[field];
    else setMember(this.fields, field, value);
    this.assigned.add(field);
    // An object that was null is there again once a write fills one of its members.
    const whole = field.slice(0, Math.max(field.indexOf('.'), 0));
    if (this.before && value && getMember(this.fields, whole) === null && !this.assigned.has(whole))
      delete this.fields[whole];
    this.unsure = [...this.unsure.filter((other) => other !== field), ...(unsure ? [field] : [])];
  }

  changed(field: string): boolean {
    return !sameValue(getMember(this.fields, field), this.before && getMember(this.before.fields, field));
  }
}
