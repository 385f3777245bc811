import { join } from 'node:path';
import type { Figure } from '../figure.ts';
import { writeLargeHar } from '../inputs/large-har.ts';
import { isInstalled, peakMegabytes, rea, timeRatio } from '../processes.ts';

/** The columns of `rea list`. jq holds the whole file, so it needs over 2 GB for the larger one. */
const JQ_ROWS = `.log.entries | to_entries[] | .value as $e | {
  ordinal: .key, method: $e.request.method, url: $e.request.url, status: $e.response.status,
  content_type: $e.response.content.mimeType, started: $e.startedDateTime, duration_ms: $e.time,
  response_bytes: $e.response.content.size
}`;

const SIZES = [
  { name: '320 MiB', mebibytes: 320, runs: 3 },
  { name: '1 GiB', mebibytes: 1024, runs: 1 },
];

export default async function* harStream(scratch: string): AsyncGenerator<Figure | string> {
  const path = join(scratch, 'large.har');
  for (const { name, mebibytes, runs } of SIZES) {
    writeLargeHar(path, mebibytes);
    const work = `rea list, ${name}`;
    const list = rea('list', path, '--ndjson');
    yield { work, value: peakMegabytes(list), unit: 'MB', atMost: 200 };
    yield isInstalled('jq')
      ? { work, ...timeRatio(list, ['jq', '-c', JQ_ROWS, path], runs), unit: '× jq', atMost: 0.5 }
      : `${work}: not timed, because jq is not installed.`;
  }
}
