import { type EntityType, type Expression, partsOf, sameValue } from '@rea/environment-engine/internal';
import { setMember } from '@rea/evidence-core';

/** Puts another expression in the place of each member of a type's views for which `change` gives one. */
export function editViews({ views }: EntityType, change: (member: Expression) => Expression | undefined): void {
  const edited = (member: Expression): Expression =>
    member.kind === 'if'
      ? { ...member, then: edited(member.then), ...(member.else && { else: edited(member.else) }) }
      : (change(member) ?? member);
  for (const part of new Set(Object.values(views).flatMap(partsOf)))
    if (part.kind === 'object')
      for (const [name, member] of Object.entries(part.members)) setMember(part.members, name, edited(member));
}

export const isField = (expression: Expression, field: string): boolean =>
  expression.kind === 'field' && !expression.holder && sameValue(expression.path, [field]);
