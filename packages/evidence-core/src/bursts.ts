type Listener = (moment: 'start' | 'end') => void;

let listener: Listener | undefined;

/** For a program that tunes its runtime around each burst, which a library must not do. */
export function listenForBursts(given: Listener): void {
  listener = given;
}

/** Runs synchronous work that passes briefly through a great deal of code, as learning does. It loads no module. */
export function asBurst<Result>(work: () => Result): Result {
  listener?.('start');
  try {
    return work();
  } finally {
    listener?.('end');
  }
}
