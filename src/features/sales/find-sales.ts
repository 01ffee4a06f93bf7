import { may, type Caller } from '../../domain/caller.ts';
import type { Booking } from '../../domain/sales/booking.ts';
import type { Hold } from '../../domain/sales/hold.ts';
import { isOwn, mayReach } from '../../domain/sales/reach.ts';
import { byId, groupBy } from '../../domain/collections.ts';
import type { Services } from '../services.ts';
import type { HistoryEntry } from './history-entry.ts';
import { bookingsByHoldId, holdsById } from './records.ts';

export async function findHolds({ db }: Services, ids: string[]): Promise<Map<string, Hold>> {
  return byId(await holdsById(db, ids));
}

export async function findBookingsOfHolds(
  { db }: Services,
  holdIds: string[],
): Promise<Map<string, Booking>> {
  const bookings = await bookingsByHoldId(db, holdIds);
  return new Map(bookings.map((booking) => [booking.holdId, booking]));
}

/** Oldest first. A show in which nothing has happened is left out. */
export async function findHistories(
  { db }: Services,
  showIds: string[],
): Promise<Map<string, HistoryEntry[]>> {
  const entries = await db.historyEntry.findMany({
    where: { showId: { in: showIds } },
    orderBy: [{ showId: 'asc' }, { version: 'asc' }, { position: 'asc' }],
  });
  return groupBy(entries as HistoryEntry[], (entry) => entry.showId);
}

/** The record, if it is the caller's own or the caller sells for its cinema. */
export async function ifReachable<T extends Pick<Hold, 'ownerId' | 'showId'>>(
  { db }: Services,
  caller: Caller,
  record: T | null,
): Promise<T | null> {
  if (!record || isOwn(caller, record)) return record;
  if (!may(caller, 'sell')) return null;
  const { cinemaId } = await db.show.findUniqueOrThrow({ where: { id: record.showId } });
  return mayReach(caller, record, cinemaId) ? record : null;
}
