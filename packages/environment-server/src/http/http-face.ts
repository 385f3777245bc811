import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Call } from '@rea/environment-engine';
import type { Dispatcher } from '../dispatch/dispatcher.ts';
import { Relinker } from '../dispatch/relink.ts';
import { control, CONTROL_PREFIX } from './control.ts';
import type { Guard } from './guard.ts';
import type { Face } from './listen.ts';
import { BODY_BYTES, hasBody, readText, send, sessionOf } from './wire.ts';

function callOf({ method = 'GET', url = '/', headers: sent }: IncomingMessage, body: string | null): Call {
  const { authorization, cookie, 'proxy-authorization': proxy, 'set-cookie': setCookie, ...headers } = sent;
  const mark = url.indexOf('?');
  const [path, query] = mark < 0 ? [url, ''] : [url.slice(0, mark), url.slice(mark + 1)];
  return { method, path, query, headers: headers as Record<string, string>, body };
}

/** The application's own routes, and the control routes. */
export function httpFace(twin: Dispatcher, guard: Guard): Face {
  const relinker = new Relinker(twin.origins);

  function answer(request: IncomingMessage, response: ServerResponse, body: string | null): void {
    // The name by which the client reached the twin is the one that works for it, as behind a mapped port.
    const origin = `http://${request.headers.host}`;
    const reply = twin.dispatch(sessionOf(request), relinker.call(callOf(request, body), origin));
    const headers = { ...reply.headers };
    for (const name in headers) headers[name] = relinker.text(headers[name] ?? '', origin);
    send(response, { ...reply, headers, body: relinker.body(reply, origin) });
  }

  async function readThenAnswer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const text = await readText(request, BODY_BYTES);
    if (typeof text === 'string') answer(request, response, text || null);
    else send(response, text);
  }

  return (request, response) => {
    if (request.url?.startsWith(CONTROL_PREFIX)) {
      return control(twin, guard, request).then((reply) => send(response, reply));
    }
    return hasBody(request) ? readThenAnswer(request, response) : answer(request, response, null);
  };
}
