import { getMember, type JsonValue } from '@rea/evidence-core';
import { OrderedMap } from 'immutable';
import { indexRows, lookupTexts, type Row } from './world.ts';

/** The rows that a table began with. Every session shares them, and the indexes that are built on demand. */
class Base {
  readonly positions: Map<string, number>;
  readonly #indexes = new Map<string, Map<string, Row[]>>();
  readonly #largest = new Map<string, number>();

  constructor(readonly rows: readonly Row[]) {
    this.positions = new Map(rows.map(({ key }, position) => [key, position]));
  }

  where(field: string, value: string): readonly Row[] {
    const index = this.#indexes.get(field) ?? indexRows(this.rows, field);
    this.#indexes.set(field, index);
    return index.get(value) ?? [];
  }

  largest(field: string): number {
    const largest = this.#largest.get(field) ?? largestOf(this.rows, field);
    this.#largest.set(field, largest);
    return largest;
  }
}

/** The number that a value is, or ends in. */
export function numberIn(value: JsonValue | undefined): number {
  const whole = Number(value);
  // A text such as `1e999` reads as a number that JSON cannot hold.
  if (Math.abs(whole) === Infinity) return 0;
  return whole || Number(typeof value === 'string' && /\D(\d{1,9})$/.exec(value)?.[1]) || 0;
}

export function largestOf(rows: readonly Row[], field: string): number {
  return rows.reduce((largest, row) => Math.max(largest, numberIn(getMember(row.fields, field))), 0);
}

/** The rows of one type: a shared base, and what this state has changed. A removed row is null. */
export class Table {
  private constructor(
    private readonly base: Base,
    private readonly changes: OrderedMap<string, Row | null>,
  ) {}

  static of(rows: readonly Row[]): Table {
    return new Table(new Base(rows), OrderedMap());
  }

  get(key: string): Row | undefined {
    const changed = this.changes.size === 0 ? undefined : this.changes.get(key);
    return changed === undefined ? this.base.rows[this.base.positions.get(key) ?? -1] : (changed ?? undefined);
  }

  wasRemoved(key: string): boolean {
    return this.changes.get(key) === null;
  }

  isNew(key: string): boolean {
    return !this.base.positions.has(key);
  }

  all(): readonly Row[] {
    if (this.changes.size === 0) return this.base.rows;
    const changes = new Map(this.changes);
    const rows: Row[] = [];
    for (const row of this.base.rows) {
      const changed = changes.get(row.key);
      if (changed !== null) rows.push(changed ?? row);
    }
    for (const [key, row] of changes) if (row && this.isNew(key)) rows.push(row);
    return rows;
  }

  where(field: string, value: string): readonly Row[] {
    const began = this.base.where(field, value);
    if (this.changes.size === 0) return began;
    const holds = (row: Row | null | undefined): row is Row =>
      !!row && lookupTexts(getMember(row.fields, field)).includes(value);
    const keys = new Set(began.map(({ key }) => key));
    const joined = [...this.changes.values()].filter(holds).filter(({ key }) => !keys.has(key));
    const position = ({ key }: Row): number => this.base.positions.get(key) ?? this.base.rows.length;
    return [...began.map(({ key }) => this.get(key)).filter(holds), ...joined].sort(
      (a, b) => position(a) - position(b),
    );
  }

  /** The largest number that a field held when the table began. */
  largestAtStart(field: string): number {
    return this.base.largest(field);
  }

  with(key: string, row: Row | null): Table {
    return new Table(this.base, this.changes.set(key, row));
  }
}
