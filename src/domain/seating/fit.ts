import { isFree, shareTaken, type Floor } from './floor.ts';
import type { Layout, Unit } from './layout.ts';
import type { Seat } from './seat.ts';

/** How hard a stretch of free seats is to sell, by its length. Five seats take any usual party. */
const AWKWARDNESS = [0, 1, 1, 0.5, 0.2];

/** In a full hall, how many seat widths a person is moved to avoid one awkward stretch. */
const DETOUR = 50;

/**
 * Seating everyone as centrally as possible chops the rows into twos and threes, and then larger
 * parties are turned away from a hall with room to spare. This cost favours seats that use up a
 * short stretch or leave a long one. It grows as the hall fills, so early buyers get the view.
 */
export function fitCost(floor: Floor, count: number): (first: Unit, last: Unit) => number {
  const { layout } = floor;
  const weight = DETOUR * shareTaken(floor) * count;

  function roomBeside(end: Seat | undefined, next: Layout['after']): number {
    let room = 0;
    let seat = end && next(end);
    while (room < AWKWARDNESS.length && isFree(floor, seat) && seat.access === 'STANDARD') {
      room += 1;
      seat = next(seat);
    }
    return room;
  }

  return (first, last) => {
    const left = roomBeside(first.seats[0], layout.before);
    const right = roomBeside(last.seats.at(-1), layout.after);
    const change = awkwardness(left) + awkwardness(right) - awkwardness(left + count + right);
    // The change is -1 at best, and a search relies on no cost being negative.
    return weight * (change + 1);
  };
}

function awkwardness(length: number): number {
  return length < AWKWARDNESS.length ? (AWKWARDNESS[length] ?? 0) : 0;
}
