import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Figure } from '../figure.ts';
import { node, peakMegabytes, rea, timeRatio } from '../processes.ts';

const USUAL_EVENTS = 10_000;
const RUNS = 3;

/** A download on eight streams, with packets out of order, and one in fifty declared lost. */
function eventAt(index: number): object {
  const time = 1767607200000 + index / 8;
  if (index % 50 === 49)
    return { name: 'recovery:packet_lost', time, data: { type: '1RTT', packet_number: index - 3 } };
  const frames = [
    { frame_type: 'stream', stream_id: 4 * (index % 8), offset: 1200 * ((index >> 3) ^ 5), length: 1200, fin: false },
  ];
  const header = { packet_number: index, packet_type: '1RTT', dcid: 'c60b9f602d6a95ba' };
  return { name: 'transport:packet_sent', time, data: { frames, header, raw: { length: 1232 } } };
}

function writeQlog(folder: string, count: number): string {
  const path = join(folder, `${count}.qlog`);
  const events = Array.from({ length: count }, (_, index) => eventAt(index));
  writeFileSync(path, JSON.stringify({ qlog_format: 'JSON', qlog_version: '0.3', traces: [{ events }] }));
  return path;
}

export default async function* qlog(folder: string): AsyncGenerator<Figure> {
  const [usual, large] = [writeQlog(folder, USUAL_EVENTS), writeQlog(folder, 10 * USUAL_EVENTS)];
  const parse = node('-e', 'JSON.parse(require("fs").readFileSync(process.argv[1], "utf8"))', large);
  const growth = (command: string): Pick<Figure, 'value' | 'detail'> =>
    timeRatio(rea(command, large, '--json'), rea(command, usual, '--json'), RUNS);

  yield {
    work: 'list a qlog of 100,000 events',
    unit: '× JSON.parse',
    ...timeRatio(rea('list', large, '--json'), parse, RUNS),
  };
  yield { work: 'list a qlog of 100,000 events', unit: 'MB', value: peakMegabytes(rea('list', large, '--json')) };
  yield { work: 'list a qlog of 100,000 events', unit: '× 10,000 events', atMost: 10, ...growth('list') };
  yield { work: 'inspect a qlog of 100,000 events', unit: '× 10,000 events', atMost: 10, ...growth('inspect') };
}
