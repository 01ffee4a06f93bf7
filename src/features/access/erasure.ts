import type { Caller } from '../../domain/caller.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Booking } from '../../domain/sales/booking.ts';
import { findShows } from '../catalogue/find-shows.ts';
import { bookingsByHoldId } from '../sales/records.ts';
import type { Services } from '../services.ts';
import { erasePersonalData, exportPersonalData } from './personal-data.ts';

export interface Erasure {
  readonly holdCount: number;
  /**
   * Bookings for shows to come. They stay valid, but their customer cannot be told of a change, or
   * found by name at the door.
   */
  readonly comingBookings: readonly Booking[];
}

/** Erases a customer's details or, in a dry run, only says what that would touch. */
export async function eraseCustomer(
  services: Services,
  caller: Caller,
  { dryRun, ...person }: Parameters<typeof erasePersonalData>[2] & { dryRun?: boolean | null },
): Promise<Erasure | Refusal> {
  const holds = await exportPersonalData(services, caller, person);
  if (holds instanceof Refusal) return holds;
  const bookings = await bookingsByHoldId(
    services.db,
    holds.map(({ id }) => id),
  );
  const shows = await findShows(
    services,
    bookings.map(({ showId }) => showId),
  );
  const now = services.clock.now();
  const comingBookings = bookings.filter(
    ({ status, showId }) => status === 'CONFIRMED' && (shows.get(showId)?.endsAt ?? now) > now,
  );
  if (dryRun) return { holdCount: holds.length, comingBookings };
  const erased = await erasePersonalData(services, caller, person);
  return erased instanceof Refusal ? erased : { holdCount: erased.count, comingBookings };
}
