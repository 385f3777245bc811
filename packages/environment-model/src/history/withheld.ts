import type { Value } from '@rea/environment-engine/internal';
import { isTelling, leavesOf } from '../values/values.ts';
import type { Life } from './life.ts';

/**
 * An answer may withhold what a create sent and a later answer shows, as from a caller who has not logged in yet.
 * The row had it all along, unless another write sent it since.
 */
export function restoreWithheld(life: Life): void {
  const {
    changes: [create, ...later],
    observations,
    sent,
  } = life;
  if (create?.kind !== 'create') return;
  const texts = new Set<Value>(leavesOf(create.request.args.body).map(({ value }) => value));
  for (const field of sent.get(create) ?? []) {
    const seen = observations.get(field) ?? [];
    const first = seen.findIndex(({ value }) => value !== undefined);
    const { value, time = 0 } = seen[first] ?? {};
    const isSentAgain = later.some((change) => change.sample.time < time && sent.get(change)?.has(field));
    if (first > 0 && isTelling(value) && texts.has(value) && !isSentAgain) life.revise(field, first, value);
  }
}
