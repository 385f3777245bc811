import { type Manifest, projectManifest } from '@rea/environment-manifest';
import { Budget, type Projection } from '@rea/evidence-core';
import type { Recording } from '@rea/http-exchange';
import { learnPlans } from './learn.ts';
import type { EnvironmentState, StateView } from './schemas.ts';
import { type History, historyOf } from './timeline/index.ts';

const UNKNOWNS = [
  'The state establishes no authorization model.',
  'The state does not establish how the application computes its responses or derived values.',
  'Write effects are known only as they were modelled from the recorded calls.',
];

const ENTITY_BYTES = 256;

export function stateBudget(): Budget {
  return new Budget('The environment-state view', 'Select fewer records, or export a smaller capture.');
}

function limitationsOf(manifest: Manifest, { timeline }: History): string[] {
  const hidden = timeline.writes.filter((write) => write.hidden).length;
  const unknownTargets = `${hidden} write(s) have a redacted URL and so an unknown target. The first ends the initial state of every type.`;
  return [...(hidden > 0 ? [unknownTargets] : []), ...manifest.limitations];
}

export function projectState(
  parent: Recording,
  view: Partial<StateView> = {},
  budget = stateBudget(),
): Projection<EnvironmentState> {
  const manifest = projectManifest(parent, { template_rules: view.template_rules, origin: view.origin }, budget).result;
  const history = historyOf(parent, manifest, budget);
  const plans = learnPlans(history);
  budget.charge(plans.entities.length * ENTITY_BYTES);
  const { artifact, origin, name, template_rules } = manifest;
  const result: EnvironmentState = {
    artifact,
    origin,
    name,
    template_rules,
    timeline: history.timeline.order,
    ...plans,
    unknowns: [...UNKNOWNS],
    limitations: limitationsOf(manifest, history),
  };
  return { result, confidence: 'inferred' };
}
