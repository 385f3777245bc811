import { isJsonObject, type JsonValue } from '@rea/evidence-core';
import type { Answer } from '../../contract/schema.ts';
import type { RecordedAnswer } from '../model/types.ts';
import type { ItemView } from '../model/view-schema.ts';
import { decodeSegment, segmentsOf, statePath } from '../request.ts';
import { fieldsFor, isKnownAbsent } from '../state/store.ts';
import { pick, withValueAt } from '../values/json.ts';
import { replaceWord } from '../values/text.ts';
import { answerLike, withMinted } from './envelope.ts';
import { viewProjectionTest, type Reader, type RecordingOf } from './result.ts';

function renamed(value: JsonValue, from: string, to: string): JsonValue {
  if (typeof value === 'string') return replaceWord(value, from, to);
  if (Array.isArray(value)) return value.map((item) => renamed(item, from, to));
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, renamed(member, from, to)]));
}

/** The recorded answer for a missing entity, made to speak of the id that was asked for. */
function notFoundAnswer(recorded: RecordedAnswer, key: string): Answer {
  const recordedKey = decodeSegment(segmentsOf(recorded.path).at(-1) ?? '');
  return answerLike(recorded, recorded.body && renamed(recorded.body, recordedKey, key));
}

export function itemReader(view: ItemView, recordingOf: RecordingOf): Reader {
  const { tool, pointer, fields, required_fields, deleted_flag, not_found_ordinal } = view;
  const envelope = recordingOf(view.envelope_ordinal);
  const isProjected = viewProjectionTest(view, recordingOf);
  return (state, { segments, pairs }, moment) => {
    const path = statePath(segments.slice(0, -1));
    const key = decodeSegment(segments.at(-1) ?? '');
    const collection = state.collections.get(path);
    const held = collection?.rows.get(key);
    const row = held ?? (deleted_flag === undefined ? undefined : collection?.deleted.get(key));
    if (!row) {
      if (!isKnownAbsent(state, path, key)) return { replay: 'unknown-entity' };
      if (not_found_ordinal === undefined) return { notFound: true };
      return { answer: notFoundAnswer(recordingOf(not_found_ordinal), key) };
    }
    if (isProjected(pairs)) return { replay: 'projected-query' };
    const shown = pick(fieldsFor(row, tool), fields);
    if (!required_fields.every((name) => Object.hasOwn(shown, name))) return { replay: 'incomplete-entity' };
    const entity = held || deleted_flag === undefined ? shown : { ...shown, [deleted_flag]: true };
    const body = withMinted(withValueAt(envelope.body, pointer, entity), view.per_response_members, moment);
    return { answer: answerLike(envelope, body) };
  };
}
