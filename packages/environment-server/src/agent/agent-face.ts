import type { IncomingMessage } from 'node:http';
import { MIB } from '@rea/evidence-core';
import type { Dispatcher } from '../dispatch/dispatcher.ts';
import { badRequest, jsonReply, type Reply } from '../dispatch/reply.ts';
import { STATE_BYTES } from '../dispatch/sessions.ts';
import { control, CONTROL_PREFIX } from '../http/control.ts';
import type { Guard } from '../http/guard.ts';
import type { Face } from '../http/listen.ts';
import { BODY_BYTES, readText, send, sessionOf, wrongMethod } from '../http/wire.ts';
import { agentCard, answerDataPlane, RPC_ERRORS, rpcError } from './agentenv.ts';
import { answerMcp } from './mcp.ts';
import { Toolbox } from './tools.ts';

const CARD_PATH = '/.well-known/agent-env.json';
/** Room for the largest state, and the request around it. */
const DATA_PLANE_BYTES = STATE_BYTES + MIB;

/** The JSON-RPC message of a request, or the reply that refuses it with an HTTP status and a JSON-RPC error. */
async function readMessage(request: IncomingMessage, limit: number): Promise<{ message: unknown } | Reply> {
  const text = await readText(request, limit);
  if (typeof text !== 'string') {
    return { ...jsonReply(rpcError(null, RPC_ERRORS.request, text.reason ?? '')), status: text.status };
  }
  try {
    return { message: JSON.parse(text) };
  } catch {
    return { ...jsonReply(rpcError(null, RPC_ERRORS.parse, 'The body is not valid JSON.')), status: 400 };
  }
}

async function dataPlane(twin: Dispatcher, request: IncomingMessage): Promise<Reply> {
  if (request.method !== 'POST') return wrongMethod('POST');
  const read = await readMessage(request, DATA_PLANE_BYTES);
  // AgentEnv clients expect every JSON-RPC error on status 200.
  if (!('message' in read)) return { ...read, status: 200 };
  return jsonReply(await answerDataPlane(twin, sessionOf(request), read.message));
}

/** MCP, the AgentEnv card and data plane, and the control routes. */
export function agentFace(twin: Dispatcher, guard: Guard, linkOrigin: string): Face {
  const { name } = twin.coverage;
  const toolbox = new Toolbox(twin, linkOrigin);

  async function otherRoute(path: string, request: IncomingMessage): Promise<Reply> {
    if (path.startsWith(CONTROL_PREFIX)) return control(twin, guard, request);
    if (path === '/agentenv') return guard.controlObjection(request) ?? dataPlane(twin, request);
    if (path !== CARD_PATH) return badRequest(404, 'There is no such route.', `Use /mcp, /agentenv or ${CARD_PATH}.`);
    return request.method === 'GET' ? jsonReply(agentCard(name, toolbox.tools)) : wrongMethod('GET');
  }

  return async (request, response) => {
    const path = (request.url ?? '').replace(/\/?(?:\?.*)?$/, '');
    if (path !== '/mcp') return send(response, await otherRoute(path, request));
    const read = request.method === 'POST' ? await readMessage(request, BODY_BYTES) : wrongMethod('POST');
    return 'message' in read ? answerMcp(name, toolbox, request, response, read.message) : send(response, read);
  };
}
