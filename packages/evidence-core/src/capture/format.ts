import type { ByteSource } from '../files/byte-source.ts';
import type { SensitiveValues } from '../redaction/sensitive-values.ts';
import type { CaptureFacts, CaptureRecord, Headline, ValidationPolicy } from './schema.ts';

export interface DecodeOptions {
  validation: ValidationPolicy;
  /**
   * `evidence` needs every sidecar. `exchanges` needs only what `headline`, `toExchange` and `excludeCredentials`
   * read, so a decoder may skip the other sidecars, and digests. `headlines` needs no body either.
   */
  purpose: 'evidence' | 'exchanges' | 'headlines';
  /** The most that the whole file may decompress to. Infinite when streaming, where only a record is limited. */
  inflatedBytes: number;
  /** For facts that a decoder derives itself. Records and the container are checked by the caller. */
  sensitive: SensitiveValues;
  signal?: AbortSignal | undefined;
}

export interface Decoding {
  /** Raw records in producer order, credentials included. It throws a `ReaError` at the first fault. */
  records: AsyncIterable<CaptureRecord>;
  /** Valid once `records` is exhausted. The container's credentials are already excluded. */
  facts(): CaptureFacts;
}

/** Everything that rea knows about one capture format. */
export interface CaptureFormat {
  id: string;
  /** As in "this seems to be a Fiddler SAZ archive". */
  title: string;
  /** Whether the content looks like this format. It reads little, and does not throw on bad content. */
  detect(source: ByteSource): Promise<boolean>;
  decode(source: ByteSource, options: DecodeOptions): Decoding;
  /** Removes known transport credentials from a raw record, in place. */
  excludeCredentials(record: CaptureRecord): void;
  /** Works on any record, whatever was excluded from it. */
  headline(record: CaptureRecord): Headline;
}
