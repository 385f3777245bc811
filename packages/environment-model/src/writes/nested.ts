import type { Input } from '@rea/environment-engine/internal';
import { setMember } from '@rea/evidence-core';
import type { Operation } from '../operations/operation.ts';
import { constant } from '../rules/columns.ts';

/** Puts what was learned of a nested write into the write that carries it. */
export function nestInOuter({ outer, route: { write: own } }: Operation): void {
  const write = outer?.operation.route.write;
  if (!outer || !own || !write) return;
  const { root, inputs, sets, fills } = own;
  const { operation: _, ...nesting } = outer;
  (write.nested ??= []).push({ ...nesting, root, inputs, sets, fills });
  if (root.startsWith(write.root)) setMember<Input | null>(write.inputs, root.slice(write.root.length), null);
  for (const rules of [write.sets, write.fills]) delete rules[outer.field];
  const { defaults } = outer.operation.entity?.type ?? {};
  if (defaults) setMember(defaults, outer.field, constant([]));
}
