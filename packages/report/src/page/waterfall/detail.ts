import { CHUNK_ROWS, type Detail, type MessageDetail, PHASES, type Row } from '../../page-data.ts';
import { button, type Child, html, readData } from '../dom.ts';
import { byteSize, captured, duration, methodLabel, statusLabel } from '../labels.ts';
import { phaseBar } from './bar.ts';
import { drawBody } from './body.ts';

let chunk: { index: number; details: Detail[] } | undefined;
/** The sections that the reader has folded stay folded from one exchange to the next. */
const folded = new Set<string>();

function detailAt(rowIndex: number): Detail | undefined {
  const index = Math.floor(rowIndex / CHUNK_ROWS);
  if (chunk?.index !== index) chunk = { index, details: readData<Detail[]>(`details-${index}`) };
  return chunk.details[rowIndex % CHUNK_ROWS];
}

function section(title: string, children: Child[]): Child {
  if (!children.some(Boolean)) return undefined;
  const element = html('details', folded.has(title) ? {} : { open: '' }, html('summary', {}, title), children);
  element.addEventListener('toggle', () => (element.open ? folded.delete(title) : folded.add(title)));
  return element;
}

function messageSections(side: string, { headers, body }: MessageDetail = { headers: [] }): Child[] {
  const pairs = headers.flatMap(([name, value]) => [html('dt', {}, captured(name)), html('dd', {}, captured(value))]);
  return [
    section(`${side} headers`, [pairs.length > 0 && html('dl', { class: 'headers' }, pairs)]),
    section(`${side} body`, body ? drawBody(body) : []),
  ];
}

function drawPhases(row: Row): Child {
  const legend = row.phases?.map(
    (ms, index) =>
      ms > 0 && html('span', {}, html('i', { 'data-phase': PHASES[index] ?? '' }), `${PHASES[index]} ${duration(ms)}`),
  );
  return legend && html('div', { class: 'phases' }, phaseBar(row), html('div', { class: 'legend' }, legend));
}

export function drawDetail(row: Row, rowIndex: number, close: () => void): Node[] {
  const { request, response, messages = [], notes = [] } = detailAt(rowIndex) ?? {};
  const facts = [
    row.type,
    byteSize(row.bytes),
    duration(row.duration),
    row.start !== null && new Date(row.start).toISOString(),
  ];
  const parts: Child[] = [
    html(
      'h2',
      {},
      methodLabel(row.method),
      statusLabel(row.status),
      html('span', { class: 'faint' }, `#${row.ordinal}`),
      button({ 'aria-label': 'Close details' }, close, '×'),
    ),
    html('code', { class: 'url' }, captured(row.url)),
    html('p', { class: 'faint' }, facts.filter(Boolean).join(' · ')),
    ...notes.map((note) => html('p', { class: 'note' }, captured(note))),
    drawPhases(row),
    ...messageSections('Request', request),
    ...messageSections('Response', response),
    section(
      'WebSocket messages',
      messages.flatMap(({ sent, body }) => [
        html('p', { class: 'faint' }, sent ? '↑ sent' : '↓ received'),
        ...drawBody(body),
      ]),
    ),
  ];
  return parts.filter((part) => part instanceof Node);
}
