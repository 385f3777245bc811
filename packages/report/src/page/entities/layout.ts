import type { Twin } from '../../page-data.ts';

export type Entity = Twin['entities'][number];

export interface Card {
  entity: Entity;
  /** The key, the relations, and as many other fields as fit. */
  lines: { text: string; role: 'key' | 'relation' | 'field' | 'more'; relation?: Entity['relations'][number] }[];
  column: number;
  x: number;
  y: number;
  height: number;
}

export const CARD = { width: 196, head: 34, line: 20, foot: 8, gapX: 64, gapY: 24, margin: 40 } as const;
const MOST_LINES = 9;
const TALLEST_COLUMN = 900;

export const lineY = (index: number): number => CARD.head + (index + 0.5) * CARD.line + 3;

function linesOf({ key, fields, relations }: Entity): Card['lines'] {
  const others = fields.filter((field) => field !== key && !relations.some((relation) => relation.field === field));
  const shown = others.slice(0, Math.max(2, MOST_LINES - 1 - relations.length));
  return [
    { text: key, role: 'key' },
    ...relations.map((relation) => ({
      text: relation.hidden ? `(its ${relation.type})` : relation.field,
      role: 'relation' as const,
      relation,
    })),
    ...shown.map((text) => ({ text, role: 'field' as const })),
    ...(others.length > shown.length ? [{ text: `${others.length - shown.length} more`, role: 'more' as const }] : []),
  ];
}

/** Each entity's column is one past those of the entities that it refers to. Those without relations come last. */
function ranksOf(entities: Entity[]): Map<string, number> {
  const byName = new Map(entities.map((entity) => [entity.name, entity]));
  const ranks = new Map<string, number>();
  function rank(name: string): number {
    if (!ranks.has(name)) {
      // A cycle ends at the entity where it was entered.
      ranks.set(name, -1);
      ranks.set(name, 1 + Math.max(-1, ...(byName.get(name)?.relations ?? []).map(({ type }) => rank(type))));
    }
    return ranks.get(name) ?? 0;
  }
  const related = new Set(entities.flatMap(({ name, relations }) => relations.flatMap(({ type }) => [name, type])));
  const last = 1 + Math.max(-1, ...[...related].map(rank));
  for (const { name } of entities) if (!related.has(name)) ranks.set(name, last);
  return ranks;
}

/** Places the cards in columns, each near those that it refers to. */
export function layOut(entities: Entity[]): Map<string, Card> {
  const ranks = ranksOf(entities);
  const cards = new Map<string, Card>();
  const pull = ({ relations }: Entity): number =>
    relations.reduce((sum, { type }) => sum + (cards.get(type)?.y ?? 0), 0) / (relations.length || 1);
  let column = 0;
  for (const rank of [...new Set(ranks.values())].sort((a, b) => a - b)) {
    let y = 0;
    for (const entity of entities.filter(({ name }) => ranks.get(name) === rank).sort((a, b) => pull(a) - pull(b))) {
      const lines = linesOf(entity);
      const height = CARD.head + lines.length * CARD.line + CARD.foot;
      if (y > 0 && y + height > TALLEST_COLUMN) [column, y] = [column + 1, 0];
      cards.set(entity.name, { entity, lines, column, x: column * (CARD.width + CARD.gapX), y, height });
      y += height + CARD.gapY;
    }
    column++;
  }
  return cards;
}
