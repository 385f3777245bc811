import { createHash, type Hash } from 'node:crypto';
import { canonicalJson } from '../json/canonical.ts';
import type { Evidence } from './schema.ts';

export const EVIDENCE_FORMAT_VERSION = 1;

export type EvidenceContent<Result extends object> = Omit<Evidence<Result>, 'format_version' | 'evidence_id'>;

/** Levels that are hashed piece by piece, so that a large capture's canonical text never exists whole. */
const PIECEWISE_LEVELS = 3;

/** Records whose canonical JSON is already at hand. */
type KnownTexts = ReadonlyMap<unknown, Uint8Array>;

function hashCanonically(hash: Hash, value: unknown, levels: number, known?: KnownTexts): void {
  if (levels === 0 || typeof value !== 'object' || value === null) {
    hash.update(known?.get(value) ?? canonicalJson(value));
  } else if (Array.isArray(value)) {
    hash.update('[');
    value.forEach((item, index) => hashCanonically(index ? hash.update(',') : hash, item, levels - 1, known));
    hash.update(']');
  } else {
    const members = Object.entries(value).filter(([, member]) => member !== undefined);
    hash.update('{');
    members
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .forEach(([name, member], index) => {
        hashCanonically(hash.update(`${index ? ',' : ''}${JSON.stringify(name)}:`), member, levels - 1, known);
      });
    hash.update('}');
  }
}

/** `ev_` and the SHA-256 of the canonical JSON of everything but the id. */
export function evidenceIdOf(evidence: Omit<Evidence, 'evidence_id'>, known?: KnownTexts): string {
  const hash = createHash('sha256');
  hashCanonically(hash, { ...evidence, evidence_id: undefined }, PIECEWISE_LEVELS, known);
  return `ev_${hash.digest('hex')}`;
}

export function sealEvidence<Result extends object>(
  content: EvidenceContent<Result>,
  known?: KnownTexts,
): Evidence<Result> {
  const evidence_id = evidenceIdOf({ format_version: EVIDENCE_FORMAT_VERSION, ...content }, known);
  return { format_version: EVIDENCE_FORMAT_VERSION, evidence_id, ...content };
}
