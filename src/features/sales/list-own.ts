import { z } from 'zod';
import type { Prisma } from '../../db/generated/client.ts';
import { authorize, type Caller } from '../../domain/caller.ts';
import { isId } from '../../domain/ids.ts';
import { parseInput } from '../../domain/input.ts';
import { InvalidInput } from '../../domain/refusal.ts';
import type { Booking } from '../../domain/sales/booking.ts';
import type { Hold } from '../../domain/sales/hold.ts';
import { anyId, instant, optional } from '../catalog/fields.ts';
import { cursor, pageOf, pageSize, type Page } from '../catalog/paging.ts';
import type { Services } from '../services.ts';
import { selectBookings, selectHolds } from './records.ts';

const listQuery = z.object({
  showId: optional(anyId),
  first: pageSize,
  after: optional(cursor(z.tuple([z.coerce.date().pipe(instant), z.string().refine(isId)]))),
});

type ListQuery = z.input<typeof listQuery>;

interface Selection {
  readonly where: Prisma.HoldWhereInput & Prisma.BookingWhereInput;
  readonly orderBy: [{ createdAt: 'desc' }, { id: 'desc' }];
  readonly take: number;
}

export function listOwnHolds(
  { db, clock }: Services,
  caller: Caller,
  { activeOnly, ...query }: ListQuery & { activeOnly?: boolean | null },
): Promise<Page<Hold> | InvalidInput> {
  const active = activeOnly ? ({ status: 'ACTIVE', expiresAt: { gt: clock.now() } } as const) : {};
  return listOwn(caller, query, ({ where, ...page }) =>
    selectHolds(db, { ...page, where: { AND: [where, active] } }),
  );
}

export function listOwnBookings(
  { db }: Services,
  caller: Caller,
  query: ListQuery,
): Promise<Page<Booking> | InvalidInput> {
  return listOwn(caller, query, (selection) => selectBookings(db, selection));
}

async function listOwn<T extends Hold | Booking>(
  caller: Caller,
  given: ListQuery,
  select: (selection: Selection) => Promise<T[]>,
): Promise<Page<T> | InvalidInput> {
  const { id: ownerId } = authorize(caller, 'buy');
  const query = parseInput(listQuery, given);
  if (query instanceof InvalidInput) return query;
  const { showId, first, after } = query;
  const older = after && [
    { createdAt: { lt: after[0] } },
    { createdAt: after[0], id: { lt: after[1] } },
  ];
  const rows = await select({
    where: { ownerId, showId, OR: older },
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    take: first + 1,
  });
  return pageOf(rows, first, (row) => [row.createdAt.toISOString(), row.id]);
}
