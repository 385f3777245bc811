import { lookupTexts } from '@rea/environment-engine/internal';
import type { Sample } from '../intake/sample.ts';
import type { Entity, Sighting } from '../types/entity.ts';
import { append } from '../values/collections.ts';

/** Looks sightings up by the value of a field. */
export class Directory {
  readonly #indexes = new Map<string, Map<string, Sighting[]>>();

  /** `joinings` gives the time at which a call first tied two keys together. See `pairName`. */
  constructor(
    readonly joinings: ReadonlyMap<string, number>,
    readonly writes: readonly Sample[],
  ) {}

  /** In the order of the recording. */
  find(entity: Entity, field: string, text: string): Sighting[] {
    const name = `${entity.name} ${field}`;
    let index = this.#indexes.get(name);
    if (!index) {
      this.#indexes.set(name, (index = new Map()));
      for (const sighting of entity.sightings)
        for (const held of lookupTexts(sighting.cells.get(field))) append(index, held, sighting);
    }
    return index.get(text) ?? [];
  }

  row(entity: Entity, key: string): Sighting[] {
    return this.find(entity, entity.type.key, key);
  }

  /** Every text that a field of a row was seen to hold. */
  held(entity: Entity, key: string, field: string): string[] {
    return this.row(entity, key).flatMap(({ cells }) => lookupTexts(cells.get(field)));
  }
}
