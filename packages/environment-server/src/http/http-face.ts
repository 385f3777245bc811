import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import type { Call } from '@rea/environment-engine';
import type { Dispatcher } from '../dispatch/dispatcher.ts';
import { Relinker } from '../dispatch/relink.ts';
import type { Reply } from '../dispatch/reply.ts';
import { control, CONTROL_PREFIX } from './control.ts';
import type { Guard } from './guard.ts';
import type { Face } from './listen.ts';
import { Rounds } from './rounds.ts';
import { BODY_BYTES, hasBody, readText, send, sessionOf } from './wire.ts';

/** A model must never see these. */
function isCredential(header: string): boolean {
  return (
    header === 'authorization' || header === 'cookie' || header === 'proxy-authorization' || header === 'set-cookie'
  );
}

function withoutCredentials(sent: IncomingHttpHeaders): IncomingHttpHeaders {
  for (const name in sent) {
    if (isCredential(name)) return Object.fromEntries(Object.entries(sent).filter(([each]) => !isCredential(each)));
  }
  return sent;
}

function callOf({ method = 'GET', url = '/', headers }: IncomingMessage, body: string | null): Call {
  const mark = url.indexOf('?');
  const path = mark < 0 ? url : url.slice(0, mark);
  const query = mark < 0 ? '' : url.slice(mark + 1);
  return { method, path, query, headers: withoutCredentials(headers) as Record<string, string>, body };
}

/** The application's own routes, and the control routes. */
export function httpFace(twin: Dispatcher, guard: Guard): Face {
  const relinker = new Relinker(twin.origins);

  function replyTo(request: IncomingMessage, body: string | null): Reply {
    // The name by which the client reached the twin is the one that works for it, as behind a mapped port.
    const origin = `http://${request.headers.host}`;
    return relinker.reply(twin.dispatch(sessionOf(request), relinker.call(callOf(request, body), origin)), origin);
  }

  const waiting = new Rounds((request) => replyTo(request, null));

  async function readThenAnswer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const text = await readText(request, BODY_BYTES);
    send(response, typeof text === 'string' ? replyTo(request, text || null) : text);
  }

  return (request, response) => {
    const isControl = request.url?.startsWith(CONTROL_PREFIX);
    if (!isControl && !hasBody(request)) return waiting.add(request, response);
    // Calls take effect in the order that they came in.
    waiting.answerAll();
    if (isControl) return control(twin, guard, request).then((reply) => send(response, reply));
    return readThenAnswer(request, response);
  };
}
