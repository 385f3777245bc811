import { getMember } from '@rea/evidence-core';
import type { Engine, Moment, Outcome } from '../contract/engine.ts';
import { answerRoute } from './answer.ts';
import { answerInTurn } from './batches/answer-batch.ts';
import { batchOf } from './batches/batch.ts';
import { sameValue } from './expressions/cells.ts';
import type { Value } from './expressions/context.ts';
import { GraphqlAnswerer } from './graphql/answer-graphql.ts';
import { checkModel } from './model/check-model.ts';
import { describeOperation } from './model/describe.ts';
import type { Route } from './model/route-schema.ts';
import { readRequest, type Request } from './request/request.ts';
import { fingerprint, router } from './request/router.ts';
import { readSent, untunnelled } from './request/tunnels.ts';
import type { RelationalModel } from './schemas.ts';
import type { Store } from './state/store.ts';
import { exportStore, loadStore, startingStore } from './state/transfer.ts';
import { afterRefusal } from './writes/refused.ts';

/** A clock that starts between these spells every time with a year of four digits. */
const [EARLIEST_MS, LATEST_MS] = [Date.UTC(1000, 0), Date.UTC(9000, 0)];

const LEFT_TO_RECORDING = {
  reason: 'its recording answers this call better than the model does',
  hint: 'Record the same read before and after a write that changes it.',
};

const WITHHELD = { reason: 'the model withholds it', hint: 'Give its route an effect in the model.' };

function replay({ name, doubt = LEFT_TO_RECORDING }: Route): Outcome<Store> {
  return { kind: 'replay', operation: name, ...doubt };
}

const bodyOf = (outcome: Outcome<Store>): Value => (outcome.kind === 'answered' ? outcome.answer.body : undefined);

/** Makes a model ready to answer. Throws `invalid_request`, with a pointer, when its parts do not agree. */
export function relationalEngine(model: RelationalModel): Engine {
  checkModel(model);
  const routeOf = router(model.routes);
  const initialState = startingStore(model);
  const { tunnels } = model;

  /** `served` is the model, or a copy of it with more views. */
  function answerOn(
    served: RelationalModel,
    route: Route,
    store: Store,
    request: Request,
    moment: Moment,
  ): Outcome<Store> {
    const { reply, replays, type = '', name } = route;
    if (route.effect === 'withheld')
      return {
        kind: 'refused',
        operation: name,
        ...(route.doubt ?? WITHHELD),
        state: afterRefusal(store, routeOf, request),
      };
    if (!reply) return replay(route);
    if (request.malformed)
      return { kind: 'invalid', operation: name, status: 400, message: 'The body is not valid JSON.' };
    const outcome = answerRoute(served, route, reply, store, request, moment);
    if (!replays?.includes(fingerprint(request))) return outcome;
    const atStart = store === initialState ? outcome : answerRoute(served, route, reply, initialState, request, moment);
    const isUnmoved = store.table(type) === initialState.table(type) && sameValue(bodyOf(outcome), bodyOf(atStart));
    return isUnmoved ? replay(route) : outcome;
  }

  /** A recording holds whole batches, so the model keeps the answers to the parts that it leaves to one. */
  const answerPartOn: typeof answerOn = (served, route, state, request, moment) => {
    const outcome = answerOn(served, route, state, request, moment);
    if (outcome.kind !== 'replay') return outcome;
    const body = getMember(route.kept_answers ?? {}, fingerprint(request));
    if (body === undefined) return outcome;
    const answer = { status: 200, content_type: 'application/json', headers: {}, body };
    return { kind: 'answered', operation: outcome.operation, source: 'guess', doubt: outcome.reason, answer, state };
  };

  function answerRequest(store: Store, request: Request, moment: Moment, answer: typeof answerOn): Outcome<Store> {
    const route = routeOf(request, store);
    if (route) return answer(model, route, store, request, moment);
    const state = afterRefusal(store, routeOf, request);
    return state === store ? { kind: 'unknown' } : { kind: 'unknown', state };
  }

  function answerHttp(store: Store, request: Request, moment: Moment): Outcome<Store> {
    const batch = model.splits_batches ? batchOf(request) : undefined;
    if (!batch) return answerRequest(store, request, moment, answerOn);
    return answerInTurn(
      batch.parts,
      store,
      moment,
      (state, part, at) => answerRequest(state, readRequest(part), at, answerPartOn),
      (answers) => batch.join(answers, model.batch_part ?? {}),
    );
  }

  const graphql = new GraphqlAnswerer(model, { routeOf, answer: answerPartOn });
  const engine: Engine<Store> = {
    name: model.name,
    origin: model.origin,
    clockStartMs: model.clock_start_ms && Math.min(Math.max(model.clock_start_ms, EARLIEST_MS), LATEST_MS),
    operations: model.routes.map((route) => describeOperation(model, route)),
    initialState,
    answer(store, sent, moment) {
      const call = tunnels ? untunnelled(sent, tunnels) : sent;
      return graphql.answer(store, call, moment) ?? answerHttp(store, readSent(call, sent), moment);
    },
    ...(tunnels && { meantCall: (call) => untunnelled(call, tunnels) }),
    exportState: (store) => exportStore(model, store),
    loadState: (exported) => loadStore(model, exported),
  };
  return engine as Engine;
}
