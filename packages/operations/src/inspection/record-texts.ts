import { canonicalJson, type CaptureRecord } from '@rea/evidence-core';
import { Utf8Slabs } from '../decoder/utf8-slabs.ts';

/**
 * The two texts of each record that an inspection needs at its end, gathered while the decoder is still at work.
 * A record must not change once it is added.
 */
export class RecordTexts {
  /** For the Evidence id. */
  readonly canonical = new Map<unknown, Uint8Array>();
  /** For output: the decoder's own line. */
  readonly printed = new Map<unknown, Uint8Array>();
  readonly #encoder = new Utf8Slabs();

  add(record: CaptureRecord, sent: Uint8Array): void {
    this.canonical.set(record, this.#encoder.keep(canonicalJson(record)));
    this.printed.set(record, sent);
  }
}
