import type { Twin } from '../../page-data.ts';
import { html, sheet, svg, table } from '../dom.ts';
import { captured, count } from '../labels.ts';
import { CARD, type Card, layOut } from './layout.ts';

const clipped = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1)}…` : text;
const lineY = (index: number): number => CARD.head + (index + 0.5) * CARD.line + 3;

function drawCard({ entity, lines, x, y, height }: Card): SVGElement {
  const label = `${entity.name}: ${entity.fields.join(', ')}`;
  return svg(
    'g',
    { class: 'card', transform: `translate(${x} ${y})`, tabindex: 0, role: 'img', 'aria-label': label },
    svg('title', {}, label),
    svg('rect', { width: CARD.width, height, rx: 8 }),
    svg('path', { d: `M0 ${CARD.head}H${CARD.width}` }),
    svg('text', { class: 'name', x: 12, y: CARD.head / 2 }, clipped(entity.name, 18)),
    svg('text', { class: 'rows-seen', x: CARD.width - 12, y: CARD.head / 2 }, `${count(entity.rows)} at start`),
    lines.map(({ text, role, relation }, index) =>
      svg('text', { class: role, x: 12, y: lineY(index) }, clipped(text, 24) + (relation?.many ? ' [ ]' : '')),
    ),
  );
}

/** From the field that refers, to the head of the entity that it refers to. */
function edgePath(from: Card, line: number, to: Card): string {
  const [startY, endY] = [from.y + lineY(line), to.y + CARD.head / 2];
  const startX = to.x > from.x ? from.x + CARD.width : from.x;
  const endX = to.x < from.x ? to.x + CARD.width : to.x;
  const bend = to.x === from.x ? CARD.margin - 4 : Math.min(CARD.gapX * 0.6, Math.abs(endX - startX));
  const [startBend, endBend] = [to.x > from.x ? bend : -bend, to.x < from.x ? bend : -bend];
  return `M${startX} ${startY}C${startX + startBend} ${startY} ${endX + endBend} ${endY} ${endX} ${endY}`;
}

function drawDiagram(cards: Map<string, Card>): SVGElement {
  const edges = [...cards.values()].flatMap((from) =>
    from.lines.flatMap(({ relation }, line) => {
      const to = relation && cards.get(relation.type);
      return to
        ? {
            ends: [from, to],
            path: svg('path', {
              class: relation.hidden ? 'edge implied' : 'edge',
              d: edgePath(from, line, to),
              'marker-end': 'url(#arrow)',
            }),
          }
        : [];
    }),
  );
  const drawn = [...cards.values()].map((card) => {
    const element = drawCard(card);
    const light = (): void => edges.forEach(({ ends, path }) => path.classList.toggle('lit', ends.includes(card)));
    for (const event of ['pointerenter', 'focus']) element.addEventListener(event, light);
    return element;
  });
  const width = Math.max(...[...cards.values()].map(({ x }) => x)) + CARD.width + CARD.margin;
  const height = Math.max(...[...cards.values()].map((card) => card.y + card.height)) + CARD.margin / 2;
  const arrow = svg(
    'marker',
    {
      id: 'arrow',
      viewBox: '0 0 8 8',
      refX: 8,
      refY: 4,
      markerWidth: 8,
      markerHeight: 8,
      markerUnits: 'userSpaceOnUse',
      orient: 'auto',
    },
    svg('path', { d: 'M0 0L8 4L0 8z' }),
  );
  return svg(
    'svg',
    { width, height, role: 'group', 'aria-label': 'Entities and their relations' },
    arrow,
    edges.map(({ path }) => path),
    drawn,
  );
}

export function drawEntities({ origin, entities }: Twin): HTMLElement {
  if (entities.length === 0)
    return sheet(
      html('p', { class: 'empty' }, 'No entity type was learned. That takes JSON answers that show records with ids.'),
    );
  const relations = entities.flatMap(({ name, relations }) =>
    relations.map(({ field, type, many, hidden }) => [
      captured(name),
      hidden ? 'its URL' : html('code', {}, captured(field)),
      captured(`${many ? 'many' : 'one'} ${type}`),
    ]),
  );
  return sheet(
    html('h2', {}, `The entities of ${origin}`),
    html('div', { class: 'diagram' }, drawDiagram(layOut(entities))),
    relations.length > 0 && [html('h2', {}, 'Relations'), table(['Each', 'Through', 'Refers to'], relations)],
  );
}
