import { type Expression, partsOf } from '@rea/environment-engine/internal';
import type { Operation } from '../operations/operation.ts';
import { best } from '../values/collections.ts';
import { leavesOf } from '../values/values.ts';

const DOUBT = 'the capture lacks the body of its answer';

const lostEveryAnswer = ({ endpoint }: Operation): boolean => endpoint.samples.every(({ isLost }) => isLost);

const isSelfContained = (body: Expression): boolean =>
  partsOf(body).every((part) => !/^(arg|scoped|rows|page|link|url)$/.test(part.kind) && !('scope' in part));

/** How like an operation's answer that of another is likely to be. Zero for one that cannot stand in. */
function likeness({ route }: Operation, { route: other, endpoint }: Operation): number {
  const body = other.reply?.body;
  if (!body || !isSelfContained(body)) return 0;
  const isOfAnyType = partsOf(body).every(({ kind }) => kind !== 'row' && kind !== 'field' && kind !== 'embed');
  if (other.type !== route.type)
    return isOfAnyType && other.effect === route.effect && leavesOf(endpoint.samples[0]?.body).length <= 3 ? 1.5 : 0;
  if (route.effect === 'delete' || other.effect === 'delete') return 0;
  return other.write ? 2 : Number(other.effect === 'item' && !isOfAnyType);
}

/** A write whose every answer was lost is guessed to answer as the type's other writes do, or else as a read of its row. */
export function presumeLostAnswers(operations: readonly Operation[]): void {
  const answered = operations.filter((operation) => !lostEveryAnswer(operation));
  for (const operation of operations.filter(lostEveryAnswer)) {
    const { reply, write } = operation.route;
    if (!reply || !write) continue;
    const like = best(
      answered.filter((other) => likeness(operation, other) > 0),
      (other) => likeness(operation, other),
    );
    const { body, content_type = null, trimmings } = like?.route.reply ?? {};
    operation.route.reply = {
      ...reply,
      content_type,
      ...(body && { body }),
      ...(trimmings && { trimmings }),
      doubt: DOUBT,
    };
  }
}
