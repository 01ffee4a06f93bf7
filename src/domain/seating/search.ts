import { isFree, type Floor } from './floor.ts';
import { countsAsGap, seatsLeftAlone } from './gaps.ts';
import type { Layout, Unit } from './layout.ts';
import type { Seat } from './seat.ts';

/**
 * What a search looks for. It finds the placement with the lowest sum of costs, in seat widths.
 * Best seats, nearest seats and the gap rule all search this way, which is why they agree.
 */
export interface Search {
  readonly floor: Floor;
  readonly count: number;
  /** Whether the party would sit in this seat, were it free. */
  readonly suits: (seat: Seat) => boolean;
  readonly seatCost: (seat: Seat) => number;
  /** The cost of leaving this free seat with no free neighbour. */
  readonly aloneCost: (seat: Seat) => number;
  /** For a party side by side, the cost of how it divides the free seats of its run. Never negative. */
  readonly fitCost?: (first: Unit, last: Unit) => number;
}

/** Each of these outweighs any sum of the ones below it that a real hall gives. */
export const COST = {
  gap: 1e13,
  piece: 1e9,
  /** Leaving a seat alone that the gap rule does not count as a gap. */
  loneSeat: 1e6,
  /** One more piece, for a party that would rather sit near its chosen seats than together. */
  nearbyPiece: 2,
} as const;

export function gapCost(floor: Floor): Search['aloneCost'] {
  return (seat) => (countsAsGap(floor, seat) ? COST.gap : 0);
}

export function isOffered(search: Search, unit: Unit): boolean {
  for (const seat of unit.seats) {
    if (!isFree(search.floor, seat) || !search.suits(seat)) return false;
  }
  return true;
}

export function unitCost(search: Search, unit: Unit): number {
  let cost = 0;
  for (const seat of unit.seats) cost += search.seatCost(seat);
  return cost;
}

/** The cost of any seat left alone when a piece of the party starts at this unit. */
export function startCost({ floor, aloneCost }: Search, unit: Unit): number {
  if (unit.spread) {
    return seatsLeftAlone(floor, unit.seats).reduce((sum, seat) => sum + aloneCost(seat), 0);
  }
  const [first] = unit.seats;
  const beside = first && floor.layout.before(first);
  return isFree(floor, beside) && !isFree(floor, floor.layout.before(beside))
    ? aloneCost(beside)
    : 0;
}

/** The cost of any seat left alone when a piece of the party ends at this unit. */
export function endCost({ floor, aloneCost }: Search, unit: Unit): number {
  if (unit.spread) return 0;
  const last = unit.seats.at(-1);
  const beside = last && floor.layout.after(last);
  return isFree(floor, beside) && !isFree(floor, floor.layout.after(beside))
    ? aloneCost(beside)
    : 0;
}

/** The party as the pieces in which it sits side by side. A group is always in one piece. */
export function piecesOf(layout: Layout, seats: readonly Seat[]): Seat[][] {
  const pieces: Seat[][] = [];
  let lastPlace = -Infinity;
  for (const seat of seats.toSorted((a, b) => layout.placeOf(a) - layout.placeOf(b))) {
    const place = layout.placeOf(seat);
    const continues =
      place === lastPlace || (place === lastPlace + 1 && layout.units[place]?.joined);
    if (continues) pieces.at(-1)?.push(seat);
    else pieces.push([seat]);
    lastPlace = place;
  }
  return pieces;
}

export function inHallOrder(seats: readonly Seat[]): Seat[] {
  return seats.toSorted((a, b) => a.index - b.index);
}

export function seatsOf(units: readonly Unit[]): Seat[] {
  return inHallOrder(units.flatMap((unit) => unit.seats));
}
