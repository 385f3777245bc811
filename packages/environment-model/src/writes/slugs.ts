import {
  argument,
  AWKWARD_CHARACTERS,
  hasWord,
  partsOf,
  pathsUsed,
  sameValue,
  textOf,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { getMember, setMember } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import type { Operation } from '../operations/operation.ts';
import { type Entity, valuesOf } from '../types/entity.ts';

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

/**
 * Applications spell `&` and accents in a slug in several ways. One application has one way, so any type's rows show it.
 * This notes on each slug rule what none of them showed.
 */
export function noteUntriedCharacters(history: History, operations: readonly Operation[]): void {
  const slugs = history.catalog.entities.flatMap((entity) => {
    const writes = operations.flatMap((one) => (one.entity === entity && one.route.write ? [one.route.write] : []));
    const rules = [entity.type.defaults, entity.type.derived, ...writes.flatMap(({ sets, fills }) => [sets, fills])];
    return rules
      .flatMap((some) => Object.values(some).flatMap(partsOf))
      .flatMap((part) => (part.kind === 'transform' && part.name.startsWith('slug') ? [{ entity, part }] : []));
  });
  const texts = slugs.flatMap(({ entity, part: { of } }) =>
    of.kind === 'arg'
      ? history.writes.map(({ request }) => argument(request, of.at))
      : pathsUsed(of).flatMap(([field = '']) => valuesOf(entity, field)),
  );
  const untried = (['ampersand', 'accent'] as const).filter(
    (kind) => !texts.some((text) => AWKWARD_CHARACTERS[kind].test(textOf(text))),
  );
  for (const { part } of untried.length > 0 ? slugs : []) part.untried = untried;
}
