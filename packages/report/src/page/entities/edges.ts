import { CARD, type Card, lineY } from './layout.ts';

type Point = [x: number, y: number];

const LANE = 12;
const CORNER = 8;

/** A line through points, with rounded corners. */
function rounded(points: Point[]): string {
  const near = ([x, y]: Point, [towardX, towardY]: Point): string => {
    const share = Math.min(0.5, CORNER / (Math.hypot(towardX - x, towardY - y) || 1));
    return `${x + (towardX - x) * share} ${y + (towardY - y) * share}`;
  };
  return points
    .map((point, index) => {
      const [before, after] = [points[index - 1], points[index + 1]];
      if (!before || !after) return `${before ? 'L' : 'M'}${point.join(' ')}`;
      return `L${near(point, before)}Q${point.join(' ')} ${near(point, after)}`;
    })
    .join('');
}

/** Routes arrows through the gaps between columns and over their tops, so that none runs behind a card. */
export class Edges {
  /** Arrows to one entity share a track in each gap, and a lane above the cards. */
  readonly #tracks = new Map<number, Card[]>();
  readonly #lanes: Card[] = [];

  /** The height of the highest lane. Cards start at zero. */
  get top(): number {
    return -LANE * this.#lanes.length;
  }

  /** From the field that refers, to the head of the entity that it refers to. */
  path(from: Card, line: number, to: Card): string {
    const [startY, endY] = [from.y + lineY(line), to.y + CARD.head / 2];
    const startGap = to.column > from.column ? from.column + 1 : from.column;
    const endGap = to.column < from.column ? to.column + 1 : to.column;
    const [startX, endX] = [this.#track(startGap, to), this.#track(endGap, to)];
    if (startGap !== endGap && !this.#lanes.includes(to)) this.#lanes.push(to);
    const laneY = -LANE * (this.#lanes.indexOf(to) + 1);
    const over: Point[] =
      startGap === endGap
        ? []
        : [
            [startX, laneY],
            [endX, laneY],
          ];
    const side = (card: Card, gap: number): number => card.x + (gap > card.column ? CARD.width : 0);
    return rounded([[side(from, startGap), startY], [startX, startY], ...over, [endX, endY], [side(to, endGap), endY]]);
  }

  /** A gap has the number of the column on its right. */
  #track(gap: number, to: Card): number {
    const targets = this.#tracks.get(gap) ?? [];
    this.#tracks.set(gap, targets);
    if (!targets.includes(to)) targets.push(to);
    return gap * (CARD.width + CARD.gapX) - 14 - (targets.indexOf(to) % 5) * 8;
  }
}
