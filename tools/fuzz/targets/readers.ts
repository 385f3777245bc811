import assert from 'node:assert/strict';
import { constants, deflateRawSync, gzipSync } from 'node:zlib';
import { loadRecording, requireFormat } from '../../../packages/capture-formats/src/index.ts';
import { harFormat } from '../../../packages/capture-har/src/index.ts';
import {
  type Capture,
  type CaptureFormat,
  openText,
  readCapture,
  splitJson,
} from '../../../packages/evidence-core/src/index.ts';
import { CaptureSchema, shapeIssues } from '../../../packages/evidence-core/src/schemas.ts';
import { holdsHttp, readBody } from '../../../packages/http-exchange/src/index.ts';
import { HttpExchangeSchema } from '../../../packages/http-exchange/src/schemas.ts';
import {
  decodeCaptureProtobuf,
  describeProtobufBody,
  loadDescriptorSet,
} from '../../../packages/protobuf-wire/src/index.ts';
import { sanitizeRecording } from '../../../packages/sanitize/src/index.ts';
import { plantedCapture } from '../../test-kit/planted.ts';
import { httpMessage, sazFile, sazFrames, sazMetadata } from '../../test-kit/saz.ts';
import { fixtures, jsonBytes, type LoadTarget, type Target } from '../target.ts';

/** Reads a capture as every command would, and holds what comes out to its schemas. */
export async function read(format: CaptureFormat, input: Buffer): Promise<Capture> {
  const capture = await readCapture(format, input, {
    validation: 'tolerant',
    sensitiveValues: input.length % 8 ? [] : ['st'],
  });
  assert.deepEqual(shapeIssues(CaptureSchema, capture), []);
  for (const record of capture.records) {
    format.headline(record);
    const exchange = holdsHttp(format) ? format.toExchange(record) : undefined;
    if (exchange) assert.deepEqual(shapeIssues(HttpExchangeSchema, exchange), []);
    else if (holdsHttp(format)) format.toConversation?.(record);
    for (const message of [exchange?.request, exchange?.response, ...(exchange?.websocket ?? [])])
      if (message) readBody(message.body);
  }
  return capture;
}

async function reader(id: string, seeds: Buffer[]): Promise<Target> {
  const format = await requireFormat(id);
  return { seeds, run: (input) => read(format, input) };
}

/** What the fixture lacks: a chunked and compressed body, and compressed WebSocket messages in fragments. */
function sazWithCodings(): Buffer {
  const gzipped = gzipSync('{"id":1}');
  const chunks = Buffer.concat([
    Buffer.from(`${gzipped.length.toString(16)};a=b\r\n`),
    gzipped,
    Buffer.from('\r\n0\r\nA: b\r\n\r\n'),
  ]);
  const deflated = deflateRawSync('hello, hello', { finishFlush: constants.Z_SYNC_FLUSH }).subarray(0, -4);
  const request = httpMessage('GET /a?b=c HTTP/1.1', ['Host: app.test', 'Cookie: a=b']);
  return sazFile([
    {
      request,
      response: httpMessage('HTTP/1.1 200 OK', ['Transfer-Encoding: chunked', 'Content-Encoding: gzip'], chunks),
      metadata: sazMetadata({ https: true, flags: { 'x-autoauth': 'a:b' } }),
    },
    {
      request,
      response: httpMessage('HTTP/1.1 101 Switching Protocols', ['Sec-WebSocket-Extensions: permessage-deflate']),
      websocket: sazFrames([
        { fromClient: true, payload: deflated, flags: 0xc1 },
        { fromClient: false, payload: 'a'.repeat(130), flags: 0x01 },
        { fromClient: false, payload: 'b', flags: 0x80 },
      ]),
    },
  ]);
}

export const saz: LoadTarget = (captures) => reader('saz', [...fixtures(/\.saz$/), sazWithCodings(), ...captures]);
export const mitmproxy: LoadTarget = (captures) => reader('mitmproxy', [...fixtures(/\.mitm$/), ...captures]);
export const qlog: LoadTarget = (captures) => reader('qlog', [...fixtures(/\.s?qlog$/), ...captures]);

/** What the strict scanner admits as plain UTF-8, `JSON.parse` must admit too. */
export async function har(captures: Buffer[]): Promise<Target> {
  const run = async (input: Buffer): Promise<void> => {
    await read(harFormat, input);
    if (input.toString('latin1', 0, 2).match(/^\{\S|^\{\n/)) JSON.parse(input.toString());
  };
  return { seeds: [...fixtures(/\.har(\.zip)?$/), ...captures], run };
}

/** Enough for a document to be read sixteen bytes at a time, if it arrives whole. */
const PADDING = Buffer.alloc(2 ** 16, ' ');

/** The entries of a document that arrives `step` bytes at a time, then the error if there is one. */
async function entriesOf(bytes: Buffer, step: number): Promise<unknown[]> {
  async function* chunks(): AsyncGenerator<Buffer> {
    for (let at = 0; at < bytes.length; at += step) yield bytes.subarray(at, at + step);
  }
  const seen: unknown[] = [];
  try {
    const { items } = splitJson(await openText({ size: bytes.length, chunks }), ['log', 'entries']);
    for await (const item of items) seen.push(item);
  } catch (error) {
    seen.push(error);
  }
  return seen;
}

/** The passes in WebAssembly must give what the scan gives. */
export async function simd(captures: Buffer[]): Promise<Target> {
  const run = async (input: Buffer): Promise<void> => {
    const padded = Buffer.concat([input, PADDING]);
    assert.deepEqual(await entriesOf(padded, Infinity), await entriesOf(padded, PADDING.length / 4));
  };
  return { seeds: [...fixtures(/\.har$/), ...captures], run };
}

/** The input is either a descriptor set or a capture. */
export async function protobuf(captures: Buffer[]): Promise<Target> {
  const [descriptors, flows] = [fixtures(/\.pb$/), fixtures(/protobuf.*\.mitm$/)];
  const [format, wholeSchema] = [await requireFormat('mitmproxy'), await loadDescriptorSet(descriptors[0] as Buffer)];
  const run = async (input: Buffer): Promise<void> => {
    const isCapture = /^\d+:/.test(input.toString('latin1', 0, 8));
    const schema = isCapture ? wholeSchema : await loadDescriptorSet(input);
    const bytes = isCapture ? input : (flows[0] as Buffer);
    for (const exchange of (await loadRecording(bytes)).exchanges) {
      for (const options of [{}, { schema }]) describeProtobufBody(exchange, 'response', options);
    }
    if (isCapture && holdsHttp(format)) await decodeCaptureProtobuf(await readCapture(format, bytes), format);
  };
  return { seeds: [...descriptors, ...flows, ...captures], run };
}

/** A capture that holds a secret in every place and spelling, split so that each mutant is quick. */
export async function sanitize(captures: Buffer[]): Promise<Target> {
  const { log } = plantedCapture().har;
  const seeds = log.entries.map((entry) => jsonBytes({ log: { ...log, entries: [entry] } }));
  return { seeds: [...seeds, ...captures], run: (input) => sanitizeRecording(input) };
}
