import type { ByteSource, CaptureFacts, CaptureRecord, DecodeOptions, Decoding, ReaError } from '@rea/evidence-core';
import { EventReader } from './events/event-reader.ts';
import { observe } from './events/observe.ts';
import { FactCollector } from './facts/collector.ts';
import type { Clock } from './facts/schema.ts';
import { openQlog } from './files/open.ts';
import { isAioquic } from './files/profile.ts';
import type { Header } from './files/qlog-file.ts';

const LIMITATIONS = [
  "A qlog is one endpoint's report. It does not prove which stack or version wrote it, or that every event was logged.",
  "A loss declaration is the endpoint's belief, not proof of loss. Overlapping ranges do not prove a retransmission.",
  'Stream facts cover every recorded event, whichever are selected. Control and QPACK streams count, so streams are not requests.',
  'A qlog reports no HTTP bodies. A final size does not show that every byte arrived.',
  'Ordinals follow the file, not time. The digits of a time do not show how precise or steady its clock was.',
  'Only known transport credentials are excluded. Paths, other headers and extensions can still hold secrets.',
];
const ASSUMED_CLOCK = 'The file does not declare its clock. The profile assumes milliseconds since the Unix epoch.';
const MIXED_GROUPS = 'A trace holds events of several group ids. Its streams may join frames of different connections.';

const isAssumed = ({ source }: Clock): boolean => source === 'assumed-by-profile';

/** `collectsFacts` is false where only the records are wanted, so that memory does not grow with the file. */
export function decodeQlog(
  source: ByteSource,
  options: DecodeOptions,
  collectsFacts = options.purpose === 'evidence',
): Decoding {
  const { sensitive } = options;
  const collector = new FactCollector(sensitive);
  let header: Header;

  async function* records(): AsyncGenerator<CaptureRecord> {
    const file = await openQlog(source, options);
    let ordinal = 0;
    let quotedInteger: ReaError | undefined;
    for await (const { value, numeric_literals, location, traceIndex } of file.events) {
      const record: CaptureRecord = {
        ordinal: ordinal++,
        location,
        reported: value,
        numeric_literals,
        binary_fields: [],
        redactions: [],
        limitations: [],
      };
      const event = new EventReader(record, sensitive);
      const observation = observe(event);
      quotedInteger ??= event.quotedInteger;
      if (collectsFacts) collector.add(traceIndex, record, observation);
      yield record;
    }
    // The members that give the profile can follow the events.
    header = file.header();
    if (quotedInteger && isAioquic(header.profile)) throw quotedInteger;
  }

  function facts(): CaptureFacts {
    const qlog = collector.facts(header);
    const { value: reported, numeric_literals } = header;
    return {
      decoder: { id: 'rea-qlog', version: '1', profile: { qlog: qlog.profile, clock: qlog.clock } },
      container: { reported, numeric_literals, binary_fields: [], redactions: [], records_pointer: null },
      limitations: [
        ...LIMITATIONS,
        ...(isAssumed(qlog.clock) ? [ASSUMED_CLOCK] : []),
        ...(collector.mixesGroups ? [MIXED_GROUPS] : []),
      ],
      deviations: [],
      ...(collectsFacts && { qlog }),
    };
  }

  return { records: records(), facts };
}
