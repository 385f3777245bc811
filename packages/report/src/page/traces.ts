import type { Trace } from '../page-data.ts';
import { type Child, html, sheet, svg, table } from './dom.ts';
import { byteSize, captured, count, duration, ticks, timeTicks } from './labels.ts';

type Stream = Trace['streams'][number];

const PLOT = { width: 1100, height: 300, left: 70, right: 24, top: 16, bottom: 28 } as const;
const COLOURS = 6;
const MOST_LISTED = 200;

const largest = (values: number[]): number => values.reduce((most, value) => Math.max(most, value), -Infinity);

/** Each frame is an upright mark from its offset to its end. One path a stream keeps a long trace quick. */
function drawPlot(streams: Stream[], lossTimes: number[], [first, last]: number[], label: string): SVGElement {
  const span = Math.max((last ?? 0) - (first ?? 0), 1);
  const most = Math.max(
    1,
    largest(streams.flatMap(({ frames }) => frames.map(([, offset, length]) => offset + length))),
  );
  const floor = PLOT.height - PLOT.bottom;
  const x = (ms: number): string => (PLOT.left + (ms / span) * (PLOT.width - PLOT.left - PLOT.right)).toFixed(1);
  const y = (bytes: number): string => (floor - (bytes / most) * (floor - PLOT.top)).toFixed(1);
  const path = (marks: string[], name: string): SVGElement =>
    svg('path', { class: name, d: [...new Set(marks)].join('') });
  return svg(
    'svg',
    { class: 'plot', viewBox: `0 0 ${PLOT.width} ${PLOT.height}`, role: 'img', 'aria-label': label },
    ticks(most, 5, most < 4096 ? 1 : most < 2 ** 22 ? 1024 : 2 ** 20).flatMap((bytes) => [
      path([`M${PLOT.left} ${y(bytes)}H${x(span)}`], 'grid'),
      svg('text', { x: PLOT.left - 8, y: y(bytes), 'text-anchor': 'end' }, byteSize(bytes)),
    ]),
    timeTicks(span, 10).map((ms) => svg('text', { x: x(ms), y: floor + 16, 'text-anchor': 'middle' }, duration(ms))),
    path(
      lossTimes.map((time) => `M${x(time - (first ?? 0))} ${PLOT.top}V${floor}`),
      'loss',
    ),
    streams.map(({ frames }, index) =>
      path(
        frames.map(([time, offset, length]) => `M${x(time - (first ?? 0))} ${y(offset)}V${y(offset + length)}`),
        `frames series-${index % COLOURS}`,
      ),
    ),
  );
}

function drawDirection({ streams: all, lossTimes }: Trace, direction: Stream['direction'], range: number[]): Child[] {
  const streams = all.filter((stream) => stream.direction === direction).sort((a, b) => b.uniqueBytes - a.uniqueBytes);
  // An endpoint declares losses only of the packets that it sent.
  const losses = direction === 'sent' ? lossTimes : [];
  if (streams.length + losses.length === 0) return [];
  const rows = streams
    .slice(0, MOST_LISTED)
    .map(({ id, uniqueBytes, repeatedBytes, frames }, index) => [
      html('span', { class: 'served' }, html('i', { class: `series-${index % COLOURS}` }), id),
      count(frames.length),
      byteSize(uniqueBytes),
      byteSize(repeatedBytes),
    ]);
  return [
    html(
      'p',
      { class: 'legend' },
      html('b', {}, `Stream offsets ${direction}`),
      losses.length > 0 && html('span', {}, html('i', { class: 'loss' }), `${count(losses.length)} declared losses`),
    ),
    drawPlot(streams, losses, range, `Stream offsets ${direction} over time`),
    table(['Stream', 'Frames plotted', 'Unique bytes', 'Repeated bytes'], rows),
    streams.length > MOST_LISTED &&
      html(
        'p',
        { class: 'faint' },
        `${count(streams.length - MOST_LISTED)} smaller streams are plotted and not listed.`,
      ),
  ];
}

function drawTrace(trace: Trace): Child[] {
  const times = trace.streams.flatMap(({ frames }) => frames.map(([time]) => time)).concat(trace.lossTimes);
  const range = [-largest(times.map((time) => -time)), largest(times)];
  const plots =
    times.length > 0
      ? [...drawDirection(trace, 'sent', range), ...drawDirection(trace, 'received', range)]
      : [html('p', { class: 'empty' }, 'This trace has no timed stream frame and no declared loss.')];
  return [html('h2', {}, captured(trace.title)), ...plots];
}

export function drawTraces(traces: Trace[]): HTMLElement {
  return sheet(
    traces.length === 0 && html('p', { class: 'empty' }, 'This log has no trace.'),
    traces.flatMap(drawTrace),
  );
}
