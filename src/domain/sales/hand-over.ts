import { paymentsOf, stored } from '../payments/sale-payments.ts';
import type { WriterEvent } from '../writer/events.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import { claimSeats, ownedSeats } from './claims.ts';
import type { Hold } from './hold.ts';

/** Gives all of one customer's loaded holds to another. */
export function handOverSales(locked: LockedShow, from: string, to: string): WriterEvent[] {
  return [...locked.holds.values()]
    .filter(({ ownerId }) => ownerId === from)
    .flatMap((hold) => handOverHold(locked, hold, to));
}

/** Gives a hold to another customer, with its seats, booking and payments. */
export function handOverHold(locked: LockedShow, before: Hold, to: string): WriterEvent[] {
  const { showId, id, ownerId: from } = before;
  const hold = { ...before, ownerId: to, customerId: to };
  const booking = locked.bookings.get(id);
  const seats = ownedSeats(locked, id, booking?.tickets ?? hold.seats);
  const events = claimSeats(hold, seats, 'CHANGED', booking?.payBy);
  if (booking) events.push({ showId, kind: 'booking', booking: { ...booking, ownerId: to } });
  for (const payment of paymentsOf(locked, id)) {
    if (payment.payerId === from) events.push(stored({ ...payment, payerId: to }));
  }
  return events;
}
