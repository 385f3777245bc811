import type { Twin } from '../../page-data.ts';
import { html, sheet, svg, table } from '../dom.ts';
import { captured, count } from '../labels.ts';
import { Edges } from './edges.ts';
import { CARD, type Card, layOut, lineY } from './layout.ts';

const clipped = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1)}…` : text;

function drawCard({ entity, lines, x, y, height }: Card): SVGElement {
  const label = `${entity.name}: ${entity.fields.join(', ')}`;
  return svg(
    'g',
    { class: 'card', transform: `translate(${x} ${y})`, tabindex: 0, role: 'img', 'aria-label': label },
    svg('title', {}, label),
    svg('rect', { width: CARD.width, height, rx: 8 }),
    svg('path', { d: `M0 ${CARD.head}H${CARD.width}` }),
    svg('text', { class: 'name', x: 12, y: CARD.head / 2 }, clipped(entity.name, 14)),
    svg('text', { class: 'rows-seen', x: CARD.width - 12, y: CARD.head / 2 }, `${count(entity.rows)} at start`),
    lines.map(({ text, role, relation }, index) =>
      svg(
        'text',
        { class: role, x: 12, y: lineY(index) },
        clipped(text, relation?.many ? 19 : 23) + (relation?.many ? ' [ ]' : ''),
      ),
    ),
  );
}

function drawDiagram(cards: Map<string, Card>): SVGElement {
  const router = new Edges();
  const edges = [...cards.values()].flatMap((from) =>
    from.lines.flatMap(({ relation }, line) => {
      const to = relation && cards.get(relation.type);
      return to
        ? {
            ends: [from, to],
            path: svg('path', {
              class: relation.hidden ? 'edge implied' : 'edge',
              d: router.path(from, line, to),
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
  const width = Math.max(...[...cards.values()].map(({ x }) => x)) + CARD.width + 2 * CARD.margin;
  const height = Math.max(...[...cards.values()].map((card) => card.y + card.height)) + CARD.margin - router.top;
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
  const diagram = svg(
    'svg',
    {
      viewBox: `${-CARD.margin} ${router.top - CARD.margin / 2} ${width} ${height}`,
      role: 'group',
      'aria-label': 'Entities and their relations',
    },
    arrow,
    edges.map(({ path }) => path),
    drawn,
  );
  // It shrinks to fit while its text stays readable, and then scrolls.
  Object.assign(diagram.style, { maxWidth: `${width}px`, minWidth: `${width * 0.75}px` });
  return diagram;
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
