import { LIMITS } from '@rea/evidence-core';
import { type Frame, FrameReader, readTrailers } from '@rea/http-exchange';
import type { MessageType } from '../schema/types.ts';
import { FieldReader, WIRE } from '../wire/field-reader.ts';
import { annotate, excludeDeclaredValues, wireFact } from './field-fact.ts';
import type { BodyFacts, FieldFact, FrameFact, Framing, Trailer } from './schema.ts';
import type { Work } from './work.ts';

const FRAME_BYTES = 320;

type Contents = Pick<BodyFacts, 'status' | 'error' | 'frames' | 'fields'>;

interface OpenMessage {
  reader: FieldReader;
  type: MessageType | undefined;
  parent: FieldFact | undefined;
}

/** Reads the frames and fields of one body into flat lists. */
class ContentReader {
  readonly frames: FrameFact[] = [];
  readonly fields: FieldFact[] = [];

  constructor(
    private readonly bytes: Buffer,
    private readonly type: MessageType | undefined,
    private readonly work: Work,
  ) {}

  async addFrame(frame: Frame): Promise<void> {
    this.work.charge(FRAME_BYTES);
    const fact: FrameFact = {
      frame_index: this.frames.length,
      kind: frame.trailer ? 'trailer' : 'message',
      flag: frame.flag,
      compressed: frame.compressed,
      offset: frame.offset,
      payload_offset: frame.start,
      length: frame.declaredLength,
      status: frame.compressed ? 'unknown' : frame.truncated ? 'partial' : 'decoded',
      error: frame.truncated ? { reason: 'truncated-frame', offset: frame.offset } : null,
    };
    this.frames.push(fact);
    if (frame.compressed) return;
    if (frame.trailer) this.#addTrailers(frame, fact);
    else await this.#addFields(frame, fact);
  }

  #addTrailers({ start, end, truncated }: Frame, fact: FrameFact): void {
    const { work } = this;
    const block = this.bytes.subarray(start, end);
    const trailers: Trailer[] = (fact.trailers = []);
    // The last value of a truncated block may be cut short.
    const whole = truncated ? block.subarray(0, block.lastIndexOf('\n') + 1) : block;
    let omitted = whole.length < block.length ? 1 : 0;
    for (const trailer of readTrailers(whole)) {
      work.budget.chargeText(trailer ? trailer.name + trailer.value : '');
      if (trailer) trailers.push(trailer);
      else omitted++;
    }
    fact.omitted_trailers = omitted;
    if (omitted > 0) fact.status = 'partial';
  }

  async #addFields(frame: Frame, frameFact: FrameFact): Promise<void> {
    const { bytes, work } = this;
    const open: OpenMessage[] = [{ reader: new FieldReader(bytes, frame), type: this.type, parent: undefined }];
    const fail = (parent: FieldFact | undefined, fault: NonNullable<FrameFact['error']>): void => {
      if (parent) Object.assign(parent, { schema_status: 'invalid-message', schema_error: fault });
      if (parent && fault.reason !== 'too-deep') return;
      frameFact.status = 'partial';
      frameFact.error ??= fault;
    };
    for (let message; (message = open.at(-1));) {
      if (work.isPauseDue) await work.pause();
      const field = message.reader.next();
      if (!field) {
        if (message.reader.fault) fail(message.parent, message.reader.fault);
        open.pop();
        continue;
      }
      const fact = wireFact(bytes, field, frameFact.frame_index, message.parent, work);
      const type = message.type && annotate(fact, bytes, field, message.type, work);
      excludeDeclaredValues(fact, work.sensitive);
      this.fields.push(fact);
      if (!type && field.wireType !== WIRE.group) continue;
      if (open.length > LIMITS.nesting) fail(fact, { reason: 'too-deep', offset: field.offset });
      else open.push({ reader: new FieldReader(bytes, field), type, parent: fact });
    }
  }
}

export async function readContents(
  body: Buffer,
  framing: Framing,
  type: MessageType | undefined,
  work: Work,
): Promise<Contents> {
  const source = new FrameReader(body, framing);
  const contents = new ContentReader(source.bytes, type, work);
  for (let frame; (frame = source.next());) {
    if (work.isPauseDue) await work.pause();
    await contents.addFrame(frame);
  }
  const { frames, fields } = contents;
  const error =
    frames.find((frame) => frame.error && frame.error.reason !== 'truncated-frame')?.error ?? source.fault ?? null;
  const whole = error === null && frames.every(({ status }) => status === 'decoded');
  const opaque = frames.length > 0 && frames.every(({ status }) => status === 'unknown');
  return { status: whole ? 'decoded' : opaque ? 'unknown' : 'partial', error, frames, fields };
}
