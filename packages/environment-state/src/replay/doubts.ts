import type { ViewKind } from '../types/source.ts';

/** What the replay's copy of the state cannot be held to. Each mark is a position in the timeline. */
export class Doubts {
  /** The last write that no plan modelled, wherever it went. */
  lastUnmodelled = -1;
  /** The lines that cannot match again, since what differs is not in the state. */
  readonly driftedLines = new Set<string>();
  /** The collections that took in an entity without learning its place. */
  readonly disordered = new Set<string>();
  readonly #entityMarks = new Map<string, number>();
  readonly #collectionMarks = new Map<string, number>();
  /** The last mark of either kind in each collection. */
  readonly #touches = new Map<string, number>();
  readonly #shown = new Map<string, number>();
  readonly #covered = new Map<string, number>();
  /** The fields that a write generated, where nothing showed the application's own value. */
  readonly #loose = new Map<string, Set<string>>();

  markEntity(collection: string, key: string, position: number): void {
    this.#entityMarks.set(`${collection} ${key}`, position);
    this.#touches.set(collection, position);
  }

  markCollection(collection: string, position: number): void {
    this.#collectionMarks.set(collection, position);
    this.#touches.set(collection, position);
  }

  loosen(collection: string, key: string, fields: readonly string[]): void {
    const name = `${collection} ${key}`;
    if (fields.length > 0) this.#loose.set(name, new Set([...(this.#loose.get(name) ?? []), ...fields]));
  }

  isLoose(collection: string, key: string, field: string): boolean {
    return this.#loose.get(`${collection} ${key}`)?.has(field) ?? false;
  }

  show(kind: ViewKind, collection: string, key: string, fields: readonly string[], position: number): void {
    this.#shown.set(`${kind} ${collection} ${key}`, position);
    const loose = this.#loose.get(`${collection} ${key}`);
    if (loose) for (const field of fields) loose.delete(field);
  }

  cover(collection: string, position: number): void {
    this.#covered.set(collection, position);
    this.disordered.delete(collection);
  }

  /** A list and an item read show different fields, so each settles an entity only for its own kind. */
  isUnknown(kind: ViewKind, collection: string, key: string): boolean {
    const marked = Math.max(
      this.#entityMarks.get(`${collection} ${key}`) ?? -1,
      this.#collectionMarks.get(collection) ?? -1,
    );
    return marked > (this.#shown.get(`${kind} ${collection} ${key}`) ?? -1);
  }

  isMembershipUnknown(collection: string): boolean {
    return (this.#touches.get(collection) ?? -1) > (this.#covered.get(collection) ?? -1);
  }

  /** When an entity was last read, or else its collection. */
  lastRead(collection: string, key: string | undefined): number {
    const shown = ['item', 'list'].map((kind) => this.#shown.get(`${kind} ${collection} ${key}`) ?? -1);
    return Math.max(...shown, this.#covered.get(collection) ?? -1);
  }
}
