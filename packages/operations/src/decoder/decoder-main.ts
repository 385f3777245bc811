// The entry point of the decoder process.
import { readSync, writeSync } from 'node:fs';
import { requireFormat } from '@rea/capture-formats';
import { bytesSource, decodeSnapshot, printableJson, systemCode, toReaError } from '@rea/evidence-core';
import type { DecoderMessage, DecoderRequest } from './protocol.ts';
import { Utf8Slabs } from './utf8-slabs.ts';

const BATCH_LENGTH = 2 ** 16;
const ORPHAN_GRACE_MS = 5000;

let batch = '';
const encoder = new Utf8Slabs();

/** Blocks while the parent is behind, so that the reply never gathers in this heap. */
function flush(): void {
  const bytes = encoder.borrow(batch);
  batch = '';
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(1, bytes, written);
    } catch (error) {
      if (systemCode(error) !== 'EAGAIN') process.exit(1);
    }
  }
}

function send(message: DecoderMessage): void {
  batch += `${printableJson(JSON.stringify(message))}\n`;
  if (batch.length >= BATCH_LENGTH) flush();
}

/** Reads once into `bytes` from `start`, and gives the position reached. Input that ends early ends this process. */
function readSome(bytes: Buffer, start: number): number {
  try {
    return start + (readSync(0, bytes, start, bytes.length - start, null) || process.exit(1));
  } catch (error) {
    return systemCode(error) === 'EAGAIN' ? start : process.exit(1);
  }
}

/** A line of JSON, then the snapshot. A stream would copy it twice, and wake this process for each 64 KiB. */
function receive(): { request: DecoderRequest; snapshot: Buffer } {
  let head = Buffer.alloc(0);
  const piece = Buffer.allocUnsafe(BATCH_LENGTH);
  while (!head.includes('\n')) head = Buffer.concat([head, piece.subarray(0, readSome(piece, 0))]);
  const lineEnd = head.indexOf('\n');
  const request = JSON.parse(head.toString('utf8', 0, lineEnd)) as DecoderRequest;
  const snapshot = Buffer.allocUnsafe(request.bytes);
  for (let filled = head.copy(snapshot, 0, lineEnd + 1); filled < snapshot.length;) filled = readSome(snapshot, filled);
  return { request, snapshot };
}

async function decode(): Promise<void> {
  const { request, snapshot } = receive();
  // The parent enforces the time limit. This ends a decoder whose parent was killed.
  setTimeout(() => process.exit(1), request.timeoutMs + ORPHAN_GRACE_MS).unref();
  const format = await requireFormat(request.format);
  const { total_records, ...facts } = await decodeSnapshot(format, bytesSource(snapshot), request, (record) =>
    send({ record }),
  );
  send({ facts, total_records });
}

void decode()
  .catch((error: unknown) => send({ error: toReaError(error).toJSON() }))
  .then(flush);
