import { channel } from 'node:diagnostics_channel';

/** Hears `start` and `end` around each burst. Only a program, never a library, may tune its runtime for them. */
export const BURSTS = channel('rea:burst');

/** Runs synchronous work that passes through a great deal of code once, as learning does. It must load no module. */
export function asBurst<Result>(work: () => Result): Result {
  BURSTS.publish('start');
  try {
    return work();
  } finally {
    BURSTS.publish('end');
  }
}
