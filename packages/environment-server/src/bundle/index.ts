import type { TwinSource } from '../sources/open.ts';
import type { BundleOptions } from './build.ts';
import type { BundleReport } from './schema.ts';

/** Sanitizes a capture, learns its twin, and writes it as a new folder. A test that only serves loads none of this. */
export async function buildBundle(capture: TwinSource, options: BundleOptions = {}): Promise<BundleReport> {
  return (await import('./build.ts')).buildBundle(capture, options);
}
