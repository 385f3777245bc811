import { join } from 'node:path';
import type { Figure } from '../figure.ts';
import { writeLargeHar } from '../inputs/large-har.ts';
import { writeManySecrets } from '../inputs/many-secrets.ts';
import { type Command, peakMegabytes, rea } from '../processes.ts';

const [SMALL, LARGE] = [128, 1024];

const INPUTS = { '': writeLargeHar, ', a million secrets': writeManySecrets };

function measure(command: Command): { megabytes: number; seconds: number } {
  const began = performance.now();
  return { megabytes: peakMegabytes(command), seconds: (performance.now() - began) / 1000 };
}

/** Time is linear when a byte of the large file costs about what a byte of the small one does. */
export default async function* sharing(scratch: string): AsyncGenerator<Figure> {
  const [small, large, output] = ['small.har', 'large.har', 'output.har'].map((name) => join(scratch, name)) as [
    string,
    string,
    string,
  ];
  for (const [input, write] of Object.entries(INPUTS)) {
    write(small, SMALL);
    write(large, LARGE);
    for (const [command, ...options] of [['api'], ['sanitize', '-o', output]] as const) {
      const [short, long] = [measure(rea(command, small, ...options)), measure(rea(command, large, ...options))];
      const work = `rea ${command}, 1 GiB${input}`;
      yield { work, value: long.megabytes, unit: 'MB', atMost: 300 };
      const detail = `${long.seconds.toFixed(1)} s against ${short.seconds.toFixed(1)} s`;
      yield {
        work,
        value: long.seconds / LARGE / (short.seconds / SMALL),
        unit: `× ${SMALL} MiB, per byte`,
        atMost: 1.25,
        detail,
      };
    }
  }
}
