import { constants, inflateRawSync } from 'node:zlib';
import { MIB } from '@rea/evidence-core';
import type { Body, WebSocketMessage } from '@rea/http-exchange';
import { WEBSOCKET_BYTES } from '../reported.ts';
import { type Frame, readFrames } from './websocket-frames.ts';

const CONTINUATION = 0;
const FIRST_CONTROL_OPCODE = 8;
const DEFLATE_WINDOW = 32 * 1024;
const DEFLATE_TAIL = Buffer.from([0, 0, 0xff, 0xff]);
/** What the compressed messages of one direction may inflate to. */
const INFLATED_BYTES = 32 * MIB;

const NOT_INFLATED: Body = { state: 'opaque', reason: 'its compression could not be undone' };

/** One direction of a connection. With permessage-deflate, a message can refer to those before it. */
class Direction {
  fragments: Frame[] = [];
  #history: Buffer = Buffer.alloc(0);
  #room = INFLATED_BYTES;

  inflate(payload: Buffer): Buffer | undefined {
    if (this.#room <= 0) return undefined;
    try {
      const bytes = inflateRawSync(Buffer.concat([payload, DEFLATE_TAIL]), {
        finishFlush: constants.Z_SYNC_FLUSH,
        maxOutputLength: this.#room,
        ...(this.#history.length > 0 && { dictionary: this.#history }),
      });
      this.#history = Buffer.concat([this.#history, bytes.subarray(-DEFLATE_WINDOW)]).subarray(-DEFLATE_WINDOW);
      this.#room -= bytes.length;
      return bytes;
    } catch {
      // Later messages would be inflated against a history with a gap in it.
      this.#room = 0;
      return undefined;
    }
  }
}

function assemble(first: Frame, direction: Direction): WebSocketMessage {
  const payload = Buffer.concat(direction.fragments.map((frame) => frame.payload));
  const data = (first.compressed ? direction.inflate(payload) : payload)?.toString('base64');
  return {
    direction: first.fromClient ? 'sent' : 'received',
    opcode: first.opcode,
    time_ms: first.time_ms,
    body:
      data === undefined
        ? NOT_INFLATED
        : { state: 'present', form: 'base64', data, pointer: WEBSOCKET_BYTES, codings: [] },
  };
}

/** The text and binary messages of a `_w.txt`, joined, unmasked and inflated. `whole` is false if any was lost. */
export function readMessages(bytes: Buffer): { messages: WebSocketMessage[]; whole: boolean } {
  const [sent, received] = [new Direction(), new Direction()];
  const messages: WebSocketMessage[] = [];
  let whole = true;
  for (const frame of readFrames(bytes)) {
    if (!frame) return { messages, whole: false };
    if (frame.opcode >= FIRST_CONTROL_OPCODE) continue;
    const direction = frame.fromClient ? sent : received;
    const continues = frame.opcode === CONTINUATION;
    if (continues !== direction.fragments.length > 0) whole = false;
    if (!continues) direction.fragments = [];
    direction.fragments.push(frame);
    const [first = frame] = direction.fragments;
    if (!frame.final) continue;
    if (first.opcode !== CONTINUATION) messages.push(assemble(first, direction));
    direction.fragments = [];
  }
  return { messages, whole: whole && sent.fragments.length + received.fragments.length === 0 };
}
