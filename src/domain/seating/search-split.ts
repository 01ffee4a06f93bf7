import { isFree } from './floor.ts';
import type { Unit } from './layout.ts';
import type { Seat } from './seat.ts';
import { endCost, isOffered, seatsOf, startCost, unitCost, type Search } from './search.ts';

/**
 * The search's states: how far back a unit was last taken. Only that affects the next one's cost.
 */
const [LAST_UNIT, ONE_SKIPPED, EARLIER] = [0, 1, 2];

/** What it costs to pass one unit of the hall. */
interface Step {
  /** Undefined if the unit is not on offer. */
  readonly unit: Unit | undefined;
  /** The cost of taking the unit, from each state: LAST_UNIT, ONE_SKIPPED and EARLIER. */
  readonly take: readonly [number, number, number];
  /** The cost of skipping the unit right after taking the one before it. */
  readonly skip: number;
}

/**
 * The cheapest seats in any number of pieces, each of which costs `pieceCost`. Greedy choices miss
 * placements (sofas of two and three, a party of four), so this is a knapsack along the hall, exact
 * in time proportional to hall × party.
 */
export function searchSplit(search: Search, pieceCost: number): Seat[] | null {
  const { units } = search.floor.layout;
  const steps: Step[] = [];
  let lastOffered = -Infinity;
  for (let place = 0; place <= units.length; place++) {
    const unit = units[place];
    const offered = unit && isOffered(search, unit) ? unit : undefined;
    if (offered) lastOffered = place;
    // A unit more than two places past the last one on offer changes no cost, so it gets no step.
    if (place - lastOffered <= 2) steps.push(stepAt(search, place, offered, pieceCost));
  }
  const taken = cheapestPath(steps, search.count);
  return taken && seatsOf(taken);
}

function stepAt(search: Search, place: number, unit: Unit | undefined, pieceCost: number): Step {
  const previous = search.floor.layout.units[place - 1];
  const skip = previous ? endCost(search, previous) : 0;
  if (!unit) return { unit, take: [Infinity, Infinity, Infinity], skip };

  const seatsCost = unitCost(search, unit);
  const newPiece = seatsCost + pieceCost + startCost(search, unit);
  const between = unit.joined && previous?.joined ? costBetweenPieces(search, previous) : 0;
  return {
    unit,
    take: [unit.joined ? seatsCost : skip + newPiece, between + newPiece, newPiece],
    skip,
  };
}

/** Two pieces of one party can shut in a seat that neither would leave alone by itself. */
function costBetweenPieces(search: Search, { seats }: Unit): number {
  const [seat] = seats;
  return seats.length === 1 && isFree(search.floor, seat) ? search.aloneCost(seat) : 0;
}

function sizeOf(step: Step): number {
  return step.unit?.seats.length ?? 0;
}

/** The units to take, whose seats add up to `count`. */
function cheapestPath(steps: readonly Step[], count: number): Unit[] | null {
  let ahead = steps.reduce((sum, step) => sum + sizeOf(step), 0);
  if (ahead < count) return null;

  // The lowest cost so far of placing n seats is at [n * 3 + how far back the last was taken].
  const costs = new Float64Array((count + 1) * 3).fill(Infinity);
  const costAt = (placed: number, state: number): number =>
    placed < 0 ? Infinity : (costs[placed * 3 + state] ?? Infinity);
  costs[EARLIER] = 0;
  // For backtracking: the state before a unit was taken, plus 4 if EARLIER came from ONE_SKIPPED.
  const trail = new Uint8Array(steps.length * (count + 1));

  let behind = 0;
  steps.forEach((step, place) => {
    const { take, skip } = step;
    const size = sizeOf(step);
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

  // The last step offers no unit, so every placement's cost already includes its `endCost`.
  let state = costAt(count, ONE_SKIPPED) < costAt(count, EARLIER) ? ONE_SKIPPED : EARLIER;
  if (costAt(count, state) === Infinity) return null;
  const taken: Unit[] = [];
  for (let place = steps.length - 1, placed = count; placed > 0; place--) {
    const mark = trail[place * (count + 1) + placed] ?? 0;
    const unit = steps[place]?.unit;
    if (unit && state === LAST_UNIT) {
      taken.push(unit);
      placed -= unit.seats.length;
      state = mark % 4;
    } else if (state === ONE_SKIPPED) state = LAST_UNIT;
    else if (mark >= 4) state = ONE_SKIPPED;
  }
  return taken;
}
