import { nodeCrypto } from '../digest.ts';
import { canonicalJson } from '../json/canonical.ts';
import { jsonFragments } from '../json/fragments.ts';
import type { Evidence } from './schema.ts';

export const EVIDENCE_FORMAT_VERSION = 1;

export type EvidenceContent<Result extends object> = Omit<Evidence<Result>, 'format_version' | 'evidence_id'>;

/** Records whose canonical JSON is already at hand. */
type KnownTexts = ReadonlyMap<unknown, Uint8Array>;

/** `ev_` and the SHA-256 of the canonical JSON of everything but the id. */
export function evidenceIdOf(evidence: Omit<Evidence, 'evidence_id'>, known?: KnownTexts): string {
  const hash = nodeCrypto().createHash('sha256');
  const whole = (value: unknown): string | Uint8Array => known?.get(value) ?? canonicalJson(value);
  const content = { ...evidence, evidence_id: undefined };
  for (const fragment of jsonFragments(content, { whole, sortsMembers: true })) hash.update(fragment);
  return `ev_${hash.digest('hex')}`;
}

export function sealEvidence<Result extends object>(
  content: EvidenceContent<Result>,
  known?: KnownTexts,
): Evidence<Result> {
  const evidence_id = evidenceIdOf({ format_version: EVIDENCE_FORMAT_VERSION, ...content }, known);
  return { format_version: EVIDENCE_FORMAT_VERSION, evidence_id, ...content };
}
