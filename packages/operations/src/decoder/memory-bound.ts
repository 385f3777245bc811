import { type CaptureFormat, type JsonObject, ReaError } from '@rea/evidence-core';
import { DECODER_HEAP, type SettingValue } from '../session/settings.ts';

const SEMI_SPACE_MIB = 8;

/** Bun accepts V8's heap flags and ignores them. */
const ENFORCED = process.versions.bun === undefined;

/** Formats whose decoding may take far more memory than the file's size, and so never runs without a bound. */
const NEEDS_BOUND = ['saz', 'qlog'];

export function heapFlags(format: CaptureFormat, heap: SettingValue): string[] {
  if (ENFORCED)
    return [`--max-old-space-size=${heap.value}`, `--max-semi-space-size=${SEMI_SPACE_MIB}`, '--v8-pool-size=1'];
  if (!NEEDS_BOUND.includes(format.id)) return [];
  const message = `Inspecting ${format.title} needs a bound on the decoder's memory, and Bun enforces none.`;
  throw new ReaError('capability_unavailable', message, 'Run rea on Node.js.', { format: format.id, runtime: 'bun' });
}

export function heapLimitation(heap: SettingValue): string {
  return ENFORCED
    ? `The decoder ran in its own process, with a heap of ${heap.value} MiB and a semi-space of ${SEMI_SPACE_MIB} MiB. That does not bound its total memory.`
    : 'The decoder ran in its own process on Bun, which enforces no bound on its memory.';
}

export function ranOutOfMemory(diagnostics: string): boolean {
  return /out of memory|allocation failed|OOM|heap limit/i.test(diagnostics);
}

export function memoryError({ value, source }: SettingValue, details: JsonObject): ReaError {
  const otherwise = 'Selecting records does not help. `rea list` and `rea show` stream the file instead.';
  if (!ENFORCED) return new ReaError('resource_constraint', 'The decoder ran out of memory.', otherwise, details);
  const { setting, variable, minimum, maximum } = DECODER_HEAP;
  return new ReaError(
    'resource_constraint',
    `The decoder ran out of its ${value} MiB heap (source: ${source}; default ${DECODER_HEAP.default}, from ${minimum} to ${maximum}).`,
    `Set ${variable} higher, or ${setting} with update_analysis_settings. NODE_OPTIONS has no effect on it. ${otherwise}`,
    {
      ...details,
      setting,
      old_generation_mib: value,
      semi_space_mib: SEMI_SPACE_MIB,
      source,
      default: DECODER_HEAP.default,
      minimum,
      maximum,
    },
  );
}
