import type { SignedIn } from '../caller.ts';
import { addMinutes } from '../clock.ts';
import { whyNotForCustomer } from '../codes/apply-code.ts';
import { takeTendersAfterCard, type GiftCardTender } from '../gift-cards/apply-gift-card.ts';
import { openLedger } from '../payments/sale-ledger.ts';
import { NOTHING, partsOf } from '../payments/parts.ts';
import { retirePayments } from '../payments/sale-payments.ts';
import type { Tendered } from '../payments/tender.ts';
import { totalOf } from '../prices.ts';
import { InvalidInput, Refusal } from '../refusal.ts';
import { isLive } from '../show-state.ts';
import {
  whyHoldChanged,
  whyTotalChanged,
  type ShownHold,
  type ShownTotal,
} from '../sales/as-shown.ts';
import { bookingCanceled, liveTickets, type Booking } from '../sales/booking.ts';
import { claimSeats, ownedSeats } from '../sales/claims.ts';
import { book, type BookingTerms } from '../sales/confirm-hold.ts';
import { changedContact, type ContactChange } from '../sales/contact.ts';
import type { Hold } from '../sales/hold.ts';
import { bookingOf, holdOf, whyEnded, whyFixed } from '../sales/reach.ts';
import { unchanged, type Decision } from '../writer/decision.ts';
import { loadedHold, type LockedShow } from '../writer/locked-show.ts';
import { standingProblems } from '../sales/verdict.ts';

interface Reservation extends ShownHold {
  readonly holdId: string;
  readonly contact?: ContactChange | null;
  readonly onInvoice?: boolean | null;
}

/** Books a hold with all of its price still to pay. */
export function reserveHold(
  locked: LockedShow,
  caller: SignedIn,
  request: Reservation,
): Decision<Booking> | Refusal {
  const held = holdOf(locked, caller, request.holdId);
  if (held instanceof Refusal) return held;
  const onInvoice = request.onInvoice ?? false;
  const earlier = locked.bookings.get(held.id);
  const isRepeat =
    earlier?.onInvoice === onInvoice && (onInvoice || earlier.payBy || totalOf(held.seats) === 0);
  if (isRepeat && !whyTotalChanged(request, totalOf(held.seats))) return unchanged(earlier);

  const refusal =
    whyEnded(locked, held) ??
    whyFixed(held) ??
    whyHoldChanged(request, locked.show, held) ??
    standingProblems(locked, locked.now, caller, held)[0];
  if (refusal) return refusal;
  if (held.giftCards) {
    return new InvalidInput('holdId', 'has a gift card. Take it off, or take the rest now');
  }
  const hold = { ...held, ...changedContact(held, request.contact) };
  if (!hold.contactName) return new InvalidInput('contact.name', 'a reservation needs a name');
  if (!hold.contactPhone && !hold.contactEmail) {
    return new InvalidInput('contact.phone', 'a reservation needs a phone number or an email');
  }
  const overLimit = hold.contactEmail !== held.contactEmail && whyNotForCustomer(locked, hold);
  const terms = overLimit || unpaidTerms(locked, hold, onInvoice);
  if (terms instanceof Refusal) return terms;

  const { result, events } = book(locked, hold, terms);
  const ledger = openLedger(locked, hold.id, caller);
  ledger.setAmountDue(partsOf(hold.seats), {
    code: onInvoice ? 'DUE_ON_INVOICE' : 'DUE_ON_ARRIVAL',
  });
  const retired = retirePayments(locked, hold.id, 'HOLD_CHANGED');
  return { result, events: [...events, ...ledger.events, ...retired] };
}

/**
 * When the booking must be paid. An invoice has no deadline, and nor do seats that cost nothing.
 */
export function unpaidTerms(
  { show, now }: LockedShow,
  hold: Hold,
  onInvoice: boolean,
): BookingTerms | Refusal {
  if (onInvoice || totalOf(hold.seats) === 0) return { onInvoice };
  const minutes = show.cinema.reservationCutoffMinutes;
  const payBy = addMinutes(show.startsAt, -minutes);
  return isLive(payBy, now) ? { payBy } : new Refusal('RESERVATIONS_CLOSED', { minutes });
}

interface BookingPayment extends Tendered, ShownTotal {
  readonly bookingId: string;
  readonly giftCard: GiftCardTender | null;
}

/** Takes payment of everything that is due on a reservation or an invoice. */
export function payBooking(
  locked: LockedShow,
  caller: SignedIn,
  request: BookingPayment,
): Decision<Booking> | Refusal {
  const booking = bookingOf(locked, caller, request.bookingId);
  if (booking instanceof Refusal) return booking;
  if (booking.status === 'CANCELED') return bookingCanceled(booking);
  const ledger = openLedger(locked, booking.holdId, caller);
  if (ledger.amountDue.amount === 0) {
    return new Refusal('NOTHING_TO_PAY', { on: 'booking' });
  }
  const refusal =
    whyTotalChanged(request, ledger.amountDue.amount) ??
    takeTendersAfterCard(locked, ledger, caller, ledger.amountDue, request);
  if (refusal) return refusal;
  ledger.setAmountDue(NOTHING, { code: 'PAID' });
  const { result, events } = keepForGood(locked, booking);
  return { result, events: [...events, ...ledger.events] };
}

/** Lifts the deadline from a booking on which nothing is due any more. */
export function keepForGood(locked: LockedShow, before: Booking): Decision<Booking> {
  const hold = loadedHold(locked, before.holdId);
  const booking = { ...before, payBy: null };
  const seats = ownedSeats(locked, hold.id, liveTickets(booking));
  return {
    result: booking,
    events: [...claimSeats(hold, seats, 'PAID'), { showId: hold.showId, kind: 'booking', booking }],
  };
}
