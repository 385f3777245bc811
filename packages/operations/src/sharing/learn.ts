import type { RelationalModel } from '@rea/environment-engine';
import { learnModel } from '@rea/environment-model';
import type { Recording } from '@rea/http-exchange';
import { apiCallOf } from '@rea/openapi';
import { type RecordingOptions, sanitizeRecording, type SanitizeSummary } from '@rea/sanitize';
import type { Context } from '../contract/operation.ts';
import { type LearningInput, originOf, sanitizeOptions, unknownOriginError } from './inputs.ts';

export interface Learned {
  recording: Recording;
  summary: SanitizeSummary;
  model: RelationalModel;
}

/** Sanitizes a capture and learns its model, so that nothing made from either can hold a secret. */
export async function learnSanitized(
  input: LearningInput,
  context: Context,
  onExchange?: RecordingOptions['onExchange'],
): Promise<Learned> {
  const origin = originOf(input);
  const { recording, summary } = await sanitizeRecording(input.capture_path, {
    ...sanitizeOptions(input, context),
    needsBodies: (exchange) => apiCallOf(exchange) !== undefined,
    onExchange,
  });
  if (origin !== undefined && !recording.exchanges.some((exchange) => apiCallOf(exchange)?.origin === origin))
    throw unknownOriginError();
  context.progress('Learning the API');
  return { recording, summary, model: learnModel(recording, { origin }) };
}
