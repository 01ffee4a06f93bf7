import { isFree, type Floor } from './floor.ts';
import type { Layout } from './layout.ts';
import type { Seat } from './seat.ts';

/** A companion seat with no wheelchair space near it is kept for nobody, and sells like any other. */
export function isKeptForCompanion(layout: Layout, seat: Seat): boolean {
  return seat.access === 'COMPANION' && layout.spacesNear(seat).length > 0;
}

/** The companion seats among `seats` whose wheelchair space is not among them. */
export function companionsWithoutSpace(layout: Layout, seats: readonly Seat[]): Seat[] {
  const kept = seats.filter((seat) => isKeptForCompanion(layout, seat));
  if (kept.length === 0) return kept;
  const taken = new Set(seats);
  return kept.filter((seat) => !layout.spacesNear(seat).some((space) => taken.has(space)));
}

/**
 * Whether anybody may buy companion seats: their time has come, or no ordinary seat is left.
 * `seats` count as sold, so that the last ordinary seat and a companion seat can go in one hold.
 */
export function companionsAreReleased(floor: Floor, seats: readonly Seat[]): boolean {
  if (floor.companionsOnSale) return true;
  const taken = new Set(seats);
  const isLeft = (seat: Seat): boolean =>
    seat.access === 'STANDARD' &&
    isFree(floor, seat) &&
    !taken.has(seat) &&
    floor.sells(seat.category);
  return !floor.layout.units.some((unit) => unit.seats.every(isLeft));
}
