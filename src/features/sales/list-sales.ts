import { z } from 'zod';
import { BookingStatus, type Prisma } from '../../db/generated/client.ts';
import { authorize, type Caller } from '../../domain/caller.ts';
import { isId } from '../../domain/ids.ts';
import { parseInput, text } from '../../domain/input.ts';
import { InvalidInput } from '../../domain/refusal.ts';
import type { Booking } from '../../domain/sales/booking.ts';
import type { Hold } from '../../domain/sales/hold.ts';
import { anyId, instant, optional } from '../catalog/fields.ts';
import { cursor, pageOf, pageSize, type Page } from '../catalog/paging.ts';
import type { Services } from '../services.ts';
import { inCinemasOf, literally, selectBookings, selectHolds } from './records.ts';

const paging = z.object({
  first: pageSize,
  after: optional(cursor(z.tuple([z.coerce.date().pipe(instant), z.string().refine(isId)]))),
});
const ownQuery = paging.extend({ showId: optional(anyId), activeOnly: z.boolean().nullish() });
const bookingFilter = z.object({
  cinemaId: optional(anyId),
  showId: optional(anyId),
  status: optional(z.enum(BookingStatus)),
  search: optional(text(320)),
  createdFrom: optional(instant),
  createdBefore: optional(instant),
});
const staffQuery = paging.extend({ filter: optional(bookingFilter) });

interface Slice {
  readonly where: Prisma.HoldWhereInput & Prisma.BookingWhereInput;
  readonly orderBy: [{ createdAt: 'desc' }, { id: 'desc' }];
  readonly take: number;
}

export async function listOwnHolds(
  { db, clock }: Services,
  caller: Caller,
  given: z.input<typeof ownQuery>,
): Promise<Page<Hold> | InvalidInput> {
  const { id: ownerId } = authorize(caller, 'buy');
  const query = parseInput(ownQuery, given);
  if (query instanceof InvalidInput) return query;
  const active =
    query.activeOnly && ({ status: 'ACTIVE', expiresAt: { gt: clock.now() } } as const);
  return newestFirst(query, (slice) =>
    selectHolds(db, {
      ...slice,
      where: { ...slice.where, ...active, ownerId, showId: query.showId },
    }),
  );
}

export async function listOwnBookings(
  { db }: Services,
  caller: Caller,
  given: z.input<typeof ownQuery>,
): Promise<Page<Booking> | InvalidInput> {
  const { id: ownerId } = authorize(caller, 'buy');
  const query = parseInput(ownQuery, given);
  if (query instanceof InvalidInput) return query;
  return newestFirst(query, (slice) =>
    selectBookings(db, { ...slice, where: { ...slice.where, ownerId, showId: query.showId } }),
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
  const { cinemaId, showId, status, search, createdFrom, createdBefore } = query.filter ?? {};
  const where: Prisma.BookingWhereInput = {
    showId,
    status,
    createdAt: { gte: createdFrom, lt: createdBefore },
    hold: { show: cinemaId === undefined ? inCinemasOf(staff) : { cinemaId } },
    OR: search === undefined ? undefined : matches(search),
  };
  return newestFirst(query, (slice) =>
    selectBookings(db, { ...slice, where: { AND: [slice.where, where] } }),
  );
}

function matches(search: string): Prisma.BookingWhereInput[] {
  const within = { contains: literally(search), mode: 'insensitive' } as const;
  const labels = [search, search.replaceAll(' ', '')];
  return [
    { number: search.replace(/[\s-]/g, '').toUpperCase() },
    { hold: { OR: [{ contactName: within }, { contactEmail: within }, { contactPhone: within }] } },
    { tickets: { some: { label: { in: labels, mode: 'insensitive' } } } },
  ];
}

async function newestFirst<T extends Hold | Booking>(
  { first, after }: z.output<typeof paging>,
  select: (slice: Slice) => Promise<T[]>,
): Promise<Page<T>> {
  const older = after && [
    { createdAt: { lt: after[0] } },
    { createdAt: after[0], id: { lt: after[1] } },
  ];
  const rows = await select({
    where: { OR: older },
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    take: first + 1,
  });
  return pageOf(rows, first, (row) => [row.createdAt.toISOString(), row.id]);
}
