import { getMember, isJsonObject, type JsonValue, toReaError } from '@rea/evidence-core';
import { checkShape, shapeIssues } from '@rea/evidence-core/schemas';
import type { Static } from '@sinclair/typebox';
import type { Dispatcher } from '../dispatch/dispatcher.ts';
import { AddParamsSchema, RpcRequestSchema } from './schema.ts';
import type { Tool } from './tools.ts';

export const RPC_ERRORS = { parse: -32700, request: -32600, method: -32601, params: -32602, server: -32000 } as const;

type Method = (twin: Dispatcher, session: string, params: unknown) => object | Promise<object>;

const METHODS: Record<string, Method> = {
  'data/reset'(twin, session) {
    twin.reset(session);
    return {};
  },
  async 'data/add'(twin, session, params) {
    const { parts } = checkShape(AddParamsSchema, params, 'params', 'Send the parts that data/get gives.');
    await twin.loadState(session, parts[0]?.data.rea_state);
    return {};
  },
  'data/get': (twin, session) => ({ parts: [{ kind: 'data', data: { rea_state: twin.exportState(session) } }] }),
};

export function agentCard(name: string, tools: readonly Tool[]): object {
  return {
    name,
    protocolVersion: '1.0',
    url: '/agentenv',
    preferredTransport: 'JSONRPC',
    additionalInterfaces: [{ url: '/mcp', transport: 'mcp' }],
    capabilities: { operations: Object.keys(METHODS), tools: tools.map(({ operation, ...tool }) => tool) },
  };
}

export function rpcError(id: JsonValue, code: number, message: string, data?: object): object {
  return { jsonrpc: '2.0', id, error: { code, message, ...(data && { data }) } };
}

/** Answers one JSON-RPC request of the AgentEnv data plane. */
export async function answerDataPlane(twin: Dispatcher, session: string, message: unknown): Promise<object> {
  if (shapeIssues(RpcRequestSchema, message).length > 0) {
    const id = isJsonObject(message) && typeof message.id !== 'object' ? message.id : null;
    return rpcError(id ?? null, RPC_ERRORS.request, 'The body is not one JSON-RPC 2.0 request.');
  }
  const { id = null, method, params } = message as Static<typeof RpcRequestSchema>;
  const run = getMember(METHODS, method);
  if (!run) return rpcError(id, RPC_ERRORS.method, `The methods are ${Object.keys(METHODS).join(', ')}.`);
  try {
    return { jsonrpc: '2.0', id, result: await run(twin, session, params) };
  } catch (thrown) {
    const error = toReaError(thrown);
    return rpcError(id, error.code === 'invalid_request' ? RPC_ERRORS.params : RPC_ERRORS.server, error.message, error);
  }
}
