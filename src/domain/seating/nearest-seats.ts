import { companionsAreReleased, isKeptForCompanion } from './companions.ts';
import { isFree, type Floor } from './floor.ts';
import { distanceTo } from './geometry.ts';
import { spacesIn } from './layout.ts';
import type { Seat } from './seat.ts';
import { gaplessAlternative, gapRuleApplies, placementProblems } from './rules.ts';
import { searchAroundSpaces } from './search-around-spaces.ts';
import { searchSplit } from './search-split.ts';
import { searchTogether } from './search-together.ts';
import { COST, gapCost, piecesOf, type Search } from './search.ts';

/**
 * The seats closest to `wanted` that the rules accept: as many of them, with as many wheelchair
 * spaces, and in no more pieces. Some of `wanted` may be taken.
 */
export function nearestSeats(floor: Floor, wanted: readonly Seat[]): Seat[] | null {
  if (wanted.length === 0) return null;
  const suitsAccess = accessLike(floor, wanted);
  const search: Search = {
    floor,
    count: wanted.length,
    suits: (seat) => suitsAccess(seat) && floor.sells(seat.category),
    seatCost: (seat) => distanceTo(wanted, seat),
    aloneCost: gapRuleApplies(floor, wanted) ? gapCost(floor) : () => 0,
  };
  const pieces = piecesOf(floor.layout, wanted).length;
  const spaces = spacesIn(wanted);

  if (spaces > 0) {
    const chosen = new Set(wanted);
    const party = { spaces, allowSplit: pieces > 1, prefers: (seat: Seat) => chosen.has(seat) };
    return (
      (pieces === 1 ? searchTogether(search, spaces) : null) ?? searchAroundSpaces(search, party)
    );
  }
  return pieces === 1 ? searchTogether(search) : nearestSplit(search, wanted, pieces);
}

/** Wheelchair spaces and companion seats are offered only to a party that asked for one. */
function accessLike(floor: Floor, wanted: readonly Seat[]): (seat: Seat) => boolean {
  const { layout } = floor;
  const hasSpace = spacesIn(wanted) > 0;
  const hasCompanion = wanted.some((seat) => seat.access === 'COMPANION');
  const mayTakeKept = hasSpace || (hasCompanion && companionsAreReleased(floor, []));
  return (seat) => {
    if (seat.access === 'STANDARD') return true;
    if (seat.access === 'WHEELCHAIR') return hasSpace;
    return isKeptForCompanion(layout, seat) ? mayTakeKept : hasCompanion;
  };
}

/**
 * Seats for a party that chose to sit in pieces. It tries the nearest seats, then the fewest pieces
 * that leave no gap, then the fewest pieces of all.
 */
function nearestSplit(toWanted: Search, wanted: readonly Seat[], pieces: number): Seat[] | null {
  const { floor } = toWanted;
  // Whoever lost a seat is placed near that seat, and not beside the rest of the party.
  const lost = wanted.filter((seat) => !isFree(floor, seat));
  const chosen = new Set(wanted);
  const toLost = (seat: Seat): number => (chosen.has(seat) ? 0 : distanceTo(lost, seat));
  const search = lost.length > 0 ? { ...toWanted, seatCost: toLost } : toWanted;
  const attempts = [
    () => searchSplit(search, COST.nearbyPiece),
    () => searchSplit(search, COST.piece),
    () => searchSplit({ ...search, aloneCost: () => 0 }, COST.piece),
  ];
  for (const attempt of attempts) {
    const seats = attempt();
    if (!seats) return null;
    if (piecesOf(floor.layout, seats).length > pieces) continue;
    const [problem] = placementProblems(floor, seats);
    return problem ? gaplessAlternative(floor, seats) : seats;
  }
  return null;
}
