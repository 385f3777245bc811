import type { IncomingMessage, ServerResponse } from 'node:http';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  ListToolsRequestSchema,
  type ListToolsResult,
  McpError,
} from '@modelcontextprotocol/sdk/types.js';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import { sessionOf } from '../http/wire.ts';
import { ToolAnswerSchema } from './schema.ts';
import type { Toolbox } from './tools.ts';

const TOOLS_PER_PAGE = 200;

/** Each server would otherwise build its own, which costs more than the call. */
const jsonSchemaValidator = new AjvJsonSchemaValidator();

function listTools({ tools }: Toolbox, cursor = '0'): ListToolsResult {
  const start = Number(cursor);
  if (!/^\d+$/.test(cursor) || start > tools.length) throw new McpError(ErrorCode.InvalidParams, 'Unknown cursor.');
  const end = start + TOOLS_PER_PAGE;
  return {
    tools: tools.slice(start, end).map(({ operation, ...tool }) => ({
      ...tool,
      outputSchema: ToolAnswerSchema,
      annotations: { readOnlyHint: operation.effect === 'read', openWorldHint: false },
    })),
    ...(end < tools.length && { nextCursor: String(end) }),
  };
}

function callTool(toolbox: Toolbox, name: string, input: unknown, session: string): CallToolResult {
  const tool = toolbox.tools.find((candidate) => candidate.name === name);
  if (!tool)
    throw new McpError(ErrorCode.InvalidParams, 'There is no such tool. List the tools to see what is served.');
  const answer = toolbox.run(tool, input, session);
  const content = [{ type: 'text' as const, text: JSON.stringify(answer) }];
  return { content, structuredContent: answer, isError: answer.status >= 400 };
}

/** Each request gets a server of its own: the state lives in the twin's sessions, so a client leaves nothing behind. */
export async function answerMcp(
  name: string,
  toolbox: Toolbox,
  request: IncomingMessage,
  response: ServerResponse,
  message: unknown,
): Promise<void> {
  const server = new Server({ name, version: '1' }, { capabilities: { tools: {} }, jsonSchemaValidator });
  server.setRequestHandler(ListToolsRequestSchema, ({ params }) => listTools(toolbox, params?.cursor));
  server.setRequestHandler(CallToolRequestSchema, ({ params }) =>
    callTool(toolbox, params.name, params.arguments ?? {}, sessionOf(request)),
  );
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined, enableJsonResponse: true });
  response.once('close', () => void server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response, message);
}
