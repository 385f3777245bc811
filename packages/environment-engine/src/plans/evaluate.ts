import { ReaError } from '@rea/evidence-core';
import type { Moment, Outcome } from '../contract/engine.ts';
import type { Call } from '../contract/schema.ts';
import { READ_HINTS, WRITE_HINTS } from './hints.ts';
import { type EntityType, isBuilt } from './model/types.ts';
import type { ViewPlan } from './model/view-schema.ts';
import type { WithheldReason, WritePlan } from './model/write-schema.ts';
import { documentReader } from './reads/document.ts';
import { itemReader } from './reads/item.ts';
import { listReader } from './reads/list.ts';
import type { Reader, RecordingOf } from './reads/result.ts';
import { type PlanRequest, queryPairs, segmentsOf } from './request.ts';
import { pathValues, routerOf } from './router.ts';
import type { PlanModel } from './schemas.ts';
import type { PlanState } from './state/store.ts';
import { answerWrite } from './writes/answer.ts';
import { perform, type WriteCall } from './writes/perform.ts';
import { NOT_FOUND, Rejection } from './writes/rejection.ts';

/** An outcome, with what a replay needs beyond it. */
export type Evaluation = Outcome<PlanState> & {
  /** The answer lists every entity of its collection. */
  covers?: boolean | undefined;
  /** The state after a write, even one that cannot be answered. */
  applied?: PlanState;
};

export type Evaluate = (state: PlanState, call: Call, moment: Moment, pins?: WriteCall['pins']) => Evaluation;

type Handler = (state: PlanState, request: PlanRequest, moment: Moment, pins?: WriteCall['pins']) => Evaluation;

function rejected(operation: string, state: PlanState, { status, reason, message }: Rejection): Evaluation {
  if (status !== undefined) return { kind: 'invalid', operation, status, message };
  return { kind: 'refused', operation, reason, hint: message, state };
}

function readerOf(
  view: Exclude<ViewPlan, { shape: 'recorded' }>,
  types: readonly EntityType[],
  recordingOf: RecordingOf,
): Reader {
  if (view.shape === 'document') return documentReader(view, recordingOf);
  if (view.shape === 'item') return itemReader(view, recordingOf);
  const type = types.find(({ name }) => name === view.type);
  if (type) return listReader(view, type.id_field, recordingOf);
  throw new ReaError('invalid_request', 'A list plan names a type that the model lacks.', 'Derive the model again.');
}

function readHandler(view: ViewPlan, types: readonly EntityType[], recordingOf: RecordingOf): Handler {
  const operation = view.tool;
  const replay = (reason: keyof typeof READ_HINTS): Evaluation => ({
    kind: 'replay',
    operation,
    reason,
    hint: READ_HINTS[reason],
  });
  if (view.shape === 'recorded') return () => replay(view.reason);
  const read = readerOf(view, types, recordingOf);
  return (state, request, moment) => {
    const result = read(state, request, moment);
    if ('replay' in result) return replay(result.replay);
    if ('notFound' in result) return rejected(operation, state, NOT_FOUND);
    return { kind: 'answered', operation, source: result.doubt ? 'guess' : 'state', ...result, state };
  };
}

function writeHandler(plan: WritePlan, types: readonly EntityType[], recordingOf: RecordingOf): Handler {
  const operation = plan.tool;
  const withheld = (state: PlanState, reason: WithheldReason): Evaluation =>
    rejected(operation, state, Rejection.unrecorded(reason, WRITE_HINTS[reason]));
  if (!plan.served || !isBuilt(plan) || plan.exemplar_ordinal === null) {
    return (state) => withheld(state, plan.reason ?? 'no-call');
  }
  const type = types.find(({ name }) => name === plan.type);
  const recorded = recordingOf(plan.exemplar_ordinal);
  return (state, request, moment, pins) => {
    const done = perform({ plan, type, request, moment, pins }, state);
    if (done instanceof Rejection) return rejected(operation, state, done);
    const answer = answerWrite(plan, recorded, done.written, type?.id_field ?? '');
    if (!answer) return { ...withheld(state, 'incomplete-entities'), applied: done.state };
    return { kind: 'answered', operation, source: 'state', answer, state: done.state, applied: done.state };
  };
}

/** The one function that answers a call. Checking a plan, replaying the recording and serving all run it. */
export function evaluatorOf(
  { tools, types, views, writes }: Pick<PlanModel, 'tools' | 'types' | 'views' | 'writes'>,
  recordingOf: RecordingOf,
): Evaluate {
  const route = routerOf(tools);
  const handlers = new Map([
    ...views.map((view) => [view.tool, readHandler(view, types, recordingOf)] as const),
    ...writes.map((plan) => [plan.tool, writeHandler(plan, types, recordingOf)] as const),
  ]);
  return (state, { method, path, query, body }, moment, pins) => {
    const tool = route(method, path);
    const handler = tool && handlers.get(tool.name);
    if (!tool || !handler) return { kind: 'unknown' };
    const segments = segmentsOf(path);
    return handler(state, { segments, path: pathValues(tool, segments), pairs: queryPairs(query), body }, moment, pins);
  };
}
