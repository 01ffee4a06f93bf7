import type { Transaction } from '../../db/database.ts';
import type { Prisma } from '../../db/generated/client.ts';
import type { SignedIn } from '../../domain/caller.ts';
import { showIdOf } from '../../domain/ids.ts';
import type { LedgerEntry } from '../../domain/payments/ledger.ts';
import type { Payment } from '../../domain/payments/payment.ts';
import { notFound, type Refusal } from '../../domain/refusal.ts';
import type { Booking } from '../../domain/sales/booking.ts';
import type { Hold } from '../../domain/sales/hold.ts';
import { entriesByHoldId, paymentsByHoldId } from '../payments/records.ts';

/** A filter on the keys of a per-show table, for ids that begin with their show's. */
export function inShowsOf(ids: readonly string[]): { showId: { in: string[] } } {
  return { showId: { in: [...new Set(ids.map(showIdOf))] } };
}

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
  return selectBookings(db, { where: { ...inShowsOf(holdIds), holdId: { in: holdIds } } });
}

/** These holds, and all that hangs from them. */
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

/** The shows of the cinemas that a key is limited to. */
export function inCinemasOf({ cinemaIds }: SignedIn): Prisma.ShowWhereInput {
  return cinemaIds ? { cinemaId: { in: [...cinemaIds] } } : {};
}

/** Prisma hands text to ILIKE as it is, wildcards and all. */
export function literally(text: string): string {
  return text.replace(/[\\%_]/g, '\\$&');
}

export async function bookingOfHold(db: Transaction, holdId: string): Promise<Booking | Refusal> {
  return (await bookingsByHoldId(db, [holdId]))[0] ?? notFound('booking');
}
