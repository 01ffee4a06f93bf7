import { isKeptForCompanion } from './companions.ts';
import { fitCost } from './fit.ts';
import type { Floor } from './floor.ts';
import { countsAsGap } from './gaps.ts';
import { centreOf, distance } from './geometry.ts';
import type { Seat } from './seat.ts';
import { gaplessAlternative, gapsLeft } from './rules.ts';
import { searchAroundSpaces } from './search-around-spaces.ts';
import { searchSplit } from './search-split.ts';
import { searchTogether } from './search-together.ts';
import { COST, piecesOf, type Search } from './search.ts';

export interface Wish {
  readonly count: number;
  /** How many of `count` are wheelchair spaces. */
  readonly wheelchairSpaces: number;
  /** Permission to split the party, which is used only if it cannot sit together. */
  readonly allowSplit: boolean;
  accepts(category: string): boolean;
}

/** The best free seats for a party, in the hall's order, which the rules always accept. */
export function bestSeats(floor: Floor, wish: Wish): Seat[] | null {
  if (wish.count < 1 || wish.count > floor.free.length || wish.wheelchairSpaces > wish.count) {
    return null;
  }
  const { bestView } = floor.layout;
  const search: Search = {
    floor,
    count: wish.count,
    suits: (seat) => seat.access === 'STANDARD' && wish.accepts(seat.category),
    seatCost: (seat) => distance(seat, bestView),
    // A gap costs even where the gap rule does not apply, since it is still hard to sell.
    aloneCost: (seat) => (countsAsGap(floor, seat) ? COST.gap : COST.loneSeat),
  };
  if (wish.wheelchairSpaces > 0) return bestWithWheelchairs(search, wish);
  return (
    searchTogether({ ...search, fitCost: fitCost(floor, wish.count) }) ??
    (wish.allowSplit ? bestSplit(search) : null)
  );
}

function bestSplit(search: Search): Seat[] | null {
  const { floor } = search;
  const central = searchSplit(search, COST.piece);
  if (!central) return null;
  // The best pieces may lie at opposite walls, so search again from the largest of them.
  const largest = piecesOf(floor.layout, central).reduce((a, b) => (b.length > a.length ? b : a));
  const centre = centreOf(largest);
  const seats =
    searchSplit({ ...search, seatCost: (seat) => distance(seat, centre) }, COST.piece) ?? central;
  // The search misses a gap between a spread group and another piece, so check with the gap rule.
  return gapsLeft(floor, seats).length > 0 ? (gaplessAlternative(floor, seats) ?? seats) : seats;
}

function bestWithWheelchairs(ordinary: Search, wish: Wish): Seat[] | null {
  const isCompanion = (seat: Seat): boolean => isKeptForCompanion(ordinary.floor.layout, seat);
  const search: Search = {
    ...ordinary,
    suits: (seat) =>
      (seat.access !== 'COMPANION' || isCompanion(seat)) && wish.accepts(seat.category),
    // Prefer companion seats, which leaves the ordinary ones to parties that may not take them.
    seatCost: (seat) => (isCompanion(seat) ? 0 : ordinary.seatCost(seat)),
  };
  const party = { spaces: wish.wheelchairSpaces, prefers: isCompanion };
  return (
    searchTogether(search, party.spaces) ??
    searchAroundSpaces(search, { ...party, allowSplit: false }) ??
    (wish.allowSplit ? searchAroundSpaces(search, { ...party, allowSplit: true }) : null)
  );
}
