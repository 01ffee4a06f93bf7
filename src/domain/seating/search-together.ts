import { companionsWithoutSpace } from './companions.ts';
import type { Seat } from './layout.ts';
import { endCost, isOffered, seatsOf, startCost, unitCost, type Search } from './search.ts';

/** Rounding must not decide between two placements that are equally good: the first one wins. */
const TIE = 1e-6;

/**
 * The cheapest seats side by side, `spaces` of them wheelchair spaces. One window slides over the
 * hall, so the time is linear in the hall whatever the size of the party.
 */
export function searchTogether(search: Search, spaces = 0): Seat[] | null {
  const { layout } = search.floor;
  const { units } = layout;
  const best = { start: 0, end: 0, cost: Infinity };
  let window = { start: 0, seats: 0, spaces: 0, cost: 0 };

  units.forEach((unit, place) => {
    const offered = isOffered(search, unit);
    if (!offered || !unit.joined) {
      window = { start: offered ? place : place + 1, seats: 0, spaces: 0, cost: 0 };
      if (!offered) return;
    }
    window.seats += unit.seats.length;
    window.spaces += unit.spaces;
    window.cost += unitCost(search, unit);

    let first = units[window.start];
    for (; first && window.seats > search.count; first = units[++window.start]) {
      window.seats -= first.seats.length;
      window.spaces -= first.spaces;
      window.cost -= unitCost(search, first);
    }
    if (!first || window.seats < search.count || window.spaces !== spaces) return;
    if (window.cost >= best.cost - TIE) return;

    const fitCost = search.fitCost?.(first, unit) ?? 0;
    const cost = window.cost + startCost(search, first) + endCost(search, unit) + fitCost;
    if (cost >= best.cost - TIE) return;
    if (spaces > 0) {
      const seats = seatsOf(units.slice(window.start, place + 1));
      if (companionsWithoutSpace(layout, seats).length > 0) return;
    }
    best.start = window.start;
    best.end = place + 1;
    best.cost = cost;
  });
  return best.end > best.start ? seatsOf(units.slice(best.start, best.end)) : null;
}
