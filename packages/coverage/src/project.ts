import { WRITE_HINTS } from '@rea/environment-engine/plans/learning';
import { type EnvironmentState, projectState } from '@rea/environment-state';
import type { Budget, Projection } from '@rea/evidence-core';
import type { Recording } from '@rea/http-exchange';
import type { Coverage, CoverageView } from './schemas.ts';

function readsOf({ views }: EnvironmentState): Coverage['reads'] {
  const reasons = views.flatMap((view) => (view.shape === 'recorded' ? [view.reason] : [])).sort();
  const recorded_reasons: Record<string, number> = {};
  for (const reason of reasons) recorded_reasons[reason] = (recorded_reasons[reason] ?? 0) + 1;
  return { state: views.length - reasons.length, recorded: reasons.length, recorded_reasons };
}

function writesOf({ writes }: EnvironmentState): Coverage['writes'] {
  return {
    served: writes.filter(({ served }) => served).map(({ tool, effect }) => ({ tool, effect })),
    withheld: writes.flatMap(({ tool, reason, exemplar_ordinal, contradicted_by }) =>
      reason ? [{ tool, reason, hint: WRITE_HINTS[reason], exemplar_ordinal, contradicted_by }] : [],
    ),
  };
}

export function projectCoverage(
  parent: Recording,
  view: Partial<CoverageView> = {},
  budget?: Budget,
): Projection<Coverage> {
  const state = projectState(parent, { template_rules: view.template_rules, origin: view.origin }, budget).result;
  const { artifact, origin, name, template_rules, limitations } = state;
  const result = {
    artifact,
    origin,
    name,
    template_rules,
    reads: readsOf(state),
    writes: writesOf(state),
    limitations,
  };
  return { result, confidence: 'inferred' };
}
