import { liveTickets, type Booking } from '../sales/booking.ts';
import { ownedSeats } from '../sales/claims.ts';
import type { Hold } from '../sales/hold.ts';
import type { Seat } from '../seating/seat.ts';
import { loadedHold, type LockedShow } from '../writer/locked-show.ts';

/** The people of one booking, or of one live hold, with the seats that they have. */
export interface Party {
  readonly hold: Hold;
  readonly booking: Booking | undefined;
  readonly seats: readonly Seat[];
}

/** For each party that has been seated, its new seat in place of each old one. */
export type Placements = ReadonlyMap<Party, ReadonlyMap<Seat, Seat>>;

/** Everyone with seats in the show, by their right to stay: bookings, and the oldest first. */
export function partiesIn(locked: LockedShow): Party[] {
  const holdIds = new Set(locked.claims.flatMap((claim) => claim?.holdId ?? []));
  return [...holdIds]
    .map((holdId) => loadedHold(locked, holdId))
    .sort((a, b) => +a.createdAt - +b.createdAt)
    .map((hold) => {
      const booking = locked.bookings.get(hold.id);
      const seats = ownedSeats(locked, hold.id, booking ? liveTickets(booking) : hold.seats);
      return { hold, booking, seats };
    })
    .sort(holdsLast);
}

export function holdsLast(a: Party, b: Party): number {
  return Number(!a.booking) - Number(!b.booking);
}
