import { type Context, indexRows, type Request, type Row, type World } from '@rea/environment-engine/internal';
import { type Sample } from '../intake/sample.ts';
import type { Change } from '../operations/operation.ts';
import type { Catalog } from '../types/entities.ts';
import type { Entity } from '../types/entity.ts';
import { countUpTo, remember } from '../values/collections.ts';
import type { Life } from './life.ts';
import type { SideEffect } from './side-effects.ts';

const NO_REQUEST: Request = {
  call: { method: 'GET', path: '/', query: '', headers: {}, body: null },
  segments: [],
  args: { path: {}, query: {}, body: null },
  queryTerms: [],
  terms: [],
  malformed: false,
};

/** The state of the application at each point of the recording, as far as its answers tell. */
export class History {
  /** By type, in stored order. */
  readonly lives = new Map<string, Life[]>();
  /** By `type key`. A key that was reused has several. */
  readonly byKey = new Map<string, Life[]>();
  readonly writeTimes: readonly number[];
  /** The times of the writes that move a number which all rows share, and that number before the first. */
  countedTimes: readonly number[] = [];
  serialFrom: number | undefined;
  sideEffects: readonly SideEffect[] = [];
  readonly #worlds = new Map<number, World>();

  constructor(
    readonly catalog: Catalog,
    readonly origin: string,
    /** The calls that wrote, in order. */
    readonly writes: readonly Sample[],
  ) {
    this.writeTimes = writes.map(({ time }) => time);
  }

  writesBefore(time: number): number {
    return countUpTo(this.writeTimes, time - 1, (write) => write);
  }

  of({ name }: Entity): Life[] {
    return this.lives.get(name) ?? [];
  }

  life(type: string, key: string, time: number): Life | undefined {
    return this.byKey.get(`${type} ${key}`)?.find(({ born, died }) => born <= time && time < died);
  }

  lifeChangedBy({ entity, key, kind, sample }: Change): Life | undefined {
    return this.life(entity.name, key, kind === 'create' ? sample.time + 1 : sample.time);
  }

  /** To be called after any life has been altered. */
  forget(): void {
    this.#worlds.clear();
  }

  /** The rows between two writes. They are built only when a search asks for them. */
  at(time: number): World {
    const done = this.writesBefore(time);
    return remember(this.#worlds, done, () => {
      const moment = (this.writeTimes[done - 1] ?? -2) + 1;
      const [tables, indexes] = [new Map<string, Row[]>(), new Map<string, Map<string, Row[]>>()];
      const all = (type: string): Row[] =>
        remember(tables, type, () =>
          (this.lives.get(type) ?? [])
            .filter(({ born, died }) => born <= moment && moment < died)
            .map((life) => life.at(moment)),
        );
      return {
        all,
        get: (type, key) => this.life(type, key, moment)?.at(moment),
        where: (type, field, value) =>
          remember(indexes, `${type} ${field}`, () => indexRows(all(type), field)).get(value) ?? [],
      };
    });
  }

  /** What an expression would have been evaluated in at a time. */
  context(time: number, request: Request = NO_REQUEST, row?: Row): Context {
    const generator = {
      now: 0,
      serial: countUpTo(this.countedTimes, time, (counted) => counted),
      random: () => 0,
      next: () => 0,
    };
    return {
      types: this.catalog.types,
      origin: this.origin,
      world: this.at(time),
      request,
      scope: [],
      doubts: [],
      generator,
      row,
    };
  }
}
