export type Id = string | number;
export type Kind = 'parent' | 'child';

/** What a client can set. A parent has only a title, which it calls its name. */
export interface Values {
  title?: string;
  amount?: number;
  flag?: boolean;
  stage?: string;
  parent?: Id;
}

export interface Row extends Values {
  id: Id;
  createdMs: number;
  updatedMs: number;
}

export interface Term {
  field: keyof Values;
  operator: 'eq' | 'ne' | 'gte' | 'lt';
  value: string | number | boolean;
}

export interface Query {
  terms?: Term[];
  /** Part of a title, in any case. */
  search?: string;
  sort?: { field: 'title' | 'amount'; descending: boolean };
  /** Counted from 0. */
  page?: { index: number; size: number };
}

/** What a client wants, in no dialect. */
export type Intent =
  | { verb: 'list'; kind: Kind; query: Query }
  | { verb: 'get' | 'delete'; kind: Kind; id: Id }
  | { verb: 'create'; kind: Kind; values: Values }
  | { verb: 'update'; kind: Kind; id: Id; values: Values };

export type Fault = 'not-found' | 'no-title' | 'has-children';

export type Result = { rows: Row[]; total: number } | { row: Row } | { fault: Fault };
