import { type Answer, type Call, relationalEngine } from '@rea/environment-engine';
import { learnModel, type LearnOptions } from '@rea/environment-model';
import type { Recording } from '@rea/http-exchange';
import type { Story } from './recording.ts';

export interface Served extends Partial<Answer> {
  body?: any;
  /** `state` or `guess` for an answer, and otherwise the kind of the outcome. */
  source: string;
  doubt?: string | undefined;
}

/** Learns a story, and gives a client of its twin that keeps the state from call to call. */
export function twinOf(story: Story | Recording, options?: LearnOptions) {
  const model = learnModel('build' in story ? story.build() : story, options);
  const engine = relationalEngine(model);
  let [state, calls] = [engine.initialState, 0];

  function send(call: Call): Served {
    const outcome = engine.answer(state, call, { now_ms: (engine.clockStartMs ?? 0) + 1000 * ++calls, seed: calls });
    if (outcome.kind === 'invalid') return { source: 'invalid', status: outcome.status };
    if (outcome.kind !== 'answered') return { source: outcome.kind };
    state = outcome.state;
    return { ...outcome.answer, source: outcome.source, doubt: outcome.doubt };
  }

  const asking = (method: string) => (target: string, sent?: unknown) => {
    const [path = '', query = ''] = target.split('?');
    const form = sent instanceof URLSearchParams;
    const headers = { 'content-type': form ? 'application/x-www-form-urlencoded' : 'application/json' };
    return send({ method, path, query, headers, body: form ? String(sent) : (JSON.stringify(sent) ?? null) });
  };

  return {
    model,
    engine,
    send,
    call: asking,
    state: () => state,
    get: asking('GET'),
    post: asking('POST'),
    put: asking('PUT'),
    patch: asking('PATCH'),
    delete: asking('DELETE'),
  };
}
