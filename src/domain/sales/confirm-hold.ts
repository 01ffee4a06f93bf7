import type { SignedIn } from '../caller.ts';
import { newChildId } from '../ids.ts';
import { Account } from '../payments/account.ts';
import { partsOf } from '../payments/parts.ts';
import { retirePayments } from '../payments/payment.ts';
import { takeTenders, wasPaidWith, type Takings } from '../payments/tender.ts';
import { Refusal } from '../refusal.ts';
import { newBookingNumber, newLinkToken, type Booking } from './booking.ts';
import { claimSeats, ownedSeats } from './claims.ts';
import type { Hold } from './hold.ts';
import { holdOf, unchanged, whyEnded, type Decision, type Sales } from './sales.ts';
import { newTicketCode } from './ticket-code.ts';
import { standingProblems } from './verdict.ts';

export function confirmHold(
  sales: Sales,
  caller: SignedIn,
  holdId: string,
  takings: Takings,
): Decision<Booking> | Refusal {
  const hold = holdOf(sales, caller, holdId);
  if (hold instanceof Refusal) return hold;

  const { paymentReference = null, tenders } = takings;
  const booking = sales.bookings.get(hold.id);
  if (booking && paymentReference === null && !tenders) return unchanged(booking);
  if (booking?.paymentReference === paymentReference && wasPaidWith(sales, hold, takings)) {
    return unchanged(booking);
  }

  const account = new Account(sales, hold.id, caller);
  const refusal =
    whyEnded(sales, hold) ??
    standingProblems(sales, sales.now, caller, hold)[0] ??
    takeTenders(account, caller, partsOf(hold.seats), takings);
  if (refusal) return refusal;
  const { result, events } = book(sales, hold, { paymentReference });
  return {
    result,
    events: [...events, ...account.events, ...retirePayments(sales, hold.id, 'ALREADY_PAID')],
  };
}

export type BookingTerms = Partial<
  Pick<Booking, 'paymentReference' | 'payBy' | 'onInvoice' | 'exchangedFromId'>
>;

export function book(sales: Sales, hold: Hold, terms: BookingTerms = {}): Decision<Booking> {
  const { showId, channel, ownerId, currency } = hold;
  const seats = ownedSeats(sales, hold.id, hold.seats);
  if (seats.length !== hold.seats.length) throw new Error(`Hold ${hold.id} has lost a seat`);

  const id = newChildId(hold.id);
  const booking: Booking = {
    showId,
    id,
    holdId: hold.id,
    number: newBookingNumber(),
    linkToken: newLinkToken(),
    status: 'CONFIRMED',
    channel,
    ownerId,
    currency,
    paymentReference: null,
    payBy: null,
    onInvoice: false,
    exchangedFromId: null,
    exchangedForId: null,
    ...terms,
    createdAt: sales.now,
    tickets: hold.seats.map((seat, position) => ({
      ...seat,
      showId,
      bookingId: id,
      position,
      channel,
      code: newTicketCode(),
      checkedInAt: null,
      canceledAt: null,
    })),
  };
  return {
    result: booking,
    events: [
      ...claimSeats({ ...hold, status: 'CONFIRMED' }, seats, 'BOOKED', booking.payBy),
      { showId, kind: 'booking', booking },
    ],
  };
}
