import type { DocumentView } from '../model/view-schema.ts';
import { queryKey, queryPairs, statePath } from '../request.ts';
import { answerLike, withMinted } from './envelope.ts';
import type { Reader, RecordingOf } from './result.ts';

export function documentReader(view: DocumentView, recordingOf: RecordingOf): Reader {
  const recorded = recordingOf(view.envelope_ordinal);
  const recordedQuery = queryKey(queryPairs(recorded.query));
  return (state, { segments, pairs }, moment) => {
    const value = statePath(segments) === view.path ? state.documents.get(view.path) : undefined;
    if (value === undefined) return { replay: 'unknown-path' };
    if (queryKey(pairs) !== recordedQuery) return { replay: 'unknown-query' };
    return { answer: answerLike(recorded, withMinted(value, view.per_response_members, moment)) };
  };
}
