import type { Seat } from '../seats/seat.ts';

/** Gaps, in seat widths. */
const WIDEST_GAP = 4;
const SECTION_GAP = 1.9;

export interface Point {
  readonly x: number;
  readonly y: number;
}

interface Spot extends Point {
  readonly seat: Seat;
}

export function bounds(
  points: readonly Point[],
): Record<'left' | 'right' | 'top' | 'bottom', number> {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  return {
    left: Math.min(...xs),
    right: Math.max(...xs),
    top: Math.min(...ys),
    bottom: Math.max(...ys),
  };
}

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** Positions from 0, with no vast empty floor and with no section drawn over another. */
export function spreadOut(seats: readonly Seat[]): Spot[] {
  const xOf = closeGaps(seats.map(({ x }) => x));
  const yOf = closeGaps(seats.map(({ y }) => y));
  const spots = seats.map((seat) => ({ seat, x: xOf.get(seat.x) ?? 0, y: yOf.get(seat.y) ?? 0 }));
  const sections = groupBy(spots, ({ seat }) => seat.section ?? '');
  return sections
    .sort((a, b) => bounds(a).top - bounds(b).top)
    .reduce<Spot[]>((placed, section) => [...placed, ...clearOf(placed, section)], []);
}

function closeGaps(values: readonly number[]): Map<number, number> {
  const sorted = [...new Set(values)].sort((a, b) => a - b);
  let position = 0;
  return new Map(
    sorted.map((value, index) => {
      position += Math.min(value - (sorted[index - 1] ?? value), WIDEST_GAP);
      return [value, position];
    }),
  );
}

/**
 * Moves a section clear of those in front, with space for its name. Sections may share an origin.
 */
function clearOf(placed: readonly Spot[], section: readonly Spot[]): readonly Spot[] {
  const { left, right, top } = bounds(section);
  const inFront = placed.filter(({ x }) => x > left - 1 && x < right + 1);
  const { bottom } = bounds(inFront);
  const touches = (a: Point, b: Point): boolean => Math.hypot(a.x - b.x, a.y - b.y) < 0.75;
  const isBehind = top > bottom || section.some((a) => inFront.some((b) => touches(a, b)));
  const shift = isBehind ? Math.max(0, bottom + SECTION_GAP - top) : 0;
  return section.map((spot) => ({ ...spot, y: spot.y + shift }));
}
