import type { Transaction } from '../../db/database.ts';
import type { Prisma } from '../../db/generated/client.ts';
import type { LedgerEntry } from '../../domain/payments/ledger.ts';
import type { Payment } from '../../domain/payments/payment.ts';
import { notFound, type Refusal } from '../../domain/refusal.ts';
import type { Booking } from '../../domain/sales/booking.ts';
import type { Hold } from '../../domain/sales/hold.ts';
import { inShowsOf, ofHolds } from '../common/filters.ts';
import { entriesByHoldId, paymentsByHoldId } from '../payments/records.ts';

export async function selectHolds(
  db: Transaction,
  query: Prisma.HoldFindManyArgs,
): Promise<Hold[]> {
  // The JSON columns hold what the writer put there.
  return (await db.hold.findMany(query)) as unknown as Hold[];
}

export function selectBookings(
  db: Transaction,
  query: Omit<Prisma.BookingFindManyArgs, 'select' | 'omit'>,
): Promise<Booking[]> {
  return db.booking.findMany({ ...query, include: { tickets: { orderBy: { position: 'asc' } } } });
}

export function holdsById(db: Transaction, ids: string[]): Promise<Hold[]> {
  return selectHolds(db, { where: { ...inShowsOf(ids), id: { in: ids } } });
}

export async function bookingsByHoldId(db: Transaction, holdIds: string[]): Promise<Booking[]> {
  if (holdIds.length === 0) return [];
  return selectBookings(db, { where: ofHolds(holdIds) });
}

/** Loads these holds with their bookings, payments and ledgers. */
export async function loadSales(
  tx: Transaction,
  holdIds: string[],
): Promise<{ holds: Hold[]; bookings: Booking[]; payments: Payment[]; entries: LedgerEntry[] }> {
  const holds = await holdsById(tx, holdIds);
  const payments = await paymentsByHoldId(tx, holdIds);
  const confirmedIds = holds.filter((hold) => hold.status === 'CONFIRMED').map((hold) => hold.id);
  const paidIds = payments.filter((payment) => payment.wasAuthorized).map(({ holdId }) => holdId);
  return {
    holds,
    payments,
    bookings: await bookingsByHoldId(tx, confirmedIds),
    entries: await entriesByHoldId(tx, [...new Set([...confirmedIds, ...paidIds])]),
  };
}

export async function bookingOfHold(db: Transaction, holdId: string): Promise<Booking | Refusal> {
  return (await bookingsByHoldId(db, [holdId]))[0] ?? notFound('booking');
}
