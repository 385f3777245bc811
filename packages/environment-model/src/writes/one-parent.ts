import { evaluate, type Expression, lastStep, sameValue } from '@rea/environment-engine/internal';
import { getMember, isJsonObject, setMember } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import type { Life } from '../history/life.ts';
import { fieldOf, guessedElsewhere, restsOn } from '../rules/columns.ts';
import type { Entity } from '../types/entity.ts';
import { share, spread, unique } from '../values/collections.ts';
import { holdsTelling, isScalar } from '../values/values.ts';
import type { WriteCase } from './cases.ts';
import { freedRule, parentValues } from './parent-values.ts';
import { parentsOf } from './same-parent.ts';

const MOST_ROWS = 40;
const LEAST_AGREEMENT = 0.8;

/** Whether a rule gave what each older row under another parent held. */
function verdictsOn(history: History, field: string, rule: Expression, others: readonly Life[]): boolean[] {
  return others.flatMap((life) => {
    const [seen] = life.observations.get(field) ?? [];
    const context = seen && history.context(seen.time, undefined, life.at(seen.time));
    return context && !seen.presumed ? [sameValue(evaluate(rule, context), seen.value)] : [];
  });
}

/**
 * A visit often stays under one parent, and what its new rows repeat of that parent then looks fixed. The rows of other
 * parents may show that it is not. Without such rows, it is guessed to follow the parent.
 */
export function freeDefaultsOfOnlyParent(history: History, entity: Entity, cases: readonly WriteCase[]): void {
  const { type } = entity;
  const creates = cases.filter(({ change }) => change.kind === 'create');
  for (const [per, parent] of creates[0] ? parentsOf(type) : []) {
    const [is, ...more] = unique(creates.map(({ after }) => after(per)?.value));
    if (more.length > 0 || !isScalar(is) || parent === entity.name) continue;
    const sources = parentValues((creates[0] as WriteCase).context, parent, (path) => fieldOf(per, ...path));
    const others = spread(
      history.of(entity).filter(({ observations }) => (observations.get(per)?.[0]?.value ?? is) !== is),
      MOST_ROWS,
    );
    for (const field of sources.length > 0 ? type.fields.filter((one) => one !== per && one !== type.key) : []) {
      const derived = getMember(type.derived, field);
      const [rule, reference] = [derived ?? getMember(type.defaults, field), getMember(type.references, field)];
      const freed = rule && freedRule(rule, lastStep(field), reference?.type, sources);
      if (!freed || restsOn((name) => getMember(type.derived, name) ?? getMember(type.defaults, name), per, field))
        continue;
      const [verdicts = [], asItWas = []] = [freed, rule].map((one) => verdictsOn(history, field, one, others));
      const isShown =
        verdicts.length > 1 && share(verdicts, Boolean) >= LEAST_AGREEMENT && share(asItWas, Boolean) < 0.5;
      // The caller may be the parent's owner, and a flag the same by chance.
      const isLikely =
        verdicts.every(Boolean) &&
        !reference &&
        (rule.kind !== 'const' || holdsTelling(rule.value) || isJsonObject(rule.value));
      if (!isShown && !isLikely) continue;
      const found = isShown ? freed : guessedElsewhere(fieldOf(per), is, rule, freed);
      for (const rules of derived ? [type.derived, type.defaults] : [type.defaults]) setMember(rules, field, found);
    }
  }
}
