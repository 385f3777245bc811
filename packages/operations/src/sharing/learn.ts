import type { RelationalModel } from '@rea/environment-engine';
import { learnModel } from '@rea/environment-model';
import { asBurst, throwIfCancelledMeanwhile } from '@rea/evidence-core/internal';
import type { Recording } from '@rea/http-exchange';
import { apiCallOf } from '@rea/openapi';
import { type RecordingOptions, sanitizeRecording, type SanitizeSummary } from '@rea/sanitize';
import type { Context } from '../contract/operation.ts';
import { counted } from '../presentation/layout.ts';
import { type LearningInput, originOf, sanitizeOptions, unknownOriginError } from './inputs.ts';
import { LEARNER_LIMIT, LearnerIntake } from './learner-limit.ts';

export interface Learned {
  recording: Recording;
  summary: SanitizeSummary;
  model: RelationalModel;
}

interface Needs extends Pick<RecordingOptions, 'onExchange'> {
  /** The bodies of the API calls past the learner's limit, which still give schemas. */
  laterBodies?: boolean;
}

/** Sanitizes a capture and learns its model, so that nothing made from either can hold a secret. */
export async function learnSanitized(
  input: LearningInput,
  context: Context,
  { onExchange, laterBodies = false }: Needs,
): Promise<Learned> {
  const origin = originOf(input);
  const intake = new LearnerIntake();
  const { recording, summary } = await sanitizeRecording(input.capture_path, {
    ...sanitizeOptions(input, context),
    needsBodies(exchange) {
      intake.add(exchange);
      return (laterBodies || !intake.isPastLimit) && apiCallOf(exchange) !== undefined;
    },
    onExchange,
  });
  const { exchanges, limitations } = recording;
  if (origin !== undefined && !exchanges.some((exchange) => apiCallOf(exchange)?.origin === origin))
    throw unknownOriginError();
  if (intake.isPastLimit) {
    limitations.push(
      `The capture is past ${LEARNER_LIMIT}, so routes and entities were learned from its first ${counted(intake.admitted, 'exchange')}.`,
    );
  }
  context.progress('Learning the API');
  const opening = { ...recording, exchanges: exchanges.slice(0, intake.admitted), limitations: [] };
  const model = asBurst(() => learnModel(opening, { origin }));
  await throwIfCancelledMeanwhile(context.signal);
  return { recording, summary, model };
}
