import {
  DELETED_FLAGS,
  isEntityId,
  type ProjectedKey,
  type Row,
  statePath,
} from '@rea/environment-engine/plans/learning';
import type { Tool } from '@rea/environment-manifest';
import { getMember, isJsonObject, type JsonObject, type JsonValue, valueAt } from '@rea/evidence-core';
import type { Entry } from '../timeline/entries.ts';
import { requestedKey } from './item-identity.ts';
import { identifies, objectsAt } from './list-identity.ts';

export type ViewKind = 'item' | 'list';

/** The entities in one read. */
export interface Showing {
  read: Entry;
  kind: ViewKind;
  collection: string;
  /** Undefined when the response does not hold identified entities where its tool does. */
  rows: Row[] | undefined;
}

/** A read tool that shows the entities of a type. */
export interface Source {
  tool: Tool;
  kind: ViewKind;
  pointer: string;
  /** Its initial reads, in its usual representation and in others. */
  usual: Showing[];
  projected: Showing[];
  projectedKeys: ProjectedKey[];
}

export function rowOf(fields: JsonObject, idField: string): Row | undefined {
  const id = getMember(fields, idField);
  return isEntityId(id) ? { id, fields, view_fields: {} } : undefined;
}

export function rowsAt(
  body: JsonValue | undefined,
  pointer: string,
  kind: ViewKind,
  idField: string,
): Row[] | undefined {
  const objects = kind === 'list' ? objectsAt(body, pointer) : [valueAt(body, pointer)];
  if (!objects?.every(isJsonObject) || !identifies(idField, objects)) return undefined;
  return objects.flatMap((fields) => rowOf(fields, idField) ?? []);
}

export function showingOf(read: Entry, kind: ViewKind, pointer: string, idField: string): Showing {
  const rows = rowsAt(read.answer.value, pointer, kind, idField);
  if (kind === 'list') return { read, kind, collection: statePath(read.segments), rows };
  const isRequested = String(rows?.[0]?.id) === requestedKey(read);
  return { read, kind, collection: statePath(read.segments.slice(0, -1)), rows: isRequested ? rows : undefined };
}

export function deletedFlagOf(entity: JsonValue | undefined): string | undefined {
  return DELETED_FLAGS.find((flag) => isJsonObject(entity) && entity[flag] === true);
}

/** Whether an item read answers that there is nothing, by its status or with a null body. */
export function findsNothing({ status, answer }: Entry): boolean {
  return status === 400 || status === 404 || status === 410 || (status === 200 && answer.value === null);
}
