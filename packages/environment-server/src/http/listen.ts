import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ReaError, systemCode } from '@rea/evidence-core';
import { shareWithPage } from './cors.ts';
import type { Guard } from './guard.ts';
import { send, sendFailure } from './wire.ts';

/** Answers a request that the guard has let through. A read is answered without a promise, which is much quicker. */
export type Face = (request: IncomingMessage, response: ServerResponse) => void | Promise<void>;

/** After Node's default of five seconds, a busy test can send on a connection that the twin has just closed. */
const KEEP_ALIVE_MS = 120_000;

export interface Listener {
  url: string;
  close(): Promise<void>;
}

function listenError(error: unknown, host: string, port: number): ReaError {
  const code = systemCode(error) ?? 'UNKNOWN';
  const details = { host, port, system_code: code };
  if (code === 'EADDRINUSE') {
    const action = 'Choose another port, or 0 for any free one.';
    return new ReaError('capability_unavailable', `Port ${port} on ${host} is in use.`, action, details);
  }
  if (code === 'EACCES') {
    return new ReaError(
      'access_denied',
      `This user may not listen on port ${port}.`,
      'Choose one above 1023.',
      details,
    );
  }
  const action = 'Give an address of this machine, and a port from 0 to 65535.';
  return new ReaError('invalid_request', `The twin cannot listen on ${host}, port ${port} (${code}).`, action, details);
}

export async function listen(face: Face, guard: Guard, host: string, port: number): Promise<Listener> {
  let onLoopback = true;
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    try {
      const objection = guard.objection(request, onLoopback);
      if (objection) return send(response, objection);
      const { origin } = request.headers;
      if (origin !== undefined && guard.sharesWith(origin) && shareWithPage(request, response, origin)) return;
      face(request, response)?.catch((error) => sendFailure(response, error));
    } catch (error) {
      sendFailure(response, error);
    }
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw listenError(error, host, port);
  }

  const { address, port: bound } = server.address() as AddressInfo;
  onLoopback = /^(?:(?:::ffff:)?127\.|::1$)/.test(address);
  const reachable = /^(?:0\.0\.0\.0|::)$/.test(address) ? '127.0.0.1' : address;
  return {
    url: `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${bound}`,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
