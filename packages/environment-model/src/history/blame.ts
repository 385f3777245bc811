import { hasWord, sameValue, stemOf, type Value, VOCABULARY, wordsOf } from '@rea/environment-engine/internal';
import type { Change } from '../operations/operation.ts';
import type { Endpoint } from '../routes/endpoints.ts';
import type { Life } from './life.ts';

/** Whether an operation is named for a change: `archive` for `archived_at`, or `close` for a state of `closed`. */
export function namesChange({ words }: Endpoint, field: string, value: Value): boolean {
  const said = [...wordsOf(field), ...(typeof value === 'string' && value.length < 24 ? wordsOf(value) : [])];
  const isAkin = (a: string, b: string): boolean =>
    Math.min(a.length, b.length) >= 3 && (a.startsWith(b) || b.startsWith(a));
  return words.slice(-4).some((word) => said.some((other) => isAkin(stemOf(word).replace(/^un/, ''), other)));
}

/** Of several writes that no read came between, the one that must have changed a field which none of them sent. */
function culprit(life: Life, between: readonly Change[], field: string, value: Value): Change | undefined {
  if (between.length < 2 || between.some((change) => life.sent.get(change)?.has(field))) return undefined;
  const updates = between.filter(({ kind }) => kind === 'update');
  const isAbout = ({ operation }: Change): boolean =>
    namesChange(
      {
        ...operation.endpoint,
        words: operation.endpoint.words.filter((word) => stemOf(word) !== stemOf(life.entity.name)),
      },
      field,
      value,
    );
  const isRoutine =
    hasWord(field, VOCABULARY.updated) || hasWord(field, VOCABULARY.versions) || hasWord(field, VOCABULARY.counts);
  const actions = updates.filter(
    (change) => ![...(life.sent.get(change) ?? [])].some((name) => name && name !== life.entity.type.key),
  );
  const named = updates.filter(isAbout);
  const [only, ...others] = named.length > 0 ? named : typeof value === 'boolean' ? actions : [];
  return others.length === 0 && !isRoutine ? only : undefined;
}

/** Notes what a field held just before and after the write that changed it, where that write can be told. */
export function apportionChanges(life: Life): void {
  for (const [field, observations] of life.changes.length > 1 ? life.observations : []) {
    const seen = observations.filter(({ presumed }) => !presumed);
    for (const [index, next] of seen.entries()) {
      const previous = seen[index - 1];
      if (!previous || sameValue(previous.value, next.value)) continue;
      const between = life.changes.filter(({ sample }) => sample.time >= previous.time && sample.time < next.time);
      const time = culprit(life, between, field, next.value)?.sample.time;
      if (time === undefined) continue;
      life.observe(field, { time, value: previous.value });
      life.observe(field, { time: time + 1, value: next.value });
      observations.sort((a, b) => a.time - b.time);
    }
  }
}
