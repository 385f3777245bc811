import { LIMITS, mebibytes } from '../budgets.ts';
import { ReaError } from '../errors/rea-error.ts';
import { printableLine } from '../text/printable.ts';

const EXPORT_AGAIN = 'Export the capture again from the program that recorded it.';

/** The cause and the remedy of each fault. */
const EXPLANATIONS = {
  empty: ['is empty', EXPORT_AGAIN],
  'not-json': ['is not JSON', 'Check that this is the right file, and that its format is the one you named.'],
  truncated: ['ends early', 'The export was probably cut short. `rea list` shows the records before that point.'],
  syntax: ['has broken JSON', 'Mend it at that place if it was edited, or else export it again.'],
  trailing: ['goes on after its JSON ends', 'Keep one JSON document in a file, and nothing after it.'],
  encoding: ['is not valid UTF-8', 'Save it as UTF-8, or as UTF-16 with a byte order mark.'],
  duplicate: ['repeats a member name', 'Remove one of the two members: rea will not choose between them.'],
  nesting: [`nests deeper than ${LIMITS.nesting} levels`, 'Remove the deeply nested value. The limit is fixed.'],
  'too-large': [
    `holds a value of more than ${mebibytes(LIMITS.recordBytes)}`,
    'Export the capture without its largest bodies. The limit is fixed.',
  ],
  'too-many-literals': [
    `holds a value whose numeric literals take more than ${mebibytes(LIMITS.reportBytes)}`,
    'Remove that value. The limit is fixed.',
  ],
} as const;

export type JsonFaultKind = keyof typeof EXPLANATIONS;

/** A member name can be of any length, and a message should not be. */
const LONGEST_SHOWN_POINTER = 200;

/** Where a value lies in its document. */
export interface JsonPlace {
  /** Opens an error's message. */
  subject?: string;
  pointer?: string;
  /** Of its first byte. */
  offset?: number;
}

function shownPointer(pointer: string): string {
  return pointer.length > LONGEST_SHOWN_POINTER
    ? pointer.slice(0, pointer.lastIndexOf('/', LONGEST_SHOWN_POINTER))
    : pointer;
}

/** A fault, placed relative to the bytes and the value that were being read. */
export class JsonFault {
  constructor(
    readonly kind: JsonFaultKind,
    readonly position: number,
    readonly pointer: string,
  ) {}

  toError({ subject = 'The capture', pointer: parent = '', offset = 0 }: JsonPlace): ReaError {
    const [cause, remedy] = EXPLANATIONS[this.kind];
    const details = { reason: this.kind, pointer: parent + this.pointer, byte_offset: offset + this.position };
    const inside = printableLine(shownPointer(details.pointer));
    const place = inside ? `, at ${inside} (byte ${details.byte_offset})` : `, at byte ${details.byte_offset}`;
    const message = `${subject} ${cause}${this.kind === 'empty' ? '' : place}.`;
    return new ReaError(
      this.kind.startsWith('too-') ? 'resource_constraint' : 'invalid_request',
      message,
      remedy,
      details,
    );
  }
}
