import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Figure } from '../figure.ts';
import { writeLargeHar } from '../inputs/large-har.ts';
import { BARE_NODE, type Command, node, rea, ROOT, timeRatio } from '../processes.ts';

const LIBRARY = pathToFileURL(`${ROOT}packages/capture-har/dist/index.js`).href;

const script = (code: string, path: string): Command => node('--input-type=module', '-e', code, path);

export default async function* harRead(scratch: string): AsyncGenerator<Figure> {
  const path = join(scratch, 'large.har');
  writeLargeHar(path, 30);
  const parse = script(
    "import { readFileSync } from 'node:fs'; JSON.parse(readFileSync(process.argv[1], 'utf8'));",
    path,
  );
  const read = script(`import { readHar } from '${LIBRARY}'; await readHar(process.argv[1]);`, path);
  const unit = '× JSON.parse';
  yield { work: 'readHar, 30 MiB', ...timeRatio(read, parse, 11), unit, atMost: 1.5 };
  yield { work: 'rea inspect --json, 30 MiB', ...timeRatio(rea('inspect', path, '--json'), parse), unit, atMost: 4 };

  const list = rea('list', `${ROOT}fixtures/sample.har`);
  yield { work: 'rea list, a small file', ...timeRatio(list, BARE_NODE, 15), unit: "× Node's start", atMost: 3 };
}
