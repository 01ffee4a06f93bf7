import { z } from 'zod';
import { authorize, type Caller } from '../../domain/caller.ts';
import { addMinutes } from '../../domain/clock.ts';
import { parseInput, text } from '../../domain/input.ts';
import { InvalidInput } from '../../domain/refusal.ts';
import type { Booking } from '../../domain/sales/booking.ts';
import { anyId } from '../common/fields.ts';
import { inShowsOf } from '../common/filters.ts';
import { bookingNumberOf, wordsOf } from '../sales/find-bookings.ts';
import { selectBookings } from '../sales/records.ts';
import type { Services } from '../services.ts';
import { selectPartyIds } from './sql/select-party-ids.ts';

/** A door key may learn who is expected, but not page through a cinema's customers. */
const LOOKS_AHEAD_MINUTES = 24 * 60;
const MOST_PARTIES = 20;

const partyQuery = z.object({
  cinemaId: anyId,
  search: text(200).refine((search) => search.length >= 2, 'must have at least 2 characters'),
});

/** The live bookings with this number or name, for shows that are on or soon to be. Soonest first. */
export async function findParties(
  { db, clock }: Services,
  caller: Caller,
  given: z.input<typeof partyQuery>,
): Promise<Booking[] | InvalidInput> {
  authorize(caller, 'admit', given.cinemaId);
  const query = parseInput(partyQuery, given);
  if (query instanceof InvalidInput) return query;
  const typed = query.search.normalize('NFKC');
  const now = clock.now();
  const ids = await selectPartyIds(db, {
    cinemaId: query.cinemaId,
    from: now,
    until: addMinutes(now, LOOKS_AHEAD_MINUTES),
    number: bookingNumberOf(typed),
    words: wordsOf(typed),
    limit: MOST_PARTIES,
  });
  const bookings = await selectBookings(db, { where: { ...inShowsOf(ids), id: { in: ids } } });
  return bookings.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}
