import { groupBy } from '../collections.ts';

/** A position in seat widths; y grows away from the screen. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** The distance to the nearest of `points`. */
export function distanceTo(points: readonly Point[], from: Point): number {
  let least = Infinity;
  for (const point of points) least = Math.min(least, distance(point, from));
  return least;
}

export function centreOf(points: readonly Point[]): Point {
  return {
    x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
    y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
  };
}

/** A lookup of the points less than `reach` from a place, which reads only the squares around it. */
export function within<T extends Point>(reach: number, points: readonly T[]): (of: Point) => T[] {
  const squareOf = ({ x, y }: Point): number =>
    Math.floor(x / reach) * 2 ** 20 + Math.floor(y / reach);
  const around = [-1, 0, 1].flatMap((column) => [-1, 0, 1].map((row) => column * 2 ** 20 + row));
  const squares = groupBy(points, squareOf);
  // The margin absorbs rounding: in floating point, 2.3 - 0.8 is a little less than 1.5.
  const limit = reach - 1e-9;
  return (of) => {
    const found: T[] = [];
    for (const offset of around) {
      for (const point of squares.get(squareOf(of) + offset) ?? []) {
        if (point !== of && distance(point, of) < limit) found.push(point);
      }
    }
    return found;
  };
}
