import { Budget, type CaptureInput, LIMITS, ReaError, readWhole, sha256, throwIfCancelled } from '@rea/evidence-core';
import { DESCRIPTOR_ARGUMENT } from './errors.ts';
import { indexTypes } from './index-types.ts';
import type { DescriptorSet } from './types.ts';

const SMALLER = 'Compile only the files that you need, without --include_source_info.';

export interface LoadOptions {
  budget?: Budget | undefined;
  signal?: AbortSignal | undefined;
}

/** Reads and admits a compiled FileDescriptorSet. Nothing is fetched: it must hold all of its imports. */
export async function loadDescriptorSet(input: CaptureInput, options: LoadOptions = {}): Promise<DescriptorSet> {
  const { budget = new Budget('The descriptor set', SMALLER), signal } = options;
  const limit = { bytes: LIMITS.captureBytes, argument: DESCRIPTOR_ARGUMENT, remedy: SMALLER };
  const { path, bytes } = await readWhole(input, limit, signal).catch((error) => {
    throw error instanceof ReaError ? error.withDetails({ pointer: '/protobuf/schema/descriptor_set_path' }) : error;
  });
  budget.charge(3 * bytes.length);
  // protobufjs takes longer to load than most captures take to read.
  const { readFiles } = await import('./read-files.ts');
  throwIfCancelled(signal);
  return { path, sha256: sha256(bytes), bytes: bytes.length, ...indexTypes(readFiles(bytes, budget), budget) };
}
