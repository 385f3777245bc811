import {
  byCodePoint,
  type ByteSource,
  type CaptureFacts,
  type CaptureRecord,
  type Container,
  type DecodeOptions,
  type Decoding,
  type JsonContainer,
  type JsonItem,
  ReaError,
  splitJson,
  valueAt,
} from '@rea/evidence-core';
import { attachBodies, hasAttachments } from './attachments.ts';
import { decodeBase64Fields } from './bodies.ts';
import { KeptCredentials } from './credentials/kept.ts';
import { excludeBodiesWith } from './exclude-body.ts';
import { openHar } from './open.ts';
import { checkContainer, checkEntry } from './validation/check-schema.ts';
import { DeviationLog } from './validation/deviations.ts';
import { enforcePolicy } from './validation/policy.ts';

const ENTRIES = '/log/entries';

const PROFILE = { har: '1.2', schema: 'har-schema@2.0.0', corrections: 'har-schema-corrections@1' };

const LIMITATIONS = [
  'A HAR is what its producer reported. It does not prove that the traffic happened, or who wrote the file.',
  'Only base64 and attached bodies establish bytes. Text was decoded by the producer, and a declared size is its claim.',
  'Only known transport credentials are excluded. Bodies, query strings and other headers can still hold secrets.',
];

function toRecord(
  item: JsonItem,
  ordinal: number,
  { purpose, validation }: DecodeOptions,
  log: DeviationLog,
): CaptureRecord {
  const { value: reported, numeric_literals, pointer } = item;
  const location = { kind: 'json-pointer', pointer } as const;
  const record = { ordinal, location, reported, numeric_literals, binary_fields: [], redactions: [], limitations: [] };
  // Deviations that can neither refuse the file nor be reported need not be looked for.
  if (purpose === 'evidence' || validation !== 'tolerant') checkEntry(record, pointer, log);
  decodeBase64Fields(record, pointer, purpose, log);
  return record;
}

function toContainer({ value, numeric_literals, arrays }: JsonContainer): Container {
  if (arrays.length > 0) {
    return { reported: value, numeric_literals, binary_fields: [], redactions: [], records_pointer: ENTRIES };
  }
  const pointer = valueAt(value, '/log') === undefined ? '/log' : ENTRIES;
  const message = `The file is JSON, but not a HAR: it has no list at ${ENTRIES}.`;
  const action = 'Check that this is the right file, and that its format is the one you named.';
  throw new ReaError('invalid_request', message, action, { reason: 'not-har', pointer });
}

export function decodeHar(source: ByteSource, options: DecodeOptions): Decoding {
  const { validation, purpose, sensitive } = options;
  const log = new DeviationLog();
  const kept = new KeptCredentials();
  let container: Container;

  async function* records(): AsyncGenerator<CaptureRecord> {
    const { text, readAttachment } = await openHar(source, options);
    const split = splitJson(text, ['log', 'entries'], purpose === 'headlines' ? 'text' : undefined);
    let ordinal = 0;
    for await (const item of split.items) {
      const record = toRecord(item, ordinal++, options, log);
      if (hasAttachments(record)) await attachBodies(record, readAttachment, purpose);
      if (sensitive.count > 0) excludeBodiesWith(record, sensitive);
      if (purpose === 'evidence') kept.searchEntry(record, item.pointer);
      yield record;
    }
    container = toContainer(split.container());
    checkContainer(container, log);
    enforcePolicy(validation, container.reported, log.groups);
    kept.searchPages(container.reported);
  }

  function facts(): CaptureFacts {
    return {
      decoder: { id: 'rea-har', version: '1', profile: { ...PROFILE, validation } },
      container,
      limitations: [...LIMITATIONS, ...kept.warnings(sensitive)],
      deviations: log.groups.sort((a, b) => byCodePoint(a.kind, b.kind) || byCodePoint(a.pointer, b.pointer)),
    };
  }

  return { records: records(), facts };
}
