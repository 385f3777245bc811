import { describeEntities, relationalEngine } from '@rea/environment-engine';
import { Budget, type JsonObject, type Projection } from '@rea/evidence-core';
import type { Recording } from '@rea/http-exchange';
import { learnModel } from '../learn.ts';
import type { ModelResult, ModelView } from '../schemas.ts';

const INFERRED =
  'The model is inferred from the recorded calls. It holds only the rows and the behaviour that they show.';

/** The `environment-model` view: what a twin of this recording knows. */
export function projectModel(
  recording: Recording,
  { origin, template_rules, include_model }: ModelView,
  budget = new Budget('The environment-model view', 'Leave out include_model, or select fewer records.'),
): Projection<ModelResult> {
  const model = learnModel(recording, { origin, templateRules: template_rules });
  const result: ModelResult = {
    origin: model.origin,
    entities: describeEntities(model),
    operations: [...relationalEngine(model).operations],
    ...(include_model && { model: model as JsonObject }),
    limitations: [INFERRED, ...model.limitations],
  };
  budget.charge(Buffer.byteLength(JSON.stringify(result)));
  return { result, confidence: 'inferred' };
}
