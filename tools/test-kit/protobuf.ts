import protobuf from 'protobufjs';
import descriptor from 'protobufjs/ext/descriptor.js';
import { flowFile, httpFlow } from './flows.ts';
import { recording } from './recording.ts';
import { httpMessage, sazFile } from './saz.ts';

type Bytes = string | Uint8Array | number[];

export const bytes = (...parts: Bytes[]) => Buffer.concat(parts.map((part) => Buffer.from(part as Uint8Array)));
export const hex = (text: string) => Buffer.from(text.replaceAll(' ', ''), 'hex');

const varint = (value: number) => protobuf.Writer.create().uint64(value).finish();

/** A varint field for a number, and a length-delimited one for anything else. */
export function field(number: number, ...value: [number] | Bytes[]) {
  if (typeof value[0] === 'number') return bytes(varint(number * 8), varint(value[0]));
  const payload = bytes(...(value as Bytes[]));
  return bytes(varint(number * 8 + 2), varint(payload.length), payload);
}

export function frame(payload: Bytes, flag = 0) {
  const header = Buffer.of(flag, 0, 0, 0, 0);
  header.writeUInt32BE(bytes(payload).length, 1);
  return bytes(header, payload);
}

export const trailerFrame = (...lines: string[]) => frame(lines.map((line) => `${line}\r\n`).join(''), 0x80);

/** The body of grpc-web-text, with each part padded on its own. */
export const base64Chunks = (...parts: Buffer[]) => bytes(...parts.map((part) => part.toString('base64')));

/** A descriptor set of these FileDescriptorProtos, in protobufjs's spelling. */
export const descriptorSet = (...file: object[]) =>
  Buffer.from(descriptor.FileDescriptorSet.encode(descriptor.FileDescriptorSet.fromObject({ file })).finish());

/** Compiles .proto sources, which may use the well-known types. */
export function compile(source: string, ...wellKnown: string[]) {
  const root = new protobuf.Root();
  for (const name of wellKnown) root.addJSON(protobuf.common.get(`google/protobuf/${name}.proto`)!.nested!);
  protobuf.parse(source, root, { keepCase: true });
  root.resolveAll();
  const syntax = /proto2/.test(source) ? 'proto2' : 'proto3';
  return { root, set: Buffer.from(descriptor.FileDescriptorSet.encode(root.toDescriptor(syntax)).finish()) };
}

/** A POST, and the answer that it got. */
export interface Answer {
  body: Buffer;
  /** Null leaves the Content-Type out. */
  type?: string | null;
  headers?: [string, string][];
  path?: string;
}

function headersOf({ type = 'application/x-protobuf', headers = [] }: Answer): [string, string][] {
  return type === null ? headers : [['Content-Type', type], ...headers];
}

const urlOf = ({ path = '/call' }: Answer) => `http://app.test${path}`;

/** A HAR document with each body in base64, which a test may edit. */
export function harOfAnswers(...answers: Answer[]) {
  const har = answers.reduce((story, answer) => story.post(urlOf(answer), undefined, {}), recording()).har();
  answers.forEach((answer, index) => {
    const { body, type = 'application/x-protobuf' } = answer;
    Object.assign(har.log.entries[index].response, {
      headers: headersOf(answer).map(([name, value]) => ({ name, value })),
      content: { size: body.length, mimeType: type ?? '', encoding: 'base64', text: body.toString('base64') },
    });
  });
  return har;
}

export const flowOfAnswer = (answer: Answer) =>
  httpFlow({ method: 'POST', url: urlOf(answer), response: { headers: headersOf(answer), content: answer.body } });

/** The same answers as each format saves them. */
export const SAVED_AS = {
  har: (...answers: Answer[]) => Buffer.from(JSON.stringify(harOfAnswers(...answers))),
  mitmproxy: (...answers: Answer[]) => flowFile(answers.map(flowOfAnswer)),
  saz: (...answers: Answer[]) =>
    sazFile(
      answers.map((answer) => ({
        request: httpMessage(`POST ${urlOf(answer)} HTTP/1.1`),
        response: httpMessage(
          'HTTP/1.1 200 OK',
          headersOf(answer).map((pair) => pair.join(': ')),
          answer.body,
        ),
      })),
    ),
};
