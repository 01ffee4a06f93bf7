import { companionsWithoutSpace } from './companions.ts';
import type { Seat } from './seat.ts';
import { endCost, isOffered, seatsOf, startCost, unitCost, type Search } from './search.ts';

/** Costs this close are a tie, which the first placement wins, so that rounding never decides. */
const TIE = 1e-6;

/**
 * The cheapest seats side by side, `spaces` of them wheelchair spaces. One window slides over the
 * hall, so the time is linear in the hall whatever the size of the party.
 */
export function searchTogether(search: Search, spaces = 0): Seat[] | null {
  const { layout } = search.floor;
  const { units } = layout;
  let best = { start: 0, end: 0, cost: Infinity };
  const window = { start: 0, seats: 0, spaces: 0, cost: 0 };

  // No cost is negative, so a placement that costs nothing ends the search.
  for (let end = 1; end <= units.length && best.cost > 0; end++) {
    const last = units[end - 1];
    const offered = last !== undefined && isOffered(search, last);
    if (!offered || !last.joined) {
      window.start = offered ? end - 1 : end;
      window.seats = window.spaces = window.cost = 0;
      if (!offered) continue;
    }
    window.seats += last.seats.length;
    window.spaces += last.spaces;
    window.cost += unitCost(search, last);

    let first = units[window.start];
    for (; first && window.seats > search.count; first = units[++window.start]) {
      window.seats -= first.seats.length;
      window.spaces -= first.spaces;
      window.cost -= unitCost(search, first);
    }
    if (!first || window.seats < search.count || window.spaces !== spaces) continue;

    const toBeat = best.cost - TIE;
    let { cost } = window;
    if (cost < toBeat) cost += search.fitCost?.(first, last) ?? 0;
    if (cost < toBeat) cost += startCost(search, first) + endCost(search, last);
    if (cost >= toBeat) continue;
    const { start } = window;
    const seats = spaces > 0 ? seatsOf(units.slice(start, end)) : [];
    if (companionsWithoutSpace(layout, seats).length === 0) best = { start, end, cost };
  }
  return best.end > best.start ? seatsOf(units.slice(best.start, best.end)) : null;
}
