import { ReaError } from './errors/rea-error.ts';

export const MIB = 2 ** 20;

/** The limits that several packages share. None has a runtime override. */
export const LIMITS = {
  /** A capture that is read whole into Evidence, before and after decompression. */
  captureBytes: 32 * MIB,
  /** A decoder's reply, a view's working set, and a capture with its protobuf facts. */
  reportBytes: 96 * MIB,
  /** Levels of nesting in a capture. */
  nesting: 64,
  /** One record of a streamed capture, and one decompressed body. */
  recordBytes: 256 * MIB,
} as const;

export function mebibytes(bytes: number): string {
  return `${Math.round((bytes / MIB) * 10) / 10} MiB`;
}

/** Counts bytes before they are allocated, and refuses the charge that would pass the limit. */
export class Budget {
  #used = 0;

  /** `subject` names what is being built, as in "The api-surface view". */
  constructor(
    readonly subject: string,
    readonly remedy: string,
    readonly limit: number = LIMITS.reportBytes,
  ) {}

  charge(bytes: number): void {
    if (this.#used + bytes > this.limit) {
      const message = `${this.subject} needs more than its budget of ${mebibytes(this.limit)} (${this.limit} bytes).`;
      throw new ReaError('resource_constraint', message, this.remedy, { limit_bytes: this.limit });
    }
    this.#used += bytes;
  }

  /** Charges for keeping a text: at worst each code unit is a six-character JSON escape. */
  chargeText(text: string): void {
    this.charge(32 + text.length * 6);
  }

  /** Holds a charge only while `work` runs. */
  whileCharged<Result>(bytes: number, work: () => Result): Result {
    this.charge(bytes);
    try {
      return work();
    } finally {
      this.#used -= bytes;
    }
  }
}
