import { fileURLToPath } from 'node:url';
import { assembleCapture, type Capture, type CaptureFormat, ReaError, sha256 } from '@rea/evidence-core';
import type { SettingValue } from '../session/settings.ts';
import { heapFlags, memoryError, ranOutOfMemory } from './memory-bound.ts';
import { type ProcessEnd, runOwnedProcess } from './owned-process.ts';
import type { DecoderRequest } from './protocol.ts';
import { DecoderReply, type RecordListener } from './reply.ts';

// It sits beside this module both in the library and in the bundle.
const DECODER_MAIN = fileURLToPath(new URL('decoder-main.js', import.meta.url));
const SHOWN_DIAGNOSTICS = 4096;

export interface DecodeJob extends Omit<DecoderRequest, 'format' | 'bytes'> {
  format: CaptureFormat;
  snapshot: { path: string; bytes: Buffer };
  heap: SettingValue;
  signal: AbortSignal;
  onRecord?: RecordListener | undefined;
}

export interface Decoded {
  capture: Capture;
  replyBytes: number;
  /** A cancellation or a failed cleanup that came after the reply was whole. */
  failure: ReaError | undefined;
}

function crashError({ status, signal, diagnostics }: ProcessEnd, heap: SettingValue): ReaError {
  const details = { exit_status: status, signal, diagnostics: diagnostics.trim().slice(0, SHOWN_DIAGNOSTICS) };
  if (ranOutOfMemory(diagnostics)) return memoryError(heap, details);
  const ending = signal ? `was ended by ${signal}` : `exited with status ${status}`;
  const action = 'If the system ended it for lack of memory, free some. Then try again.';
  return new ReaError('execution_failure', `The decoder ${ending} before it finished.`, action, details);
}

/** Decodes a snapshot in a process of its own, with a bounded heap and a time limit. */
export async function decodeInProcess({
  format,
  snapshot,
  heap,
  signal,
  onRecord,
  ...options
}: DecodeJob): Promise<Decoded> {
  const { path, bytes } = snapshot;
  const request: DecoderRequest = { ...options, format: format.id, bytes: bytes.length };
  const reply = new DecoderReply(onRecord);
  const running = runOwnedProcess({
    args: [...heapFlags(format, heap), DECODER_MAIN],
    input: [`${JSON.stringify(request)}\n`, bytes],
    timeoutMs: options.timeoutMs,
    signal,
    onOutput: (chunk) => reply.take(chunk),
  });
  // Hashed while the decoder starts.
  const artifact = { path, sha256: sha256(bytes), bytes: bytes.length };
  const end = await running;
  const failure = end.failure ?? (end.status === 0 && reply.facts ? undefined : crashError(end, heap));
  const salvageable = !failure || failure.code === 'cancelled' || failure.code === 'cleanup_incomplete';
  if (!reply.facts || !salvageable) throw (failure ?? crashError(end, heap)).withDetails({ path });
  const capture = assembleCapture({ format: format.id, artifact }, reply.facts, reply.records, options);
  return { capture, replyBytes: reply.bytes, failure };
}
