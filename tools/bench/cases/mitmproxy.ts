import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Figure } from '../figure.ts';
import { type Command, isInstalled, peakMegabytes, rea, ROOT, timeRatio } from '../processes.ts';

const USUAL_BYTES = 20 * 2 ** 20;

/** Recorded flows of about 2 KB each, repeated. Small flows are the costly case for their size. */
function writeFlows(path: string, bytes: number): string {
  const recorded = readFileSync(join(ROOT, 'fixtures/mitmproxy/json-api.mitm'));
  writeFileSync(path, Buffer.alloc(Math.floor(bytes / recorded.length) * recorded.length, recorded));
  return path;
}

export default async function* mitmproxy(scratch: string): AsyncGenerator<Figure | string> {
  const usual = writeFlows(join(scratch, 'usual.mitm'), USUAL_BYTES);
  if (isInstalled('mitmdump')) {
    const mitmdump: Command = ['mitmdump', '--set', `confdir=${scratch}`, '-nr', usual];
    const work = 'mitmdump -nr on 20 MiB of flows';
    yield { work, unit: '× rea list', atLeast: 5, ...timeRatio(mitmdump, rea('list', usual), 3) };
  } else {
    yield 'The comparison with mitmdump is skipped: it is not on the PATH.';
  }
  const large = writeFlows(join(scratch, 'large.mitm'), 10 * USUAL_BYTES);
  const growth = timeRatio(rea('list', large), rea('list', usual), 1);
  yield { work: 'rea list on 200 MiB of flows', unit: '× 20 MiB', atMost: 12, ...growth };
  yield { work: 'Peak memory of that listing', unit: 'MB', value: peakMegabytes(rea('list', large)) };
}
