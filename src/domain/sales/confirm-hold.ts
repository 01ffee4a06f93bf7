import type { SignedIn } from '../caller.ts';
import { newChildId } from '../ids.ts';
import { totalOf } from '../prices.ts';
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
  paymentReference: string | null,
): Decision<Booking> | Refusal {
  const hold = holdOf(sales, caller, holdId);
  if (hold instanceof Refusal) return hold;

  const booking = sales.bookings.get(hold.id);
  const isRepeat = paymentReference === null || paymentReference === booking?.paymentReference;
  if (booking && isRepeat) return unchanged(booking);

  const refusal = whyEnded(sales, hold) ?? standingProblems(sales, sales.now, caller, hold)[0];
  if (refusal) return refusal;
  if (paymentReference === null && totalOf(hold.seats) > 0) {
    return new Refusal('PAYMENT_REQUIRED', 'These seats have not been paid for yet.');
  }
  return book(sales, hold, paymentReference);
}

function book(sales: Sales, hold: Hold, paymentReference: string | null): Decision<Booking> {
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
    paymentReference,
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
      ...claimSeats({ ...hold, status: 'CONFIRMED' }, seats, 'BOOKED'),
      { showId, kind: 'booking', booking },
    ],
  };
}
