import { type Evidence, mebibytes, MIB, ReaError } from '@rea/evidence-core';

const MOST = { bytes: 192 * MIB, documents: 256, evictedIds: 10_000 } as const;

/** The Evidence that an MCP session can name by id. What was used longest ago leaves first. */
export class RetainedEvidence {
  readonly #held = new Map<string, { evidence: Evidence; bytes: number }>();
  readonly #evicted = new Set<string>();
  #bytes = 0;

  add(evidence: Evidence, bytes: number): void {
    this.#remove(evidence.evidence_id);
    this.#evicted.delete(evidence.evidence_id);
    for (const oldest of this.#held.keys()) {
      if (this.#bytes + bytes <= MOST.bytes && this.#held.size < MOST.documents) break;
      this.#evict(oldest);
    }
    this.#held.set(evidence.evidence_id, { evidence, bytes });
    this.#bytes += bytes;
  }

  get(id: string): Evidence {
    const held = this.#held.get(id);
    if (!held) throw this.#missing(id);
    this.add(held.evidence, held.bytes);
    return held.evidence;
  }

  #remove(id: string): void {
    this.#bytes -= this.#held.get(id)?.bytes ?? 0;
    this.#held.delete(id);
  }

  #evict(id: string): void {
    this.#remove(id);
    this.#evicted.add(id);
    const [forgotten] = this.#evicted;
    if (forgotten && this.#evicted.size > MOST.evictedIds) this.#evicted.delete(forgotten);
  }

  #missing(evidence_id: string): ReaError {
    if (!this.#evicted.has(evidence_id)) {
      const action = 'Inspect the capture in this session first, or name a saved file as an evidence-file source.';
      return new ReaError('invalid_request', 'This session retains no Evidence with that id.', action, {
        evidence_id,
        reason: 'unknown',
      });
    }
    const message = `That Evidence was evicted: a session retains at most ${MOST.documents} documents and ${mebibytes(MOST.bytes)}.`;
    const action = 'Inspect the capture again. To keep Evidence for longer, save it with export_evidence.';
    return new ReaError('invalid_request', message, action, { evidence_id, reason: 'evicted' });
  }
}
