import type { IncomingMessage } from 'node:http';
import { getMember } from '@rea/evidence-core';
import type { Dispatcher } from '../dispatch/dispatcher.ts';
import { badRequest, jsonReply, type Reply } from '../dispatch/reply.ts';
import { STATE_BYTES } from '../dispatch/sessions.ts';
import type { Guard } from './guard.ts';
import { readText, sessionOf, wrongMethod } from './wire.ts';

export const CONTROL_PREFIX = '/__rea/';

type Route = (twin: Dispatcher, session: string, request: IncomingMessage) => Reply | Promise<Reply>;

async function putState(twin: Dispatcher, session: string, request: IncomingMessage): Promise<Reply> {
  const text = await readText(request, STATE_BYTES);
  if (typeof text !== 'string') return text;
  let state: unknown;
  try {
    state = JSON.parse(text);
  } catch {
    return badRequest(400, 'The state is not valid JSON.', 'Send what GET /__rea/state gives.');
  }
  await twin.loadState(session, state);
  return jsonReply({});
}

function reset(twin: Dispatcher, session: string): Reply {
  twin.reset(session);
  return jsonReply({});
}

const ROUTES: Record<string, Record<string, Route>> = {
  state: { GET: (twin, session) => jsonReply(twin.exportState(session)), PUT: putState },
  reset: { POST: reset },
  calls: { GET: (twin, session) => jsonReply({ calls: twin.calls(session) }) },
  coverage: { GET: (twin) => jsonReply(twin.coverage) },
};

/** Answers a request under `/__rea/`. */
export async function control(twin: Dispatcher, guard: Guard, request: IncomingMessage): Promise<Reply> {
  const objection = guard.controlObjection(request);
  if (objection) return objection;
  const [name = ''] = (request.url ?? '').slice(CONTROL_PREFIX.length).split('?');
  const methods = getMember(ROUTES, name);
  if (!methods) return badRequest(404, 'There is no such control route.', `Use ${Object.keys(ROUTES).join(', ')}.`);
  const route = getMember(methods, request.method ?? '');
  return route ? route(twin, sessionOf(request), request) : wrongMethod(Object.keys(methods).join(', '));
}
