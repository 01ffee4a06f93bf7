import { isFree } from './floor.ts';
import type { Seat, Unit } from './layout.ts';
import { endCost, isOffered, seatsOf, startCost, unitCost, type Search } from './search.ts';

/** How many units back a partial placement last took one. Only that bears on what the next costs. */
const [LAST_UNIT, ONE_SKIPPED, EARLIER] = [0, 1, 2];

/** What it costs to pass one unit of the hall. */
interface Step {
  /** 0 if the unit is not on offer. */
  readonly size: number;
  /** To take it, after a placement that ended at the last unit, skipped one, or ended earlier. */
  readonly take: readonly [number, number, number];
  /** To leave it, after a placement that ended at the last unit. */
  readonly skip: number;
}

/**
 * The cheapest seats in any number of pieces, each of which costs `pieceCost`. Greedy choices miss
 * placements (sofas of two and three, a party of four), so this is a knapsack along the hall, exact
 * in time proportional to hall × party.
 */
export function searchSplit(search: Search, pieceCost: number): Seat[] | null {
  const { units } = search.floor.layout;
  const steps = units.map((_, place) => stepAt(search, place, pieceCost));
  const taken = cheapestPath([...steps, stepAt(search, units.length, pieceCost)], search.count);
  return taken && seatsOf(units.filter((_, place) => taken.has(place)));
}

function stepAt(search: Search, place: number, pieceCost: number): Step {
  const { units } = search.floor.layout;
  const unit = units[place];
  const previous = place > 0 ? units[place - 1] : undefined;
  const skip = previous ? endCost(search, previous) : 0;
  if (!unit || !isOffered(search, unit))
    return { size: 0, take: [Infinity, Infinity, Infinity], skip };

  const seatsCost = unitCost(search, unit);
  const newPiece = seatsCost + pieceCost + startCost(search, unit);
  const between = unit.joined && previous?.joined ? costBetweenPieces(search, previous) : 0;
  return {
    size: unit.seats.length,
    take: [unit.joined ? seatsCost : skip + newPiece, between + newPiece, newPiece],
    skip,
  };
}

/** Two pieces of one party can shut in a seat that neither would leave alone by itself. */
function costBetweenPieces(search: Search, { seats }: Unit): number {
  const [seat] = seats;
  return seats.length === 1 && isFree(search.floor, seat) ? search.aloneCost(seat) : 0;
}

/** The places of the steps to take, whose sizes add up to `count`. */
function cheapestPath(steps: readonly Step[], count: number): Set<number> | null {
  let ahead = steps.reduce((sum, step) => sum + step.size, 0);
  if (ahead < count) return null;

  // The lowest cost so far of placing n seats is at [n * 3 + how far back the last was taken].
  const costs = new Float64Array((count + 1) * 3).fill(Infinity);
  const costAt = (placed: number, state: number): number =>
    placed < 0 ? Infinity : (costs[placed * 3 + state] ?? Infinity);
  costs[EARLIER] = 0;
  // For the way back: the state that taking came from, plus 4 if EARLIER came from ONE_SKIPPED.
  const trail = new Uint8Array(steps.length * (count + 1));

  let behind = 0;
  steps.forEach(({ size, take, skip }, place) => {
    ahead -= size;
    behind += size;
    const fewest = Math.max(0, count - ahead);
    // Downwards, so that `placed - size` still holds its cost from before this step.
    for (let placed = Math.min(count, behind); placed >= fewest; placed--) {
      const adjoining = costAt(placed - size, LAST_UNIT) + take[0];
      const skipping = costAt(placed - size, ONE_SKIPPED) + take[1];
      const apart = costAt(placed - size, EARLIER) + take[2];
      const taking = Math.min(adjoining, skipping, apart);
      const from = taking === adjoining ? LAST_UNIT : taking === apart ? EARLIER : ONE_SKIPPED;
      const settles = costAt(placed, ONE_SKIPPED) < costAt(placed, EARLIER);

      trail[place * (count + 1) + placed] = from + (settles ? 4 : 0);
      if (settles) costs[placed * 3 + EARLIER] = costAt(placed, ONE_SKIPPED);
      costs[placed * 3 + ONE_SKIPPED] = costAt(placed, LAST_UNIT) + skip;
      costs[placed * 3 + LAST_UNIT] = taking;
    }
  });

  // The last step is the wall, so no placement is still open at it.
  let state = costAt(count, ONE_SKIPPED) < costAt(count, EARLIER) ? ONE_SKIPPED : EARLIER;
  if (costAt(count, state) === Infinity) return null;
  const taken = new Set<number>();
  for (let place = steps.length - 1, placed = count; placed > 0; place--) {
    const mark = trail[place * (count + 1) + placed] ?? 0;
    if (state === LAST_UNIT) {
      taken.add(place);
      placed -= steps[place]?.size ?? 0;
      state = mark % 4;
    } else if (state === ONE_SKIPPED) state = LAST_UNIT;
    else if (mark >= 4) state = ONE_SKIPPED;
  }
  return taken;
}
