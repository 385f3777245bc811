import { throwIfCancelled } from '@rea/evidence-core';
import type { Entries, Entry } from './entries.ts';
import { scrubEntry } from './har/entry.ts';
import { containerText, entryText } from './har/serialize.ts';
import type { SanitizeSummary } from './schemas.ts';
import { type KeepUnsearched, Scrubber } from './scrubbing/scrubber.ts';
import { Vault } from './vault/vault.ts';

export interface SanitizeOptions {
  /** Literal values to remove as well, in every spelling. */
  sensitiveValues?: readonly string[] | undefined;
  /** Whether a body that cannot be searched stays. `media` keeps only images, fonts, sound, video and WebAssembly. */
  keepUnsearched?: KeepUnsearched | undefined;
  signal?: AbortSignal | undefined;
  /** Called for each record of each of the two passes. */
  onProgress?: ((pass: 'searching' | 'removing', records: number) => void) | undefined;
}

const LIMITATIONS = [
  'Personal data, such as names, addresses and messages, is not a secret that rea looks for. Read the file before you share it.',
  'A secret with no telling name or shape is found only where the capture also holds it under one, or when it is declared.',
];

/** Sanitizes one capture: a first pass finds its secrets, and a second removes them everywhere. */
export class Passes {
  readonly #removing: Scrubber;
  #entries = 0;
  #skipped = 0;

  constructor(
    readonly source: Entries,
    readonly options: SanitizeOptions,
  ) {
    this.#removing = new Scrubber(new Vault(options.sensitiveValues ?? []), false, options.keepUnsearched ?? false);
  }

  async *#scrubbed(scrubber: Scrubber): AsyncGenerator<Entry | undefined> {
    let records = 0;
    for await (const entry of this.source.read()) {
      throwIfCancelled(this.options.signal);
      this.options.onProgress?.(scrubber.isLearning ? 'searching' : 'removing', records++);
      scrubber.ordinal = entry?.ordinal ?? null;
      if (entry) scrubEntry(entry, scrubber);
      yield entry;
    }
    scrubber.ordinal = null;
  }

  /** The sanitized HAR in pieces. `onRecord` gets each sanitized entry once its text is made, and may change it. */
  async *text(onRecord?: (entry: Entry | undefined) => void): AsyncGenerator<string> {
    const learning = new Scrubber(this.#removing.vault, true, true);
    for await (const entry of this.#scrubbed(learning)) this.#skipped += Number(!entry);
    const container = this.source.container();
    for (const scrubber of [learning, this.#removing]) scrubEntry(container, scrubber);
    const [head, tail] = containerText(container);
    let batch = head;
    for await (const entry of this.#scrubbed(this.#removing)) {
      if (entry) batch += entryText(entry, this.#entries++ === 0);
      onRecord?.(entry);
      if (batch.length < 2 ** 16) continue;
      yield batch;
      batch = '';
    }
    yield batch + tail;
  }

  /** Valid once `text` is exhausted. */
  summary(): SanitizeSummary {
    const { format } = this.source;
    return {
      format,
      entries: this.#entries,
      skipped_records: this.#skipped,
      ...this.#removing.tally.totals(),
      limitations: [...LIMITATIONS],
    };
  }
}
