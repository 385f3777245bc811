/** Thrown by a search that has used up its allowance. */
export class TooMuchWork extends Error {
  override readonly name = 'TooMuchWork';
}

/** Bounds a search by the rows that it visits and not by time, so that one capture always gives one model. */
export class Effort {
  constructor(private left: number) {}

  spend(rows: number): void {
    this.left -= rows;
    if (this.left < 0) throw new TooMuchWork();
  }
}
