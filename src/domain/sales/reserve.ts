import type { SignedIn } from '../caller.ts';
import { addMinutes } from '../clock.ts';
import { Account } from '../payments/account.ts';
import { NOTHING, partsOf } from '../payments/parts.ts';
import { retirePayments } from '../payments/payment.ts';
import { takeTenders, type Takings } from '../payments/tender.ts';
import { totalOf } from '../prices.ts';
import { InvalidInput, Refusal } from '../refusal.ts';
import { isLive } from '../show-state.ts';
import { bookingCanceled, liveTickets, type Booking } from './booking.ts';
import { claimSeats, ownedSeats } from './claims.ts';
import { book, type BookingTerms } from './confirm-hold.ts';
import { changedContact, type ContactChange } from './contact.ts';
import type { Hold } from './hold.ts';
import {
  bookingOf,
  holdOf,
  loadedHold,
  unchanged,
  whyEnded,
  type Decision,
  type Sales,
} from './sales.ts';
import { standingProblems } from './verdict.ts';

interface Reservation {
  readonly holdId: string;
  readonly contact?: ContactChange | null;
  readonly onInvoice?: boolean | null;
}

/** Books a hold with all of its price still to pay. */
export function reserveHold(
  sales: Sales,
  caller: SignedIn,
  request: Reservation,
): Decision<Booking> | Refusal {
  const held = holdOf(sales, caller, request.holdId);
  if (held instanceof Refusal) return held;
  const onInvoice = request.onInvoice ?? false;
  const earlier = sales.bookings.get(held.id);
  const isRepeat =
    earlier?.onInvoice === onInvoice && (onInvoice || earlier.payBy || totalOf(held.seats) === 0);
  if (isRepeat) return unchanged(earlier);

  const refusal = whyEnded(sales, held) ?? standingProblems(sales, sales.now, caller, held)[0];
  if (refusal) return refusal;
  const hold = { ...held, ...changedContact(held, request.contact) };
  if (!hold.contactName) return new InvalidInput('contact.name', 'a reservation needs a name');
  if (!hold.contactPhone && !hold.contactEmail) {
    return new InvalidInput('contact.phone', 'a reservation needs a phone number or an email');
  }
  const terms = unpaidTerms(sales, hold, onInvoice);
  if (terms instanceof Refusal) return terms;

  const { result, events } = book(sales, hold, terms);
  const account = new Account(sales, hold.id, caller);
  account.setAmountDue(partsOf(hold.seats), onInvoice ? 'On invoice.' : 'To be paid on arrival.');
  const retired = retirePayments(sales, hold.id, 'HOLD_CHANGED');
  return { result, events: [...events, ...account.events, ...retired] };
}

/** Seats that cost nothing have no deadline, as there is nothing to wait for. */
export function unpaidTerms(
  { show, now }: Sales,
  hold: Hold,
  onInvoice: boolean,
): BookingTerms | Refusal {
  if (onInvoice || totalOf(hold.seats) === 0) return { onInvoice };
  const minutes = show.cinema.reservationCutoffMinutes;
  const payBy = addMinutes(show.startsAt, -minutes);
  return isLive(payBy, now)
    ? { payBy }
    : new Refusal('RESERVATIONS_CLOSED', `Reservations close ${minutes} minutes before the show.`);
}

/** Takes all that is due, on a reservation or an invoice. */
export function payBooking(
  sales: Sales,
  caller: SignedIn,
  request: Takings & { readonly bookingId: string },
): Decision<Booking> | Refusal {
  const booking = bookingOf(sales, caller, request.bookingId);
  if (booking instanceof Refusal) return booking;
  if (booking.status === 'CANCELED') return bookingCanceled(booking);
  const account = new Account(sales, booking.holdId, caller);
  if (account.amountDue.amount === 0) {
    return new Refusal('NOTHING_TO_PAY', 'Nothing is due on this booking.');
  }
  const refusal = takeTenders(account, caller, account.amountDue, request);
  if (refusal) return refusal;
  account.setAmountDue(NOTHING, 'Paid.');
  const { result, events } = keepForGood(sales, booking);
  return { result, events: [...events, ...account.events] };
}

/** Lifts the deadline from a booking on which nothing is due any more. */
export function keepForGood(sales: Sales, before: Booking): Decision<Booking> {
  const hold = loadedHold(sales, before.holdId);
  const booking = { ...before, payBy: null };
  const seats = ownedSeats(sales, hold.id, liveTickets(booking));
  return {
    result: booking,
    events: [...claimSeats(hold, seats, 'PAID'), { showId: hold.showId, kind: 'booking', booking }],
  };
}
