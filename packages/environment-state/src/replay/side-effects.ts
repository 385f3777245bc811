import { bareName, scalarText } from '@rea/environment-engine/plans/learning';
import { singular } from '@rea/environment-manifest/learning';
import type { Entry } from '../timeline/entries.ts';
import { overlap, type Roots } from '../timeline/roots.ts';
import type { Sample } from '../writes/sample.ts';
import type { Doubts } from './doubts.ts';
import type { Finding } from './finding.ts';

export interface Modelled {
  tool: string;
  call: Entry;
  samples: readonly Sample[];
}

/** Whether a written entity refers to one of the keys, in a field that is named for their collection. */
function refersTo({ before, after }: Sample, collection: string, keys: readonly string[]): boolean {
  const noun = bareName(singular(collection.slice(collection.lastIndexOf('/') + 1)));
  const fields = [...Object.entries(before), ...Object.entries(after)];
  return fields.some(
    ([name, value]) => [noun, `${noun}id`].includes(bareName(name)) && keys.includes(scalarText(value) ?? ''),
  );
}

/** The writes since the last read that may have caused a difference: those under its root, or else those that refer to it. */
export function suspectsOf(
  { read, kind, collection, keys, difference }: Finding,
  modelled: readonly Modelled[],
  roots: Roots,
  doubts: Doubts,
): Modelled[] {
  const differing = kind === 'item' ? keys : [...difference.fields.keys()];
  const since = (differing.length > 0 ? differing : [undefined]).reduce(
    (least, key) => Math.min(least, doubts.lastRead(collection, key)),
    Infinity,
  );
  const recent = modelled.slice(modelled.findLastIndex(({ call }) => call.position < since) + 1);
  const root = roots.ofEntry(read);
  const near = recent.filter(({ call }) => overlap(roots.ofEntry(call), root));
  return near.length > 0
    ? near
    : recent.filter(({ samples }) => samples.some((sample) => refersTo(sample, collection, differing)));
}
