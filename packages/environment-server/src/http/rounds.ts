import type { IncomingMessage, ServerResponse } from 'node:http';
import { setImmediate } from 'node:timers';
import { toReaError } from '@rea/evidence-core';
import { failureReply, type Reply } from '../dispatch/reply.ts';
import { send, sendFailure } from './wire.ts';

/** Bounds the replies that are held at once, since a list can be large. */
const MOST_IN_A_ROUND = 16;

/**
 * Works out the replies to the requests of one turn of the event loop, in order, and only then sends them. A write to
 * a socket drives the model's code out of the processor's caches, so taking turns with it is much slower.
 */
export class Rounds {
  readonly #waiting: { request: IncomingMessage; response: ServerResponse }[] = [];

  constructor(private readonly replyTo: (request: IncomingMessage) => Reply) {}

  add(request: IncomingMessage, response: ServerResponse): void {
    const count = this.#waiting.push({ request, response });
    if (count === 1) setImmediate(() => this.answerAll());
    else if (count === MOST_IN_A_ROUND) this.answerAll();
  }

  answerAll(): void {
    const round = this.#waiting.splice(0);
    const replies = round.map(({ request }) => this.#replyOrFailure(request));
    round.forEach(({ response }, index) => {
      try {
        send(response, replies[index] as Reply);
      } catch (error) {
        sendFailure(response, error);
      }
    });
  }

  #replyOrFailure(request: IncomingMessage): Reply {
    try {
      return this.replyTo(request);
    } catch (error) {
      return failureReply(toReaError(error));
    }
  }
}
