import type { Dialect } from './dialect.ts';
import type { Id, Intent, Kind, Query, Result, Row, Term, Values } from './intent.ts';
import type { Random } from './random.ts';
import type { Subject } from './subject.ts';

function holds(row: Row, { field, operator, value }: Term): boolean {
  if (operator === 'eq' || operator === 'ne') return (row[field] === value) === (operator === 'eq');
  return Number(row[field]) >= Number(value) === (operator === 'gte');
}

/** An application's data and rules, apart from how they are spelled. */
export class Store {
  readonly rows: Record<Kind, Row[]> = { parent: [], child: [] };
  readonly #created: Record<Kind, number> = { parent: 0, child: 0 };

  constructor(
    readonly dialect: Dialect,
    readonly subject: Subject,
    /** Where new ids come from. */
    public random: Random,
    public nowMs: number,
  ) {}

  find(kind: Kind, id: Id | undefined): Row | undefined {
    return this.rows[kind].find((row) => row.id === id);
  }

  childrenOf(id: Id): Row[] {
    return this.rows.child.filter(({ parent }) => parent === id);
  }

  /** A well-formed id that no row has. */
  unusedId(kind: Kind): Id {
    return this.#newId(kind, 900 + this.random.below(99));
  }

  apply(intent: Intent): Result {
    if (intent.verb === 'list') return this.#list(intent.kind, intent.query);
    if (intent.verb === 'create') return this.#create(intent.kind, intent.values);
    const row = this.find(intent.kind, intent.id);
    if (!row) return { fault: 'not-found' };
    if (intent.verb === 'update') Object.assign(row, intent.values, { updatedMs: this.nowMs });
    return intent.verb === 'delete' ? this.#delete(intent.kind, row) : { row };
  }

  #newId(kind: Kind, serial: number): Id {
    const { random } = this;
    switch (this.dialect.ids) {
      case 'integer':
        return serial;
      case 'digits':
        return String((kind === 'parent' ? 2000 : 10_000) + serial);
      case 'uuid':
        return [random.hex(8), random.hex(4), `4${random.hex(3)}`, `a${random.hex(3)}`, random.hex(12)].join('-');
      case 'object-id':
        return random.hex(24);
      case 'prefixed':
        return `${this.subject[kind].slice(0, 3)}_${random.hex(14)}`;
    }
  }

  #list(kind: Kind, { terms = [], search = '', sort, page }: Query): Result {
    const rows = this.rows[kind].filter(
      (row) => terms.every((term) => holds(row, term)) && row.title?.toLowerCase().includes(search.toLowerCase()),
    );
    if (this.dialect.order === 'newest-first') rows.reverse();
    if (sort) rows.sort((a, b) => ((a[sort.field] ?? 0) < (b[sort.field] ?? 0) === sort.descending ? 1 : -1));
    return { rows: page ? rows.slice(page.index * page.size, (page.index + 1) * page.size) : rows, total: rows.length };
  }

  #create(kind: Kind, values: Values): Result {
    if (values.title === undefined) return { fault: 'no-title' };
    const defaults = kind === 'child' && { stage: this.subject.stages[0], flag: false };
    const id = this.#newId(kind, ++this.#created[kind]);
    const row = { id, ...defaults, ...values, createdMs: this.nowMs, updatedMs: this.nowMs };
    this.rows[kind].push(row);
    return { row };
  }

  #delete(kind: Kind, row: Row): Result {
    if (kind === 'parent') {
      if (this.dialect.orphans === 'refuse' && this.childrenOf(row.id).length > 0) return { fault: 'has-children' };
      this.rows.child = this.rows.child.filter(({ parent }) => parent !== row.id);
    }
    this.rows[kind] = this.rows[kind].filter((other) => other !== row);
    return { row };
  }
}
