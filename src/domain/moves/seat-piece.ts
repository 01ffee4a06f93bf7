import { isFree, type Floor } from '../seating/floor.ts';
import { centreOf, distance, type Point } from '../seating/geometry.ts';
import { spacesIn, type Layout, type Unit } from '../seating/layout.ts';
import { searchAroundSpaces } from '../seating/search-around-spaces.ts';
import { searchSplit } from '../seating/search-split.ts';
import { searchTogether } from '../seating/search-together.ts';
import { COST, type Search } from '../seating/search.ts';
import type { Seat } from '../seating/seat.ts';

/** The plan that a show leaves, and the one that it goes to. */
export interface Rooms {
  readonly from: Layout;
  readonly floor: Floor;
  /** Whether a label names the same seat in both, as it does within one hall. */
  readonly hasSameSeats: boolean;
  /** The place in the new room that answers to one in the old. */
  readonly spotFor: (old: Point) => Point;
  /** What a seat of either plan sells for, which says whether its category is better or worse. */
  readonly priceOf: (seat: Seat) => number;
}

/** Seats that lie together, and are moved as one. */
export interface Piece {
  readonly seats: readonly Seat[];
  /** Labels that it must not be given. */
  readonly avoids: readonly string[];
}

/** For each seat, in seat widths. Each outweighs any distance, and those below it. */
const PENALTY = {
  worseCategory: 1e8,
  /** A dearer seat, a sofa or a companion seat is left for those who had one. */
  otherKind: 1e5,
};

/** The free seats most like the piece's own. With `split`, they need not be side by side. */
export function seatPiece(
  piece: Piece,
  { floor, spotFor, priceOf }: Rooms,
  { packing, split }: { readonly packing: number; readonly split: boolean },
): Seat[] | null {
  const spaces = spacesIn(piece.seats);
  const spot = spotFor(centreOf(piece.seats));
  const hadSofa = piece.seats.some((seat) => seat.group !== null);
  const ownPrice = Math.max(...piece.seats.map(priceOf));

  const search: Search = {
    floor,
    count: piece.seats.length,
    suits: (seat) =>
      (spaces > 0 || seat.access !== 'WHEELCHAIR') && !piece.avoids.includes(seat.label),
    seatCost: (seat) => {
      const price = priceOf(seat);
      const isOtherKind =
        price > ownPrice ||
        (seat.group !== null) !== hadSofa ||
        (seat.access === 'COMPANION' && spaces === 0);
      return (
        distance(seat, spot) +
        (price < ownPrice ? PENALTY.worseCategory : 0) +
        (isOtherKind ? PENALTY.otherKind : 0)
      );
    },
    aloneCost: () => 0,
    fitCost: packing > 0 ? (first, last) => packing * waste(floor, first, last) : undefined,
  };

  const together = searchTogether(search, spaces);
  if (together) return together;
  if (spaces === 0) return split ? searchSplit(search, COST.piece) : null;
  const party = { spaces, prefers: (seat: Seat) => seat.access === 'COMPANION' };
  return (
    searchAroundSpaces(search, { ...party, allowSplit: false }) ??
    (split ? searchAroundSpaces(search, { ...party, allowSplit: true }) : null)
  );
}

/** Least for seats that use up a free stretch, and most for those that cut a long one in two. */
function waste(floor: Floor, first: Unit, last: Unit): number {
  const freeBeside = (end: Seat | undefined, next: Layout['after']): number => {
    let count = 0;
    for (let seat = end && next(end); isFree(floor, seat); seat = next(seat)) count++;
    return count;
  };
  const left = freeBeside(first.seats[0], floor.layout.before);
  const right = freeBeside(last.seats.at(-1), floor.layout.after);
  return left + right + (left > 0 && right > 0 ? 4 : 0);
}

/** Maps a place in one plan to the same place, in proportion, in another. */
export function inProportion(from: Layout, to: Layout): Rooms['spotFor'] {
  const along = (axis: 'x' | 'y'): ((value: number) => number) => {
    const [old, next] = [extentOf(from, axis), extentOf(to, axis)];
    return (value) =>
      next.start + next.length * (old.length ? (value - old.start) / old.length : 0.5);
  };
  const [x, y] = [along('x'), along('y')];
  return (old) => ({ x: x(old.x), y: y(old.y) });
}

function extentOf({ seats }: Layout, axis: 'x' | 'y'): { start: number; length: number } {
  const values = seats.map((seat) => seat[axis]);
  const start = Math.min(...values);
  return { start, length: Math.max(...values) - start };
}
