import { groupBy } from '../collections.ts';
import { isFree, type Floor } from '../seating/floor.ts';
import type { Wish } from '../seating/best-seats.ts';
import { spacesIn } from '../seating/layout.ts';
import type { Seat } from '../seating/seat.ts';
import { setAsideOf } from '../set-asides/set-aside.ts';
import { seatStatus, type ShowState } from '../show-state.ts';
import type { LockedShow } from '../writer/locked-show.ts';

// An unreserved show has a plan of numbered places in place of its hall's seats. So the same key
// guards its capacity, and holds, watchers and the audit treat it as any other show.

/** How many places of each kind a show has. They are all sold in one category. */
export interface Capacity {
  readonly ordinary: number;
  readonly spaces: number;
  readonly category: string;
}

/** The width of the block in which a client that knows only seat maps draws the places. */
const PLACES_IN_A_ROW = 20;

export function capacityOf(seats: readonly Seat[]): Capacity {
  const spaces = spacesIn(seats);
  return { ordinary: seats.length - spaces, spaces, category: commonestCategory(seats) };
}

export function commonestCategory(seats: readonly Seat[]): string {
  const [largest] = [...groupBy(seats, (seat) => seat.category)].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  return largest?.[0] ?? 'Standard';
}

/** The places that are held or sold, and those that are blocked or set aside. */
export function takenPlaces(locked: LockedShow): { claimed: Seat[]; blocked: Seat[] } {
  const { layout, claims, now } = locked;
  return {
    claimed: layout.seats.filter(({ index }) => claims[index]),
    blocked: layout.seats.filter((place) => seatStatus(locked, place, now) === 'BLOCKED'),
  };
}

/**
 * The plan of an unreserved show. It has the `taken` places, in their order and as far as there is
 * room, so that a change of capacity alters nobody's ticket. The lowest numbers fill it up.
 */
export function planPlaces(capacity: Capacity, taken: readonly Seat[] = []): Seat[] {
  const kinds = [
    { access: 'WHEELCHAIR', prefix: 'W', count: capacity.spaces },
    { access: 'STANDARD', prefix: '', count: capacity.ordinary },
  ] as const;
  const places = kinds.flatMap(({ access, prefix, count }) => {
    const kept = taken.filter((place) => place.access === access).slice(0, count);
    const numbers = new Set(kept.map(({ number }) => Number(number.slice(prefix.length))));
    for (let number = 1; numbers.size < count; number++) numbers.add(number);
    return [...numbers].sort((a, b) => a - b).map((n) => ({ access, number: `${prefix}${n}` }));
  });
  return places.map(({ access, number }, index) => {
    const [x, y] = [index % PLACES_IN_A_ROW, Math.floor(index / PLACES_IN_A_ROW)];
    return {
      ...{ index, label: `Unreserved ${number}`, section: 'Unreserved', row: String(y + 1) },
      ...{ number, x, y, category: capacity.category, access, group: null },
    };
  });
}

/**
 * Any free places for the wish. Those that the hold has come first, so it keeps them. Next come those
 * set aside for this buyer, which nobody else could have.
 */
export function anyPlaces(
  state: ShowState,
  floor: Floor,
  wish: Wish,
  { holdId, now }: { readonly holdId: string | null; readonly now: Date },
): Seat[] | null {
  const free = floor.layout.seats.filter((it) => isFree(floor, it) && wish.accepts(it.category));
  const own = free.filter(({ index }) => state.claims[index]?.holdId === holdId);
  const setAside = free.filter((place) => setAsideOf(state, place, now));
  const offered = [...new Set([...own, ...setAside, ...free])];
  const take = (access: Seat['access'], count: number): Seat[] =>
    offered.filter((place) => place.access === access).slice(0, Math.max(count, 0));
  const places = [
    ...take('WHEELCHAIR', wish.wheelchairSpaces),
    ...take('STANDARD', wish.count - wish.wheelchairSpaces),
  ];
  return places.length === wish.count && spacesIn(places) === wish.wheelchairSpaces ? places : null;
}
