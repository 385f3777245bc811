import type { Engine, Outcome } from '../contract/engine.ts';
import { answerRoute } from './answer.ts';
import { checkModel } from './model/check-model.ts';
import { describeOperation } from './model/describe.ts';
import type { Route } from './model/route-schema.ts';
import { readRequest } from './request/request.ts';
import { fingerprint, router } from './request/router.ts';
import type { RelationalModel } from './schemas.ts';
import type { Store } from './state/store.ts';
import { exportStore, loadStore, startingStore } from './state/transfer.ts';

const LEFT_TO_RECORDING = {
  reason: 'its recording answers this call better than the model does',
  hint: 'Record the same read before and after a write that changes it.',
};

const WITHHELD = { reason: 'the model withholds it', hint: 'Give its route an effect in the model.' };

function replay({ name, doubt = LEFT_TO_RECORDING }: Route): Outcome<Store> {
  return { kind: 'replay', operation: name, ...doubt };
}

/** Makes a model ready to answer. Throws `invalid_request`, with a pointer, when its parts do not agree. */
export function relationalEngine(model: RelationalModel): Engine {
  checkModel(model);
  const routeOf = router(model.routes);
  const initialState = startingStore(model);
  const engine: Engine<Store> = {
    name: model.name,
    origin: model.origin,
    clockStartMs: model.clock_start_ms,
    operations: model.routes.map((route) => describeOperation(model, route)),
    initialState,
    answer(store, call, moment) {
      const request = readRequest(call);
      const route = routeOf(request);
      if (!route) return { kind: 'unknown' };
      const { reply, replays, type = '', name } = route;
      if (route.effect === 'withheld')
        return { kind: 'refused', operation: name, ...(route.doubt ?? WITHHELD), state: store };
      if (!reply) return replay(route);
      if (request.malformed)
        return { kind: 'invalid', operation: name, status: 400, message: 'The body is not valid JSON.' };
      if (replays && store.table(type) === initialState.table(type) && replays.includes(fingerprint(request)))
        return replay(route);
      return answerRoute(model, route, reply, store, request, moment);
    },
    exportState: (store) => exportStore(model, store),
    loadState: (exported) => loadStore(model, exported),
  };
  return engine as Engine;
}
