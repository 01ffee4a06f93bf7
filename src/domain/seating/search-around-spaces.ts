import { companionsWithoutSpace } from './companions.ts';
import { afterTaking } from './floor.ts';
import { centreOf, distance, distanceTo } from './geometry.ts';
import { sectionKey } from './labels.ts';
import { COMPANION_REACH, type Unit } from './layout.ts';
import type { Seat } from './seat.ts';
import { searchSplit } from './search-split.ts';
import { COST, inHallOrder, isOffered, seatsOf, unitCost, type Search } from './search.ts';

interface WheelchairParty {
  readonly spaces: number;
  /** Unless this is set, everyone must sit near one of the party's wheelchair spaces. */
  readonly allowSplit: boolean;
  /** Whether a seat is to be taken before any others, whatever gaps that leaves. */
  readonly prefers: (seat: Seat) => boolean;
}

/** Bounds the work in a hall with a great many spaces: spaces tried × size of the party. */
const EFFORT = 60;

/**
 * Seats for a wheelchair party that cannot sit in one line. Spaces often stand apart from the rows,
 * or face each other over an aisle, so this picks the spaces first and gathers the rest round them.
 */
export function searchAroundSpaces(search: Search, party: WheelchairParty): Seat[] | null {
  const { layout } = search.floor;
  const offered = layout.units
    .filter((unit) => unit.spaces > 0 && isOffered(search, unit))
    .sort((a, b) => unitCost(search, a) - unitCost(search, b));

  for (const anchor of offered.slice(0, Math.ceil(EFFORT / search.count))) {
    const core = spacesAround(anchor, offered, search.count, party);
    const seats = core && withTheRest(core, search, party);
    if (seats && companionsWithoutSpace(layout, seats).length === 0) return seats;
  }
  return null;
}

/** The party's wheelchair spaces, with whatever is grouped with them. */
function spacesAround(
  anchor: Unit,
  offered: readonly Unit[],
  count: number,
  party: WheelchairParty,
): Seat[] | null {
  const centre = centreOf(anchor.seats);
  const candidates = offered
    .map((unit) => {
      const preference = unit === anchor || unit.seats.some(party.prefers) ? COST.piece : 0;
      return { unit, cost: distance(centreOf(unit.seats), centre) - preference };
    })
    .sort((a, b) => a.cost - b.cost);

  const chosen: Unit[] = [];
  let spacesLeft = party.spaces;
  let othersLeft = count - party.spaces;
  for (const { unit } of candidates) {
    const others = unit.seats.length - unit.spaces;
    if (unit.spaces > spacesLeft || others > othersLeft) continue;
    const isClose = unit === anchor || unit.seats.some((seat) => isNear(seat, anchor.seats));
    if (!party.allowSplit && !isClose) continue;
    chosen.push(unit);
    spacesLeft -= unit.spaces;
    othersLeft -= others;
  }
  return spacesLeft === 0 ? seatsOf(chosen) : null;
}

function withTheRest(core: Seat[], search: Search, party: WheelchairParty): Seat[] | null {
  if (core.length === search.count) return core;
  const { layout } = search.floor;
  const rest = searchSplit(
    {
      floor: afterTaking(search.floor, core),
      count: search.count - core.length,
      suits: (seat) =>
        seat.access !== 'WHEELCHAIR' &&
        search.suits(seat) &&
        (party.allowSplit || isNear(seat, core)) &&
        (seat.access === 'STANDARD' ||
          !companionsWithoutSpace(layout, [seat, ...core]).includes(seat)),
      seatCost: (seat) => distanceTo(core, seat) - (party.prefers(seat) ? 3 * COST.gap : 0),
      aloneCost: search.aloneCost,
    },
    COST.nearbyPiece,
  );
  return rest && inHallOrder([...core, ...rest]);
}

function isNear(seat: Seat, others: readonly Seat[]): boolean {
  return others.some(
    (other) => distance(seat, other) < COMPANION_REACH && sectionKey(seat) === sectionKey(other),
  );
}
