import { type Row, sameValue, type Value } from '@rea/environment-engine/internal';
import { getMember, type JsonObject, setMember } from '@rea/evidence-core';
import type { Change } from '../operations/operation.ts';
import type { Entity, Sighting } from '../types/entity.ts';
import { append, countUpTo, unique } from '../values/collections.ts';

export interface Observation {
  time: number;
  value: Value;
  /** No answer showed it: it is what a write sent. */
  presumed?: boolean;
}

/** A write's answer shows the row after it, unless the write deleted it. */
export function timeOf({ sample, place }: Sighting): number {
  return place.reads ? sample.time : sample.time + 1;
}

/** One row, from the start of the recording or its creation to the end or its deletion. */
export class Life {
  born = -Infinity;
  died = Infinity;
  readonly sightings: Sighting[] = [];
  readonly changes: Change[] = [];
  readonly observations = new Map<string, Observation[]>();
  /** The fields that each change seems to have sent. */
  readonly sent = new Map<Change, Set<string>>();
  /** The fields that were only pieced together from what other rows showed. */
  readonly unsettled = new Set<string>();
  #timelines: Map<string, Observation[]> | undefined;
  #turns: number[] = [];
  readonly #rows = new Map<number, Row>();

  constructor(
    readonly entity: Entity,
    readonly key: string,
    /** The times of all writes, in order. */
    private readonly writeTimes: readonly number[],
  ) {}

  observe(field: string, observation: Observation): void {
    append(this.observations, field, observation);
    this.#timelines = undefined;
  }

  /** Gives a field's first observations another value. */
  revise(field: string, count: number, value: Value): void {
    for (const observation of this.observations.get(field)?.slice(0, count) ?? []) observation.value = value;
    this.#timelines = undefined;
  }

  /** The changes just before and after a time, between which only other rows' writes can have touched this one. */
  span(time: number): [from: number, to: number] {
    const done = countUpTo(this.changes, time - 1, ({ sample }) => sample.time);
    return [this.changes[done - 1]?.sample.time ?? -Infinity, this.changes[done]?.sample.time ?? Infinity];
  }

  /** What an answer showed of a field within the span of a time: the nearest before it, or else after. */
  seen(field: string, time: number): Observation | undefined {
    const [from, to] = this.span(time);
    const all = this.observations.get(field) ?? [];
    const past = countUpTo(all, time, (observation) => observation.time);
    return [all[past - 1], all[past]].find((one) => one && !one.presumed && one.time > from && one.time <= to);
  }

  /** As `seen`, but a member that the application fills in a moment later counts as there. */
  settled(field: string, time: number): Observation | undefined {
    const first = this.seen(field, time);
    if (!first || first.value !== undefined) return first;
    const nextWrite = this.writeTimes[countUpTo(this.writeTimes, first.time - 1, (write) => write)] ?? Infinity;
    const isFilled = (one: Observation): boolean =>
      one.time > first.time && one.time <= nextWrite && one.value !== undefined;
    return this.observations.get(field)?.find(isFilled) ?? first;
  }

  /** The row as it most likely was at a time. */
  at(time: number): Row {
    const timelines = (this.#timelines ??= this.#buildTimelines());
    const version = countUpTo(this.#turns, time, (turn) => turn);
    let row = this.#rows.get(version);
    if (!row) {
      const fields: JsonObject = {};
      for (const [field, timeline] of timelines) {
        const { value } = timeline[Math.max(countUpTo(timeline, time, (step) => step.time) - 1, 0)] as Observation;
        if (value !== undefined) setMember(fields, field, value);
      }
      this.#rows.set(
        version,
        (row = { type: this.entity.name, key: String(getMember(fields, this.entity.type.key) ?? this.key), fields }),
      );
    }
    return row;
  }

  /** When a field took the value that `next` shows: at the write that sent it, or else the likeliest one. */
  #turnBetween(field: string, previous: Observation, next: Observation): number {
    const between = this.changes.filter(({ sample }) => sample.time >= previous.time && sample.time < next.time);
    const cause = between.findLast((change) => this.sent.get(change)?.has(field)) ?? between.at(-1);
    const lastWrite = this.writeTimes[countUpTo(this.writeTimes, next.time - 1, (time) => time) - 1] ?? -Infinity;
    return cause ? cause.sample.time + 1 : lastWrite >= previous.time ? lastWrite + 1 : next.time;
  }

  #buildTimelines(): Map<string, Observation[]> {
    const timelines = new Map<string, Observation[]>();
    for (const [field, observations] of this.observations) {
      observations.sort((a, b) => a.time - b.time);
      const steps: Observation[] = [];
      let previous: Observation | undefined;
      for (const next of observations) {
        if (!previous || !sameValue(previous.value, next.value))
          steps.push({ time: previous ? this.#turnBetween(field, previous, next) : -Infinity, value: next.value });
        previous = next;
      }
      timelines.set(field, steps);
    }
    this.#turns = unique([...timelines.values()].flatMap((steps) => steps.slice(1).map(({ time }) => time))).sort(
      (a, b) => a - b,
    );
    this.#rows.clear();
    return timelines;
  }
}
