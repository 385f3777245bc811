import {
  type ByteSource,
  type Capture,
  type CaptureFacts,
  type CaptureInput,
  type CaptureRecord,
  type DecodeOptions,
  readCapture,
  type ReadOptions,
  streamCapture,
  type StreamOptions,
  throwIfCancelled,
} from '@rea/evidence-core';
import type { HttpCaptureFormat } from '@rea/http-exchange';
import { toConversation } from './conversation/to-conversation.ts';
import { excludeCredentials } from './credentials.ts';
import { readFlow } from './decode/read-flow.ts';
import { splitFlows } from './decode/split-flows.ts';
import { excludeEncodedValues } from './encoded-values.ts';
import { headline, toExchange } from './exchange/to-exchange.ts';

/** The length of the first flow, then its first key. */
const FLOW_START = /^\d{1,12}:\d{1,3}:\w+[;,]/;

async function* decodeFlows(source: ByteSource, options: DecodeOptions): AsyncGenerator<CaptureRecord> {
  for await (const flows of splitFlows(source.chunks(), source.size)) {
    for (const flow of flows) {
      throwIfCancelled(options.signal);
      const record = readFlow(flow, options.purpose);
      excludeEncodedValues(record, options.sensitive);
      yield record;
    }
  }
}

function facts(): CaptureFacts {
  return {
    decoder: { id: 'rea-mitmproxy', version: '1', profile: { encoding: 'tnetstring', migrations: 'none' } },
    container: { reported: null, numeric_literals: [], binary_fields: [], redactions: [], records_pointer: null },
    limitations: [
      'Flows are reported in the version they were saved in, without migration.',
      'Messages are those that mitmproxy assembled, not the fragments on the wire.',
      'Where a dictionary repeats a key, its last value is reported.',
    ],
    deviations: [],
  };
}

export const mitmproxyFormat: HttpCaptureFormat = {
  id: 'mitmproxy',
  title: 'a mitmproxy flow file',
  detect: async (source) => FLOW_START.test((await source.read(0, 128)).toString('latin1')),
  decode: (source, options) => ({ records: decodeFlows(source, options), facts }),
  excludeCredentials,
  headline,
  toExchange,
  toConversation,
};

/** Reads a flow file of at most 32 MiB whole, with known credentials excluded. */
export function readMitmproxy(input: CaptureInput, options?: ReadOptions): Promise<Capture> {
  return readCapture(mitmproxyFormat, input, options);
}

/** Streams the flows of a file of any size. It can throw after it has yielded some. */
export function streamMitmproxy(input: CaptureInput, options?: StreamOptions): AsyncGenerator<CaptureRecord, void> {
  return streamCapture(mitmproxyFormat, input, options);
}
