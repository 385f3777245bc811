import { Table } from './table.ts';
import { Map as PersistentMap } from 'immutable';
import type { Row, World } from './world.ts';

const EMPTY = Table.of([]);

/** The state of a twin. It never changes: a write gives a new store that shares all it did not touch. */
export class Store implements World {
  constructor(
    readonly tables: ReadonlyMap<string, Table>,
    /** The last number that each sequence gave, so that a deleted row's number is not given again. */
    readonly counters: PersistentMap<string, number> = PersistentMap(),
    /** For each type that a guessed write has touched, why its lists are in doubt. */
    readonly doubts: PersistentMap<string, string> = PersistentMap(),
  ) {}

  table(type: string): Table {
    return this.tables.get(type) ?? EMPTY;
  }

  get(type: string, key: string): Row | undefined {
    return this.table(type).get(key);
  }

  all(type: string): readonly Row[] {
    return this.table(type).all();
  }

  where(type: string, field: string, value: string): readonly Row[] {
    return this.table(type).where(field, value);
  }

  put(row: Row): Store {
    return this.#withRow(row, row);
  }

  remove(row: Row): Store {
    return this.#withRow(row, null);
  }

  /** A row whose key changes keeps its place, at the cost of a new table. */
  rekey(before: Row, row: Row): Store {
    const table = Table.of(
      this.all(row.type)
        .filter(({ key }) => key !== row.key)
        .map((other) => (other.key === before.key ? row : other)),
    );
    return new Store(new Map(this.tables).set(row.type, table), this.counters, this.doubts);
  }

  counted(counter: string, value: number): Store {
    return new Store(this.tables, this.counters.set(counter, value), this.doubts);
  }

  doubting(type: string, reason: string): Store {
    return this.doubts.has(type) ? this : new Store(this.tables, this.counters, this.doubts.set(type, reason));
  }

  undoubted(): Store {
    return this.doubts.size === 0 ? this : new Store(this.tables, this.counters);
  }

  #withRow({ type, key }: Row, row: Row | null): Store {
    return new Store(new Map(this.tables).set(type, this.table(type).with(key, row)), this.counters, this.doubts);
  }
}
