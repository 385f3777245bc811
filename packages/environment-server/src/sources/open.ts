import { stat } from 'node:fs/promises';
import { loadRecording } from '@rea/capture-formats';
import { type CaptureInput, ReaError } from '@rea/evidence-core';
import { throwIfCancelledMeanwhile } from '@rea/evidence-core/internal';
import { parseRecordedUrl, type Recording } from '@rea/http-exchange';
import type { Blueprint } from '../dispatch/blueprint.ts';

/** The path of a capture or of a bundle's folder, the bytes of a capture, or a recording. */
export type TwinSource = CaptureInput | Recording;

export interface SourceOptions {
  /** The recorded origin to stand in for. The default is the one with the most JSON answers. */
  origin?: string | undefined;
  /** Cancels the reading. It does not close a twin that has started. */
  signal?: AbortSignal | undefined;
}

export async function openRecording(source: TwinSource, signal: AbortSignal | undefined): Promise<Recording> {
  return typeof source === 'string' || ArrayBuffer.isView(source) ? loadRecording(source, { signal }) : source;
}

async function openBundle(directory: string, { origin, signal }: SourceOptions): Promise<Blueprint> {
  const { readBundle } = await import('../bundle/read.ts');
  const blueprint = await readBundle(directory, signal);
  if (origin === undefined || parseRecordedUrl(origin)?.origin === blueprint.engine.origin) return blueprint;
  const action = 'Leave out the origin, or build another bundle with it.';
  throw new ReaError('invalid_request', 'The bundle was built for another origin.', action, { pointer: '/origin' });
}

/** A bundle needs no learner, and a capture no bundle code, so each is loaded when it is needed. */
export async function openBlueprint(
  source: TwinSource,
  options: SourceOptions,
): Promise<{ blueprint: Blueprint; recording?: Recording }> {
  if (typeof source === 'string' && (await stat(source).catch(() => undefined))?.isDirectory()) {
    return { blueprint: await openBundle(source, options) };
  }
  const [recording, { learnBlueprint }] = await Promise.all([
    openRecording(source, options.signal),
    import('./learned.ts'),
  ]);
  const blueprint = learnBlueprint(recording, { origin: options.origin });
  await throwIfCancelledMeanwhile(options.signal);
  return { blueprint, recording };
}
