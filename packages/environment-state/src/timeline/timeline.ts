import type { Tool } from '@rea/environment-manifest';
import { groupBy, isWriteMethod } from '@rea/environment-manifest/learning';
import type { EnvironmentState } from '../schemas.ts';
import type { Entry } from './entries.ts';

/** The entries in order, with the questions that every stage asks about what came between them. */
export class Timeline {
  /** The requests that may have changed the state. */
  readonly writes: Entry[];
  readonly #isWrite: Set<Entry>;
  readonly #byTool: Map<string, Entry[]>;
  /** By position, the first write that had not finished when that entry began. */
  readonly #firstOpenWrite: (Entry | undefined)[];

  constructor(
    readonly entries: readonly Entry[],
    readonly order: EnvironmentState['timeline'],
    isQuery: (entry: Entry) => boolean,
  ) {
    const mayHaveApplied = ({ status }: Entry): boolean => status === null || (status >= 200 && status < 400);
    this.writes = entries.filter((entry) => isWriteMethod(entry.method) && mayHaveApplied(entry) && !isQuery(entry));
    this.#isWrite = new Set(this.writes);
    this.#byTool = groupBy(entries, ({ tool }) => tool?.name ?? '');
    let open = 0;
    this.#firstOpenWrite = entries.map((entry) => {
      let write = this.writes[open];
      while (write && this.precedes(write, entry)) write = this.writes[++open];
      return write;
    });
  }

  isWrite(entry: Entry): boolean {
    return this.#isWrite.has(entry);
  }

  of(tool: Tool): Entry[] {
    return this.#byTool.get(tool.name) ?? [];
  }

  /** Whether one entry had finished when the other began. */
  precedes(a: Entry, b: Entry): boolean {
    if (a.position >= b.position) return false;
    return this.order === 'record-order' || Number(a.endedMs ?? a.startedMs) <= Number(b.startedMs);
  }

  /** The earliest write that may have taken effect between two reads, or during one. */
  writeBetween(earlier: Entry, later: Entry): Entry | undefined {
    const write = this.#firstOpenWrite[earlier.position];
    return write && !(this.precedes(earlier, write) && this.precedes(later, write)) ? write : undefined;
  }

  overlapsWrite(read: Entry): boolean {
    return this.writeBetween(read, read) !== undefined;
  }

  /** The entries that saw the state as this write left it. */
  untilNextWrite(write: Entry): Entry[] {
    const following: Entry[] = [];
    for (
      let entry = this.entries[write.position + 1];
      entry && !this.isWrite(entry);
      entry = this.entries[entry.position + 1]
    ) {
      if (!this.overlapsWrite(entry)) following.push(entry);
    }
    return following;
  }

  /** The first whole second after the recording, or null unless every request's end is known. */
  writeClock(): string | null {
    const end = this.entries.reduce((latest, { endedMs }) => Math.max(latest, endedMs ?? NaN), -Infinity);
    return new Date((Math.floor(end / 1000) + 1) * 1000).toJSON();
  }
}
