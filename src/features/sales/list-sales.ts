import { z } from 'zod';
import { BookingStatus } from '../../db/generated/client.ts';
import { authorize, type Caller, type SignedIn } from '../../domain/caller.ts';
import { parseInput, text } from '../../domain/input.ts';
import { InvalidInput } from '../../domain/refusal.ts';
import type { Booking } from '../../domain/sales/booking.ts';
import type { Hold } from '../../domain/sales/hold.ts';
import { anyId, instant, optional } from '../common/fields.ts';
import { pageSize, type Page } from '../common/paging.ts';
import { newestFirst, pageOfNewest, timeCursor } from '../common/newest-first.ts';
import type { Services } from '../services.ts';
import { findBookings } from './find-bookings.ts';
import { selectBookings, selectHolds } from './records.ts';

const paging = z.object({ first: pageSize, after: timeCursor });
const ownQuery = paging.extend({ showId: optional(anyId), activeOnly: z.boolean().nullish() });
const ownBookingsQuery = paging.extend({
  showId: optional(anyId),
  paymentReference: optional(text(200)),
  customerReference: optional(text(200)),
});
const bookingFilter = z.object({
  cinemaId: optional(anyId),
  showId: optional(anyId),
  status: optional(z.enum(BookingStatus)),
  search: optional(text(320)),
  createdFrom: optional(instant),
  createdBefore: optional(instant),
});
const staffQuery = paging.extend({ filter: optional(bookingFilter) });

export async function listOwnHolds(
  { db, clock }: Services,
  caller: Caller,
  given: z.input<typeof ownQuery>,
): Promise<Page<Hold> | InvalidInput> {
  const owner = authorize(caller, 'buy');
  const query = parseInput(ownQuery, given);
  if (query instanceof InvalidInput) return query;
  const active =
    query.activeOnly && ({ status: 'ACTIVE', expiresAt: { gt: clock.now() } } as const);
  return listNewest(query, (slice) =>
    selectHolds(db, {
      ...slice,
      where: { ...slice.where, ...active, ...ownedBy(owner, query.showId) },
    }),
  );
}

export async function listOwnBookings(
  { db }: Services,
  caller: Caller,
  given: z.input<typeof ownBookingsQuery>,
): Promise<Page<Booking> | InvalidInput> {
  const owner = authorize(caller, 'buy');
  const query = parseInput(ownBookingsQuery, given);
  if (query instanceof InvalidInput) return query;
  const { showId, paymentReference, customerReference } = query;
  const hold =
    customerReference === undefined ? undefined : { ownerId: owner.id, customerReference };
  return listNewest(query, (slice) =>
    selectBookings(db, {
      ...slice,
      where: { ...slice.where, ...ownedBy(owner, showId), paymentReference, hold },
    }),
  );
}

export async function listBookings(
  { db }: Services,
  caller: Caller,
  given: z.input<typeof staffQuery>,
): Promise<Page<Booking> | InvalidInput> {
  const staff = authorize(caller, 'sell', given.filter?.cinemaId ?? undefined);
  const query = parseInput(staffQuery, given);
  if (query instanceof InvalidInput) return query;
  const { cinemaId, ...filter } = query.filter ?? {};
  const cinemaIds = cinemaId === undefined ? staff.cinemaIds : [cinemaId];
  return findBookings(db, { ...filter, cinemaIds }, query);
}

function ownedBy({ id, onlyShowId }: SignedIn, showId: string | undefined): object {
  return { ownerId: id, showId, AND: { showId: onlyShowId } };
}

async function listNewest<T extends Hold | Booking>(
  query: z.output<typeof paging>,
  select: (slice: ReturnType<typeof newestFirst>) => Promise<T[]>,
): Promise<Page<T>> {
  return pageOfNewest(await select(newestFirst(query)), query);
}
