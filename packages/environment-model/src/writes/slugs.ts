import { hasWord, sameValue, VOCABULARY } from '@rea/environment-engine/internal';
import { getMember, setMember } from '@rea/evidence-core';
import type { Entity } from '../types/entity.ts';

/** Where one type's slug was seen to follow its name, the like slug of a type that was never renamed does too. */
export function shareSlugRules(entities: readonly Entity[]): void {
  const following = entities.flatMap(({ type }) =>
    Object.entries(type.derived).filter(([field]) => hasWord(field, VOCABULARY.slugs)),
  );
  for (const { type } of entities) {
    for (const [field, rule] of following) {
      const made = getMember(type.defaults, field);
      if (made?.kind === 'first' && sameValue(made.of[0], rule) && !getMember(type.derived, field))
        setMember(type.derived, field, rule);
    }
  }
}
