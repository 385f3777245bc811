import type { ExportedState } from '@rea/environment-engine';
import type { Blueprint } from './dispatch/blueprint.ts';
import { checkedState } from './dispatch/checked-state.ts';
import { Dispatcher } from './dispatch/dispatcher.ts';
import type { LoggedCall, TwinCoverage } from './dispatch/schema.ts';
import { DEFAULT_SESSION, type SessionLimits } from './dispatch/sessions.ts';
import { type AccessOptions, Guard } from './http/guard.ts';
import { httpFace } from './http/http-face.ts';
import { listen, type Listener } from './http/listen.ts';
import type { ServingRules } from './operations/served.ts';

export interface ServeOptions extends ServingRules, SessionLimits, AccessOptions {
  /** An exported state that every session starts from and resets to, in place of the recorded one. */
  state?: ExportedState | undefined;
  /** The default is 127.0.0.1. */
  host?: string | undefined;
  /** Of the HTTP face. The default is 0, which takes any free port. */
  port?: number | undefined;
  /** Opens the agent face, with MCP and AgentEnv, on this port. */
  mcpPort?: number | undefined;
  /** Of the agent face. The default is `host`. */
  mcpHost?: string | undefined;
  /** Opens the agent face alone, and makes `url` its URL. */
  agentOnly?: boolean | undefined;
}

/** A running twin. A method's `session` is the name that clients send as `rea-session`. */
export interface Twin {
  /** The base URL to give a client in place of the application's. */
  readonly url: string;
  /** The MCP endpoint, when the agent face is open. */
  readonly mcpUrl: string | undefined;
  readonly coverage: TwinCoverage;
  state(session?: string): ExportedState;
  loadState(state: ExportedState, session?: string): Promise<void>;
  /** Goes back to the starting state, clock and ids, and forgets the session's calls. */
  reset(session?: string): void;
  calls(session?: string): LoggedCall[];
  close(): Promise<void>;
}

async function listenForAgents(
  dispatcher: Dispatcher,
  { host, mcpHost = host, mcpPort, ...access }: ServeOptions,
  http: Listener | undefined,
): Promise<Listener> {
  const { agentFace } = await import('./agent/agent-face.ts');
  const guard = new Guard([], access);
  const face = agentFace(dispatcher, guard, http?.url ?? dispatcher.coverage.origin);
  return listen(face, guard, mcpHost || '127.0.0.1', mcpPort ?? 0);
}

function listenForClients(dispatcher: Dispatcher, { host, port, ...access }: ServeOptions): Promise<Listener> {
  const guard = new Guard(dispatcher.origins, access);
  return listen(httpFace(dispatcher, guard), guard, host || '127.0.0.1', port ?? 0);
}

export async function serveBlueprint(blueprint: Blueprint, options: ServeOptions): Promise<Twin> {
  const startingState = options.state === undefined ? undefined : await checkedState(structuredClone(options.state));
  const dispatcher = new Dispatcher(blueprint, options, startingState);
  const http = options.agentOnly ? undefined : await listenForClients(dispatcher, options);
  let agent: Listener | undefined;
  try {
    if (!http || options.mcpPort !== undefined) agent = await listenForAgents(dispatcher, options, http);
  } catch (error) {
    await http?.close();
    throw error;
  }
  // States are copied in and out, since sessions share their parts.
  return {
    url: (http ?? agent)?.url ?? '',
    mcpUrl: agent && `${agent.url}/mcp`,
    coverage: dispatcher.coverage,
    state: (session = DEFAULT_SESSION) => JSON.parse(JSON.stringify(dispatcher.exportState(session))),
    loadState: async (state, session = DEFAULT_SESSION) => dispatcher.loadState(session, structuredClone(state)),
    reset: (session = DEFAULT_SESSION) => dispatcher.reset(session),
    calls: (session = DEFAULT_SESSION) => dispatcher.calls(session),
    close: async () => void (await Promise.all([http?.close(), agent?.close()])),
  };
}
