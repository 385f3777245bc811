import type { Answer, Call } from '../../packages/environment-engine/src/index.ts';
import type { Id, Intent, Kind, Query, Result, Row, Term, Values } from './intent.ts';
import { nth } from './random.ts';
import type { Store } from './store.ts';
import { spellRequest } from './wire/request.ts';
import { spellResponse } from './wire/response.ts';

export interface Exchange {
  atMs: number;
  call: Call;
  answer: Answer;
}

export const term = (field: Term['field'], operator: Term['operator'], value: Term['value']): Term => ({
  field,
  operator,
  value,
});

/** A client's calls to an application, a second apart, with the answers it got. */
export class Visit {
  readonly exchanges: Exchange[] = [];
  readonly createdIds: Id[] = [];
  readonly #starting: Record<Kind, Row[]>;

  constructor(readonly store: Store) {
    this.#starting = structuredClone(store.rows);
  }

  /** A row as it was when the visit began. */
  starting(kind: Kind, index: number): Row {
    return nth(this.#starting[kind], index);
  }

  list(kind: Kind, query: Query = {}): void {
    this.#send({ verb: 'list', kind, query });
  }

  childrenOf(parent: Id): void {
    this.list('child', { terms: [term('parent', 'eq', parent)] });
  }

  get(kind: Kind, id: Id): void {
    this.#send({ verb: 'get', kind, id });
  }

  /** Gives the new row's id, or an empty one when the application refused. */
  create(kind: Kind, values: Values): Id {
    const result = this.#send({ verb: 'create', kind, values });
    if (!('row' in result)) return '';
    this.createdIds.push(result.row.id);
    return result.row.id;
  }

  update(kind: Kind, id: Id, values: Values): void {
    this.#send({ verb: 'update', kind, id, values });
  }

  delete(kind: Kind, id: Id): void {
    this.#send({ verb: 'delete', kind, id });
  }

  #send(intent: Intent): Result {
    const { store } = this;
    const atMs = (store.nowMs += 1000);
    const call = spellRequest(store, intent);
    const result = store.apply(intent);
    this.exchanges.push({ atMs, call, answer: spellResponse(store, intent, result) });
    return result;
  }
}
