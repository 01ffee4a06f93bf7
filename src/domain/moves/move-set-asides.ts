import { afterTaking, isFree } from '../seating/floor.ts';
import { seatLabelled } from '../seating/layout.ts';
import { piecesOf } from '../seating/search.ts';
import type { Seat } from '../seating/seat.ts';
import { isStanding, type SetAside } from '../set-asides/set-aside.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import type { Placements } from './parties.ts';
import { seatPiece, type Rooms } from './seat-piece.ts';

export interface MovedSetAside extends Pick<SetAside, 'id' | 'labels'> {
  /** How many of its unsold seats the new plan had no room for. */
  readonly lostCount: number;
}

/**
 * The set-asides' seats in the new plan. A sold one follows its customer, and the unsold ones take
 * what is left once every customer is seated. In the same hall, a free one stays where it is.
 */
export function moveSetAsides(
  { show, layout, now }: LockedShow,
  placements: Placements,
  rooms: Rooms,
): MovedSetAside[] {
  const moved = new Map([...placements.values()].flatMap((seats) => [...seats]));
  let floor = afterTaking(rooms.floor, [...moved.values()]);
  const setAsides = show.setAsides
    .filter((setAside) => isStanding(setAside, now))
    .map(({ id, labels }) => {
      const seats = labels.flatMap((label) => seatLabelled(layout, label) ?? []);
      return { id, seats };
    });

  for (const old of rooms.hasSameSeats ? setAsides.flatMap(({ seats }) => seats) : []) {
    const seat = seatLabelled(floor.layout, old.label);
    if (moved.has(old) || !isFree(floor, seat)) continue;
    moved.set(old, seat);
    floor = afterTaking(floor, [seat]);
  }

  const take = (seats: readonly Seat[]): Seat[] => {
    const found = seatPiece(
      { seats, avoids: [] },
      { ...rooms, floor },
      { packing: 0, split: true },
    );
    if (!found) return seats.length > 1 ? seats.flatMap((seat) => take([seat])) : [];
    floor = afterTaking(floor, found);
    return found;
  };
  return setAsides.map(({ id, seats }) => {
    const waiting = seats.filter((seat) => !moved.has(seat));
    const found = [
      ...seats.flatMap((seat) => moved.get(seat) ?? []),
      ...piecesOf(layout, waiting).flatMap(take),
    ];
    const labels = found.map(({ label }) => label);
    return { id, labels, lostCount: seats.length - found.length };
  });
}
