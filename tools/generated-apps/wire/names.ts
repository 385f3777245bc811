import type { Kind, Values } from '../intent.ts';
import type { Store } from '../store.ts';

/** A name, given in snake case, as this application writes it. */
export function cased({ dialect }: Store, name: string): string {
  return dialect.casing === 'snake' ? name : name.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());
}

export const idName = ({ dialect }: Store): string => (dialect.ids === 'object-id' ? '_id' : 'id');

export const plural = ({ subject }: Store, kind: Kind): string => `${subject[kind]}s`;

export function fieldName(store: Store, kind: Kind, field: keyof Values): string {
  if (kind === 'parent') return 'name';
  return cased(store, field === 'parent' ? `${store.subject.parent}_id` : store.subject[field]);
}

export const FIELDS: Record<Kind, (keyof Values)[]> = {
  parent: ['title'],
  child: ['title', 'amount', 'stage', 'flag', 'parent'],
};
