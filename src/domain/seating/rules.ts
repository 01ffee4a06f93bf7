import { companionsAreReleased, companionsWithoutSpace } from './companions.ts';
import { shareTaken, type Floor } from './floor.ts';
import { countsAsGap, seatsLeftAlone } from './gaps.ts';
import { spacesIn, type Layout } from './layout.ts';
import type { Seat } from './seat.ts';
import { searchSplit } from './search-split.ts';
import { searchTogether } from './search-together.ts';
import { COST, gapCost, inHallOrder, piecesOf, type Search } from './search.ts';

export interface BrokenRule {
  readonly code: 'SINGLE_GAP' | 'COMPANION_NEEDS_WHEELCHAIR';
  /** The seats that would be left alone, or the companion seats that lack a wheelchair space. */
  readonly seats: Seat[];
}

const NEARLY_FULL = 0.9;

/** The seats that must be added to `seats` to make every group whole. */
export function missingFromGroups(layout: Layout, seats: readonly Seat[]): Seat[] {
  const grouped = seats.filter((seat) => seat.group !== null);
  if (grouped.length === 0) return [];
  const present = new Set(grouped);
  const groups = new Set(grouped.map((seat) => layout.groupOf(seat)));
  return inHallOrder([...groups].flat().filter((seat) => !present.has(seat)));
}

/** The free seats that taking `seats` newly leaves alone, before any exemption. */
export function gapsLeft(floor: Floor, seats: readonly Seat[]): Seat[] {
  return inHallOrder(seatsLeftAlone(floor, seats).filter((seat) => countsAsGap(floor, seat)));
}

/** The rules that these free `seats` break. The hall is searched only if one seems broken. */
export function placementProblems(floor: Floor, seats: readonly Seat[]): BrokenRule[] {
  const problems: BrokenRule[] = [];
  const companions = companionsWithoutSpace(floor.layout, seats);
  if (companions.length > 0 && !companionsAreReleased(floor, seats)) {
    problems.push({ code: 'COMPANION_NEEDS_WHEELCHAIR', seats: inHallOrder(companions) });
  }
  const gaps = floor.allowSingleGaps ? [] : gapsLeft(floor, seats);
  if (gaps.length > 0 && gapRuleApplies(floor, seats) && gaplessAlternative(floor, seats)) {
    problems.push({ code: 'SINGLE_GAP', seats: gaps });
  }
  return problems;
}

export function gapRuleApplies(floor: Floor, seats: readonly Seat[]): boolean {
  if (floor.allowSingleGaps || spacesIn(seats) > 0) return false;
  return shareTaken(floor) < NEARLY_FULL;
}

/**
 * Ordinary seats for the same party in the same categories that leave no gap. A party is never
 * asked to break into more pieces than it chose to.
 */
export function gaplessAlternative(floor: Floor, seats: readonly Seat[]): Seat[] | null {
  const categories = new Set(seats.map((seat) => seat.category));
  const search: Search = {
    floor,
    count: seats.length,
    suits: (seat) => seat.access === 'STANDARD' && categories.has(seat.category),
    seatCost: () => 0,
    aloneCost: gapCost(floor),
  };
  const together = searchTogether(search);
  if (together && gapsLeft(floor, together).length === 0) return together;

  const pieces = piecesOf(floor.layout, seats).length;
  const split = pieces > 1 ? searchSplit(search, COST.piece) : null;
  if (!split || piecesOf(floor.layout, split).length > pieces) return null;
  return gapsLeft(floor, split).length === 0 ? split : null;
}
