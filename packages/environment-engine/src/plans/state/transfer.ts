import {
  byCodePoint,
  childPointer,
  getMember,
  isJsonObject,
  type JsonObject,
  type JsonValue,
  LIMITS,
  nestsDeeperThan,
  ReaError,
  sha256,
  valueAt,
} from '@rea/evidence-core';
import { Map as ImmutableMap } from 'immutable';
import type { ExportedState } from '../../contract/schema.ts';
import { type EntityType, isEntityId } from '../model/types.ts';
import type { PlanModel } from '../schemas.ts';
import { byCollection, type Collection, collectionOf, type PlanState, type Row } from './store.ts';

const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => byCodePoint(a, b);

/** A view's own values are taken back only for an entity that was not edited in between. */
function digestOf(fields: JsonObject): string {
  return sha256(JSON.stringify(fields)).slice(0, 16);
}

function notesOn({ type, whole, rows, deleted }: Collection): JsonObject {
  const viewed = [...rows].filter(([, row]) => Object.keys(row.view_fields).length > 0);
  return {
    type,
    whole,
    deleted: [...deleted].sort(byKey).map(([, { id, fields }]) => ({ id, fields })),
    views: Object.fromEntries(
      viewed.map(([key, { fields, view_fields }]) => [key, { digest: digestOf(fields), view_fields }]),
    ),
  };
}

export function exportState({ collections, documents }: PlanState): ExportedState {
  const sorted = [...collections].sort((a, b) => byCodePoint(a[1].type, b[1].type) || byKey(a, b));
  return {
    version: 1,
    entities: sorted.flatMap(([collection, { type, rows }]) =>
      Array.from(rows.values(), ({ id, fields }) => ({ type, collection, id, fields })),
    ),
    documents: [...documents].sort(byKey).map(([path, value]) => ({ path, value })),
    engine: { collections: Object.fromEntries(sorted.map(([path, collection]) => [path, notesOn(collection)])) },
  };
}

function refuse(pointer: string, fault: string): never {
  const action = 'Export the state, and change only its entities and documents.';
  throw new ReaError('invalid_request', `The state is not valid at ${pointer}: ${fault}.`, action, { pointer });
}

function fitsTemplate(path: string, { collection_template }: EntityType): boolean {
  const [segments, template] = [path.split('/'), collection_template.split('/')];
  return (
    segments.length === template.length &&
    template.every((part, index) => part === segments[index] || /^\{.*\}$/.test(part))
  );
}

function checkEntities({ entities }: ExportedState, types: readonly EntityType[]): void {
  const seen = new Set<string>();
  entities.forEach(({ type: name, collection, id, fields }, index) => {
    const at = `/entities/${index}`;
    const type = types.find((each) => each.name === name) ?? refuse(`${at}/type`, 'the environment has no such type');
    const isKnown = type.collections.some(({ path }) => path === collection) || fitsTemplate(collection, type);
    if (!isKnown) refuse(`${at}/collection`, `it does not fit ${type.collection_template}`);
    if (String(getMember(fields, type.id_field)) !== String(id))
      refuse(`${at}/id`, `it differs from the field ${type.id_field}`);
    if (nestsDeeperThan(fields, LIMITS.nesting)) refuse(`${at}/fields`, 'it is nested too deeply');
    if (seen.size === seen.add(`${collection} ${id}`).size) refuse(`${at}/id`, 'the collection holds it twice');
  });
}

function checkDocuments({ documents }: ExportedState, model: PlanModel): void {
  documents.forEach(({ path, value }, index) => {
    if (!model.documents.some((held) => held.path === path))
      refuse(`/documents/${index}/path`, 'the environment has no such document');
    if (nestsDeeperThan(value, LIMITS.nesting)) refuse(`/documents/${index}/value`, 'it is nested too deeply');
  });
}

function rowOf({ id, fields }: Omit<Row, 'view_fields'>, notes?: JsonValue): Row {
  const note = valueAt(notes, childPointer('/views', String(id)));
  const views = isJsonObject(note) && note.digest === digestOf(fields) ? note.view_fields : undefined;
  const entries = Object.entries(isJsonObject(views) ? views : {}).filter(([, own]) => isJsonObject(own));
  return { id, fields, view_fields: Object.fromEntries(entries) as Row['view_fields'] };
}

function deletedRows(notes: JsonValue | undefined): Row[] {
  const deleted = valueAt(notes, '/deleted');
  return (Array.isArray(deleted) ? deleted : [])
    .filter(isJsonObject)
    .flatMap(({ id, fields }) => (isEntityId(id) && isJsonObject(fields) ? [rowOf({ id, fields })] : []));
}

/** A state without the engine's notes is its author's whole world, so each of its collections is whole. */
export function loadState(model: PlanModel, exported: ExportedState): PlanState {
  checkEntities(exported, model.types);
  checkDocuments(exported, model);
  if (nestsDeeperThan(exported.engine, 2 * LIMITS.nesting)) refuse('/engine', 'it is nested too deeply');
  const allNotes = isJsonObject(exported.engine?.collections) ? exported.engine.collections : {};
  const typeAt = new Map([
    ...Object.entries(allNotes).map(([path, notes]) => [path, String(valueAt(notes, '/type'))] as const),
    ...model.types.flatMap(({ name, collections }) => collections.map(({ path }) => [path, name] as const)),
    ...exported.entities.map(({ collection, type }) => [collection, type] as const),
  ]);
  const entities = byCollection(exported.entities);
  const collections = [...typeAt].map(([path, type]): [string, Collection] => {
    const notes = getMember(allNotes, path);
    const rows = entities.get(path)?.map((entity) => rowOf(entity, notes));
    return [path, collectionOf(type, valueAt(notes, '/whole') !== false, rows, deletedRows(notes))];
  });
  return {
    collections: ImmutableMap(collections),
    documents: ImmutableMap(exported.documents.map(({ path, value }) => [path, value])),
  };
}
