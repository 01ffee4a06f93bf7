import { paymentsOf, stored } from '../payments/sale-payments.ts';
import type { Decision } from '../writer/decision.ts';
import type { WriterEvent } from '../writer/events.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import { claimSeats, ownedSeats } from './claims.ts';

/** Gives one customer's holds to another, with their seats, bookings and payments. */
export function handOverSales(locked: LockedShow, from: string, to: string): Decision<null> {
  const showId = locked.show.id;
  const events: WriterEvent[] = [];
  for (const before of locked.holds.values()) {
    if (before.ownerId !== from) continue;
    const hold = { ...before, ownerId: to, customerId: to };
    const booking = locked.bookings.get(hold.id);
    const seats = ownedSeats(locked, hold.id, booking?.tickets ?? hold.seats);
    events.push(...claimSeats(hold, seats, 'CHANGED', booking?.payBy));
    if (booking) events.push({ showId, kind: 'booking', booking: { ...booking, ownerId: to } });
    for (const payment of paymentsOf(locked, hold.id)) {
      if (payment.payerId === from) events.push(stored({ ...payment, payerId: to }));
    }
  }
  return { result: null, events };
}
