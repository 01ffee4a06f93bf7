import { isKeptForCompanion } from './companions.ts';
import { isFree, type Floor } from './floor.ts';
import type { Seat } from './seat.ts';

/** The free seats that have a free neighbour now and would have none once `seats` are taken. */
export function seatsLeftAlone(floor: Floor, seats: readonly Seat[]): Seat[] {
  const { layout } = floor;
  const taken = new Set(seats);
  const staysFree = (seat: Seat | undefined): seat is Seat =>
    isFree(floor, seat) && !taken.has(seat);
  const alone = new Set<Seat>();
  for (const seat of seats) {
    if (!isFree(floor, seat)) continue;
    const before = layout.before(seat);
    const after = layout.after(seat);
    if (staysFree(before) && !staysFree(layout.before(before))) alone.add(before);
    if (staysFree(after) && !staysFree(layout.after(after))) alone.add(after);
  }
  return [...alone];
}

/**
 * Whether standing alone makes a seat harder to sell. It does not for part of a group, for a
 * wheelchair space, or for a companion seat that the party was not allowed to take.
 */
export function countsAsGap(floor: Floor, seat: Seat): boolean {
  if (seat.access === 'WHEELCHAIR') return false;
  if (seat.group !== null && floor.layout.groupOf(seat).length > 1) return false;
  return floor.companionsOnSale || !isKeptForCompanion(floor.layout, seat);
}
