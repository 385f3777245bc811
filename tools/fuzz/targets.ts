import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { loadRecording, requireFormat } from '../../packages/capture-formats/src/index.ts';
import { harFormat } from '../../packages/capture-har/src/index.ts';
import { type Capture, type CaptureFormat, readCapture } from '../../packages/evidence-core/src/index.ts';
import { CaptureSchema, shapeIssues } from '../../packages/evidence-core/src/schemas.ts';
import { holdsHttp, readBody } from '../../packages/http-exchange/src/index.ts';
import { HttpExchangeSchema } from '../../packages/http-exchange/src/schemas.ts';
import {
  decodeCaptureProtobuf,
  describeProtobufBody,
  loadDescriptorSet,
} from '../../packages/protobuf-wire/src/index.ts';
import { sanitizeRecording } from '../../packages/sanitize/src/index.ts';
import { plantedCapture } from '../test-kit/planted.ts';

export interface Target {
  seeds: Buffer[];
  /** May throw a typed refusal. Anything else that it throws is a finding. */
  run(input: Buffer): Promise<unknown>;
}

const FIXTURES = new URL('../../fixtures/', import.meta.url);

function fixtures(pattern: RegExp): Buffer[] {
  const names = readdirSync(FIXTURES, { recursive: true, encoding: 'utf8' }).filter((name) => pattern.test(name));
  return names.sort().map((name) => readFileSync(new URL(name, FIXTURES)));
}

/** Reads a capture as every command would, and holds what comes out to its schemas. */
async function read(format: CaptureFormat, input: Buffer): Promise<Capture> {
  const capture = await readCapture(format, input, {
    validation: 'tolerant',
    sensitiveValues: input.length % 8 ? [] : ['st'],
  });
  assert.deepEqual(shapeIssues(CaptureSchema, capture), []);
  for (const record of capture.records) {
    format.headline(record);
    const exchange = holdsHttp(format) ? format.toExchange(record) : undefined;
    if (exchange) assert.deepEqual(shapeIssues(HttpExchangeSchema, exchange), []);
    for (const message of [exchange?.request, exchange?.response]) if (message) readBody(message.body);
  }
  return capture;
}

async function reader(id: string, pattern: RegExp): Promise<Target> {
  const format = await requireFormat(id);
  return { seeds: fixtures(pattern), run: (input) => read(format, input) };
}

/** What the strict scanner admits as plain UTF-8, `JSON.parse` must admit too. */
async function har(): Promise<Target> {
  const run = async (input: Buffer): Promise<void> => {
    await read(harFormat, input);
    if (input.toString('latin1', 0, 2).match(/^\{\S|^\{\n/)) JSON.parse(input.toString());
  };
  return { seeds: fixtures(/\.har(\.zip)?$/), run };
}

/** The input is either a descriptor set or a capture. */
async function protobuf(): Promise<Target> {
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
  return { seeds: [...descriptors, ...flows], run };
}

/** A capture that holds a secret in every place and spelling, split so that each mutant is quick. */
async function sanitize(): Promise<Target> {
  const { log } = plantedCapture().har;
  const seeds = log.entries.map((entry) => Buffer.from(JSON.stringify({ log: { ...log, entries: [entry] } })));
  return { seeds, run: (input) => sanitizeRecording(input) };
}

export const TARGETS: Record<string, () => Promise<Target>> = {
  har,
  saz: () => reader('saz', /\.saz$/),
  mitmproxy: () => reader('mitmproxy', /\.mitm$/),
  qlog: () => reader('qlog', /\.s?qlog$/),
  protobuf,
  sanitize,
};
