import { sameValue, squash } from '@rea/environment-engine/internal';
import type { Sample } from '../intake/sample.ts';
import { unique, uniqueBy } from '../values/collections.ts';
import { leavesOf } from '../values/values.ts';

const MOST_SEGMENTS = 12;

/** Where a path spells a name with slashes in it: the index of its first segment, and how many it has. */
function spanIn(segments: readonly string[], names: ReadonlySet<string>): [start: number, length: number] | undefined {
  for (let start = 1; start < Math.min(segments.length - 1, MOST_SEGMENTS); start++)
    for (let end = segments.length; end > start + 1; end--)
      if (names.has(segments.slice(start, end).join('/'))) return [start, end - start];
  return undefined;
}

/** Makes one segment of each key that has slashes in it, as the path of a file or of a stored value does. */
export function joinSlashedKeys(samples: readonly Sample[]): void {
  const names = new Set<string>();
  for (const { body } of samples)
    for (const { name, value } of leavesOf(body))
      if (typeof value === 'string' && /^(path|key|id)$/.test(squash(name)) && /^[^/:]+\/[^/]/.test(value))
        names.add(value);
  if (names.size === 0) return;
  const spans = new Map(samples.map((sample) => [sample, spanIn(sample.request.segments, names)]));
  const found = [...spans].flatMap(([{ request }, span]) =>
    span ? [{ above: request.segments.slice(0, span[0]), below: request.segments.slice(span[0] + span[1]) }] : [],
  );
  // `/v1/books/7` for a book with the key `books/7` is an ordinary path: a real tree has several roots.
  const rootsUnder = (above: string[]): number =>
    unique(
      [...spans].flatMap(([{ request }, span]) =>
        span && sameValue(request.segments.slice(0, span[0]), above) ? [request.segments[span[0]]] : [],
      ),
    ).length;
  const stores = uniqueBy(found.map(({ above }) => above)).filter(
    (above) => !/^v\d|^api$/.test(above.at(-1) ?? '') && rootsUnder(above) > 1,
  );
  const endings = new Set(found.flatMap(({ below }) => below.slice(0, 1)));
  for (const sample of samples) {
    const { segments } = sample.request;
    const start = stores.find((above) => sameValue(segments.slice(0, above.length), above))?.length;
    if (start === undefined || segments.length === start) continue;
    const ending = segments.findIndex((segment, index) => index > start && endings.has(segment));
    segments.splice(start, 0, segments.splice(start, (ending < 0 ? segments.length : ending) - start).join('/'));
    sample.spanning = start;
  }
}
