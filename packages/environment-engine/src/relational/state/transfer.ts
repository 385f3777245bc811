import { getMember, isJsonObject, type JsonObject, type JsonValue, ReaError } from '@rea/evidence-core';
import { Map as PersistentMap } from 'immutable';
import type { ExportedState } from '../../contract/schema.ts';
import type { RelationalModel } from '../schemas.ts';
import { Store } from './store.ts';
import { Table } from './table.ts';
import type { Row } from './world.ts';

export function startingStore({ types, state }: RelationalModel): Store {
  const tables = Object.entries(types).map(([type, { key }]): [string, Table] => {
    const rows = getMember(state, type) ?? [];
    return [type, Table.of(rows.map(({ fields, unsure }) => ({ type, key: String(fields[key]), fields, unsure })))];
  });
  return new Store(new Map(tables));
}

export function exportStore({ types }: RelationalModel, store: Store): ExportedState {
  const unsure: JsonObject = {};
  const entities = Object.entries(types).flatMap(([type, { collection, key }]) =>
    store.all(type).map((row) => {
      const id = getMember(row.fields, key);
      if (row.unsure?.length) unsure[`${type}/${row.key}`] = [...row.unsure];
      return { type, collection, id: typeof id === 'number' ? id : row.key, fields: row.fields };
    }),
  );
  const engine = { counters: store.counters.toObject(), doubts: store.doubts.toObject(), unsure };
  return { version: 1, entities, documents: [], engine };
}

function refuse(pointer: string, fault: string): never {
  const remedy = 'Start from a state that this twin exported, and change its entities.';
  throw new ReaError('invalid_request', `The state is not valid at ${pointer}: ${fault}.`, remedy, { pointer });
}

function engineEntries<Value extends JsonValue>(
  { engine = {} }: ExportedState,
  member: string,
  holds: (value: JsonValue) => value is Value,
): [string, Value][] {
  const held = getMember(engine, member) ?? {};
  if (!isJsonObject(held) || !Object.values(held).every(holds)) refuse(`/engine/${member}`, 'it has the wrong form');
  return Object.entries(held) as [string, Value][];
}

const isText = (value: JsonValue): value is string => typeof value === 'string';
const isNumber = (value: JsonValue): value is number => typeof value === 'number';
const isTextList = (value: JsonValue): value is string[] => Array.isArray(value) && value.every(isText);

export function loadStore({ types }: RelationalModel, exported: ExportedState): Store {
  if (exported.documents.length > 0) refuse('/documents/0', 'this twin holds entities only');
  const unsure = new Map(engineEntries(exported, 'unsure', isTextList));
  const tables = new Map(Object.keys(types).map((type) => [type, new Map<string, Row>()]));
  for (const [index, { type, id, fields }] of exported.entities.entries()) {
    const [rows, keyField, key] = [tables.get(type), getMember(types, type)?.key, String(id)];
    if (!rows || keyField === undefined)
      refuse(`/entities/${index}/type`, `expected one of ${[...tables.keys()].join(', ')}`);
    if (rows.has(key)) refuse(`/entities/${index}/id`, 'an earlier entity of its type has the same id');
    const held = getMember(fields, keyField);
    if (held !== undefined && String(held) !== key) refuse(`/entities/${index}/id`, `it differs from ${keyField}`);
    const keyed = held === undefined ? { [keyField]: id, ...fields } : fields;
    rows.set(key, { type, key, fields: keyed, unsure: unsure.get(`${type}/${key}`) });
  }
  return new Store(
    new Map([...tables].map(([type, rows]) => [type, Table.of([...rows.values()])])),
    PersistentMap(engineEntries(exported, 'counters', isNumber)),
    PersistentMap(engineEntries(exported, 'doubts', isText)),
  );
}
