import { type Engine, planEngine } from '@rea/environment-engine';
import { type Manifest, projectManifest } from '@rea/environment-manifest';
import { canonicalJson, ReaError } from '@rea/evidence-core';
import type { Recording } from '@rea/http-exchange';
import { learnPlans, type Plans } from './learn.ts';
import { stateBudget } from './project.ts';
import { recordedAnswerOf } from './timeline/entries.ts';
import { historyOf } from './timeline/index.ts';

function citedOrdinals({ views, writes }: Plans): Set<number | null | undefined> {
  const ofViews = views.flatMap((view) => [
    ...('checked_record_ordinals' in view ? view.checked_record_ordinals : []),
    'envelope_ordinal' in view ? view.envelope_ordinal : undefined,
    'not_found_ordinal' in view ? view.not_found_ordinal : undefined,
  ]);
  return new Set([...ofViews, ...writes.map((plan) => plan.exemplar_ordinal)]);
}

function routesOf({ tools }: Manifest): string {
  return canonicalJson(
    tools.map(({ method, path_template, record_ordinals }) => [method, path_template, record_ordinals]),
  );
}

/** Derives the state that goes with a manifest, and serves it under the manifest's tool names. */
export function manifestEngine(manifest: Manifest, recording: Recording): Engine {
  const budget = stateBudget();
  const view = {
    template_rules: manifest.template_rules,
    origin: manifest.origin ?? undefined,
    include_query_parameter_names: true,
  };
  const derived = projectManifest(recording, view, budget).result;
  if (
    routesOf(derived) !== routesOf(manifest) ||
    new Set(manifest.tools.map(({ name }) => name)).size < manifest.tools.length
  ) {
    const action = 'Project the environment-manifest view from this very capture, and leave its tools as they are.';
    throw new ReaError('invalid_request', "The manifest's tools are not those of the capture.", action, {
      pointer: '/tools',
    });
  }
  const tools = derived.tools.map((tool, index) => ({ ...tool, name: manifest.tools[index]?.name ?? tool.name }));
  const history = historyOf(recording, { ...derived, tools }, budget);
  const plans = learnPlans(history);
  const cited = citedOrdinals(plans);
  const recordings = history.timeline.entries.filter(({ ordinal }) => cited.has(ordinal)).map(recordedAnswerOf);
  return planEngine({ name: manifest.name, origin: derived.origin ?? '', ...plans, tools, recordings });
}
