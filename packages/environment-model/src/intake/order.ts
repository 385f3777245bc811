import { hasWord, type Value, VOCABULARY } from '@rea/environment-engine/internal';
import { countUpTo } from '../values/collections.ts';
import { isClock, leavesOf } from '../values/values.ts';
import { isTimeOf } from '../writes/generated.ts';
import type { Sample } from './sample.ts';

const [LONG_POLL_MS, WAKING_MS] = [1000, 200];
/** How many calls before a write are compared with it. */
const [MOST_OVERLAPPING, MOST_EARLIER] = [8, 24];

const isGet = ({ request }: Sample): boolean => request.call.method === 'GET';
const byStart = (a: Sample, b: Sample): number => (a.startedMs ?? 0) - (b.startedMs ?? 0);

/** A long poll waits for a write, and so shows the state at its end. */
function delayLongPolls(samples: readonly Sample[]): void {
  const writeEnds = samples.flatMap((sample) => (isGet(sample) ? [] : (sample.endedMs ?? []))).sort((a, b) => a - b);
  for (const sample of samples.filter(isGet)) {
    const [started, ended] = [sample.startedMs ?? 0, sample.endedMs ?? 0];
    const lastWrite = writeEnds[countUpTo(writeEnds, ended + WAKING_MS, (end) => end) - 1] ?? -Infinity;
    if (lastWrite - started > LONG_POLL_MS && ended - lastWrite < WAKING_MS)
      sample.startedMs = Math.max(ended, lastWrite);
  }
}

const valuesIn = ({ body }: Sample): Value[] => leavesOf(body).map(({ value }) => value);

/** A read that began before a write, and shows the time at which that write stamped its row, was served after it. */
function delayOvertakenReads(samples: readonly Sample[]): void {
  for (const [index, write] of samples.entries()) {
    const before = isGet(write) ? [] : samples.slice(Math.max(index - MOST_EARLIER, 0), index);
    const running = before
      .slice(-MOST_OVERLAPPING)
      .filter((one) => isGet(one) && (one.endedMs ?? 0) > (write.startedMs ?? 0));
    const stamps =
      running.length > 0
        ? leavesOf(write.body).filter(({ name, value }) => hasWord(name, VOCABULARY.updated) && isClock(value))
        : [];
    const known = new Set(stamps.length > 0 ? before.filter((one) => !running.includes(one)).flatMap(valuesIn) : []);
    const isNew = (value: Value): boolean => !known.has(value) && isTimeOf(write, value);
    const news = new Set<Value>(stamps.map(({ value }) => value).filter(isNew));
    for (const read of news.size > 0 ? running : [])
      if (valuesIn(read).some((value) => news.has(value))) read.startedMs = read.endedMs = (write.endedMs ?? 0) + 1;
  }
}

/** Puts calls in the order in which the application most likely served them. */
export function sortByTime(samples: Sample[]): void {
  delayLongPolls(samples);
  samples.sort(byStart);
  delayOvertakenReads(samples);
  samples.sort(byStart);
}
