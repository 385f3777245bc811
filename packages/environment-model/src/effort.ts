/** Thrown by a search that has used up its allowance. */
export class TooMuchWork extends Error {
  override readonly name = 'TooMuchWork';
}

/** Bounds a search by the rows that it visits and not by time, so that one capture always gives one model. */
export class Effort {
  #spent = 0;

  constructor(private readonly allowance: number) {}

  /** Past this point a search leaves its long shots untried, so that it can finish with what it has. */
  get isHalfSpent(): boolean {
    return 2 * this.#spent > this.allowance;
  }

  spend(rows: number): void {
    this.#spent += rows;
    if (this.#spent > this.allowance) throw new TooMuchWork();
  }
}
