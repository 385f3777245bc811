import { toReaError } from '@rea/evidence-core';
import { TooMuchWork } from './effort.ts';
import { type Operation, withdraw } from './operations/operation.ts';
import type { Entity } from './types/entity.ts';
import { groupBy } from './values/collections.ts';

const HINT = 'Record it again with fewer other calls between its reads and writes.';

/** An operation is tied to a type, but none of its calls names a row that an answer showed. */
export class NoKnownRow extends Error {}

/** Keeps a failure to learn one type or one operation from reaching the others. */
export class Isolation {
  readonly limitations: string[] = [];
  readonly #failed = new Set<Entity>();

  constructor(
    private readonly entities: readonly Entity[],
    private readonly operations: readonly Operation[],
  ) {}

  /** Names an error without its message, which may quote the capture. */
  static causeOf(error: unknown): string {
    if (error instanceof TooMuchWork) return 'it took too long';
    const { details } = toReaError(error);
    return details?.pointer === undefined ? String(details?.cause) : `it was not consistent at ${details.pointer}`;
  }

  eachType(stage: (entity: Entity, operations: Operation[]) => unknown): void {
    const served = groupBy(this.operations, ({ entity }) => entity);
    for (const entity of this.entities.filter((one) => !this.#failed.has(one))) {
      const own = served.get(entity) ?? [];
      try {
        stage(entity, own);
      } catch (error) {
        this.#failed.add(entity);
        this.limitations.push(
          `The type ${entity.name} could not be learned (${Isolation.causeOf(error)}), and stays on its recordings.`,
        );
        for (const operation of own) withdraw(operation, `the type ${entity.name} could not be learned`, HINT);
      }
    }
  }

  /** A stage that fails is run once more, on the operation as one that touches no state. */
  oneOperation(operation: Operation, stage: () => void): void {
    try {
      stage();
    } catch (error) {
      if (error instanceof NoKnownRow)
        withdraw(operation, 'none of its calls names a known row', 'Record the list that shows the rows it names.');
      else withdraw(operation, `its answers could not be explained (${Isolation.causeOf(error)})`, HINT);
      stage();
    }
  }
}
