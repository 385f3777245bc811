import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bytes, field, frame, SAVED_AS } from '../../test-kit/protobuf.ts';
import type { Figure } from '../figure.ts';
import { type Command, rea, ROOT, timeRatio } from '../processes.ts';

const USUAL_MESSAGES = 1000;
const RUNS = 3;
const SCHEMA = ['--protobuf-schema', `${ROOT}fixtures/protobuf/api.pb`];

/** Nine fields: a number, strings, packed values, a nested message and a map entry. */
function messageAt(index: number): Buffer {
  const nested = [field(9, field(1, index), field(2, 7)), field(14, field(1, 'hits'), field(2, index))];
  return frame(bytes(field(1, index), field(8, `label number ${index}`), field(3, [1, 2, 3, 4]), ...nested));
}

function writeStream(folder: string, count: number): string {
  const path = join(folder, `${count}.mitm`);
  const body = Buffer.concat(Array.from({ length: count }, (_, index) => messageAt(index)));
  writeFileSync(path, SAVED_AS.mitmproxy({ body, type: 'application/grpc', path: '/sample.api.Catalog/List' }));
  return path;
}

const COMMANDS: Record<string, (path: string) => Command> = {
  'show, without a schema': (path) => rea('show', path, '0'),
  'show, with a schema': (path) => rea('show', path, '0', ...SCHEMA),
  'inspect, with a schema': (path) =>
    rea('inspect', path, '--record', '0', ...SCHEMA, '--protobuf-message', 'sample.api.Item', '--json'),
};

export default async function* protobuf(folder: string): AsyncGenerator<Figure> {
  const [usual, large] = [writeStream(folder, USUAL_MESSAGES), writeStream(folder, 10 * USUAL_MESSAGES)];
  for (const [name, command] of Object.entries(COMMANDS)) {
    const work = `10,000 gRPC messages: ${name}`;
    yield { work, unit: '× 1,000 messages', atMost: 10, ...timeRatio(command(large), command(usual), RUNS) };
  }
}
