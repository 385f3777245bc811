import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { httpMessage, sazFile, sazMetadata, type SazSession } from '../../test-kit/saz.ts';
import type { Figure } from '../figure.ts';
import { BARE_NODE, peakMegabytes, rea, timeRatio } from '../processes.ts';

const USUAL_SESSIONS = 1000;

/** An API call with eleven headers each way, and about 1.5 KB of JSON. */
function session(index: number): SazSession {
  const headers = Array.from({ length: 10 }, (_, number) => `X-Header-${number}: value ${index}`);
  const books = Array.from({ length: 50 }, (_, number) => ({ id: index + number, title: `Book ${index * number}` }));
  return {
    request: httpMessage(`GET https://app.test/api/shelves/${index} HTTP/1.1`, [...headers, `Cookie: sid=${index}`]),
    response: httpMessage('HTTP/1.1 200 OK', [...headers, 'Content-Type: application/json'], JSON.stringify(books)),
    metadata: sazMetadata({ https: true, flags: { 'x-clientport': index, 'x-hostip': '192.0.2.1' } }),
  };
}

function writeArchive(path: string, sessions: number): string {
  writeFileSync(path, sazFile(Array.from({ length: sessions }, (_, index) => session(index))));
  return path;
}

export default async function* saz(scratch: string): AsyncGenerator<Figure> {
  const usual = writeArchive(join(scratch, 'usual.saz'), USUAL_SESSIONS);
  const large = writeArchive(join(scratch, 'large.saz'), 10 * USUAL_SESSIONS);
  yield { work: 'rea list on 1,000 sessions', unit: '× bare Node', ...timeRatio(rea('list', usual), BARE_NODE, 5) };
  for (const command of ['list', 'inspect']) {
    const growth = timeRatio(rea(command, large), rea(command, usual), 3);
    yield { work: `rea ${command} on 10,000 sessions`, unit: '× 1,000', atMost: 12, ...growth };
  }
  yield { work: 'Peak memory of listing 10,000 sessions', unit: 'MB', value: peakMegabytes(rea('list', large)) };
}
