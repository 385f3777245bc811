import type { Answer } from '../../../packages/environment-engine/src/index.ts';
import type { JsonObject, JsonValue } from '../../../packages/evidence-core/src/index.ts';
import type { Fault, Intent, Kind, Result, Row } from '../intent.ts';
import type { Store } from '../store.ts';
import { cased, fieldName, FIELDS, idName, plural } from './names.ts';

const NO_CONTENT: Answer = { status: 204, content_type: null, headers: {} };

const json = (status: number, body: JsonValue, headers: Answer['headers'] = {}): Answer => ({
  status,
  content_type: 'application/json',
  headers,
  body,
});

export function spellClock({ dialect }: Store, ms: number): string | number {
  return dialect.clocks === 'unix-seconds' ? Math.floor(ms / 1000) : new Date(ms).toISOString();
}

function entity(store: Store, kind: Kind, row: Row): JsonObject {
  const { dialect, subject } = store;
  const shown: JsonObject = { [idName(store)]: row.id };
  for (const field of FIELDS[kind]) {
    const parent = field === 'parent' && dialect.reference === 'embedded' && store.find('parent', row.parent);
    if (parent) shown[subject.parent] = { [idName(store)]: parent.id, name: parent.title ?? null };
    else shown[fieldName(store, kind, field)] = row[field] ?? null;
  }
  if (kind === 'parent' && dialect.childCount === 'shown') {
    shown[cased(store, `${subject.child}_count`)] = store.childrenOf(row.id).length;
  }
  if (dialect.clocks !== 'none') {
    shown[cased(store, 'created_at')] = spellClock(store, row.createdMs);
    shown[cased(store, 'updated_at')] = spellClock(store, row.updatedMs);
  }
  return shown;
}

function many(store: Store, kind: Kind, items: JsonObject[], total: number): Answer {
  switch (store.dialect.envelope) {
    case 'bare':
      return json(200, items, { 'x-total-count': String(total) });
    case 'data-and-meta':
      return json(200, { data: items, meta: { total, returned: items.length } });
    case 'count-and-results':
      return json(200, { count: total, results: items });
    case 'named':
      return json(200, { [plural(store, kind)]: items, [cased(store, 'total_count')]: total });
    case 'success':
      return json(200, { success: true, result: { items, total } });
  }
}

function one({ dialect, subject }: Store, kind: Kind, item: JsonObject): JsonObject {
  if (dialect.envelope === 'data-and-meta') return { data: item };
  if (dialect.envelope === 'named') return { [subject[kind]]: item };
  return dialect.envelope === 'success' ? { success: true, result: item } : item;
}

function failure(store: Store, kind: Kind, fault: Fault): Answer {
  const { dialect, subject } = store;
  const faults: Record<Fault, [status: number, message: string]> = {
    'not-found': [404, `No such ${subject[kind]}`],
    'no-title': [dialect.errors === 'detail' ? 422 : 400, `${fieldName(store, kind, 'title')} is required`],
    'has-children': [409, `The ${subject.parent} still has ${plural(store, 'child')}`],
  };
  const [status, message] = faults[fault];
  const shapes = {
    error: { error: message },
    detail: { detail: message },
    list: { errors: [{ status: String(status), title: message }] },
    'status-and-message': { [cased(store, 'status_code')]: status, message },
  };
  return json(status, shapes[dialect.errors]);
}

/** How this application tells what came of an intent. */
export function spellResponse(store: Store, { verb, kind }: Intent, result: Result): Answer {
  if ('fault' in result) return failure(store, kind, result.fault);
  if ('rows' in result) {
    const items = result.rows.map((row) => entity(store, kind, row));
    return many(store, kind, items, result.total);
  }
  const { receipts, deletion, routes } = store.dialect;
  const whole = one(store, kind, entity(store, kind, result.row));
  const id = { [idName(store)]: result.row.id };
  switch (verb) {
    case 'create':
      return json(routes === 'verb-in-path' ? 200 : 201, receipts === 'id' ? one(store, kind, id) : whole);
    case 'update':
      return receipts === 'id' ? NO_CONTENT : json(200, whole);
    case 'delete':
      return deletion === 'no-content' ? NO_CONTENT : json(200, deletion === 'flag' ? { ...id, deleted: true } : whole);
    default:
      return json(200, whole);
  }
}
