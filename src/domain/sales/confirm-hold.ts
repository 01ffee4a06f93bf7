import type { SignedIn } from '../caller.ts';
import { spendGiftCards } from '../gift-cards/shares.ts';
import { newChildId } from '../ids.ts';
import { openLedger } from '../payments/sale-ledger.ts';
import { partsOf } from '../payments/parts.ts';
import { retirePayments } from '../payments/sale-payments.ts';
import { takeTenders, wasPaidWith, type Tendered } from '../payments/tender.ts';
import { Refusal } from '../refusal.ts';
import { whyHoldChanged, whyPriceChanged, type ShownHold } from './as-shown.ts';
import type { Seat } from '../seating/seat.ts';
import { newBookingNumber, newLinkToken, type Booking } from './booking.ts';
import { claimSeats, ownedSeats } from './claims.ts';
import type { Hold } from './hold.ts';
import { holdOf, whyEnded } from './reach.ts';
import { unchanged, type Decision } from '../writer/decision.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import { newTicketCode } from '../tickets/ticket-code.ts';
import { standingProblems } from './verdict.ts';

export function confirmHold(
  locked: LockedShow,
  caller: SignedIn,
  holdId: string,
  tendered: Tendered & ShownHold,
): Decision<Booking> | Refusal {
  const hold = holdOf(locked, caller, holdId);
  if (hold instanceof Refusal) return hold;

  const { paymentReference = null, tenders } = tendered;
  // An existing booking counts as a repeat of this request only if it has the expected total.
  const booking = whyPriceChanged(tendered, hold) ? null : locked.bookings.get(hold.id);
  if (booking && paymentReference === null && !tenders) return unchanged(booking);
  if (booking?.paymentReference === paymentReference && wasPaidWith(locked, hold, tendered)) {
    return unchanged(booking);
  }

  const ledger = openLedger(locked, hold.id, caller);
  const refusal =
    whyEnded(locked, hold) ??
    whyHoldChanged(tendered, locked.show, hold) ??
    standingProblems(locked, locked.now, caller, hold)[0] ??
    takeTenders(ledger, caller, spendGiftCards(ledger, hold, partsOf(hold.seats)), tendered);
  if (refusal) return refusal;
  const { result, events } = book(locked, hold, { paymentReference });
  return {
    result,
    events: [...events, ...ledger.events, ...retirePayments(locked, hold.id, 'ALREADY_PAID')],
  };
}

export type BookingTerms = Partial<
  Pick<Booking, 'paymentReference' | 'payBy' | 'onInvoice' | 'exchangedFromId'>
>;

/** Books the seats that a hold has been keeping. */
export function book(locked: LockedShow, hold: Hold, terms: BookingTerms = {}): Decision<Booking> {
  const seats = ownedSeats(locked, hold.id, hold.seats);
  if (seats.length !== hold.seats.length) throw new Error(`Hold ${hold.id} has lost a seat`);
  return bookSeats(hold, seats, locked.now, terms);
}

/** Confirms the hold and issues its tickets. The caller has checked that it may have `seats`. */
export function bookSeats(
  hold: Hold,
  seats: readonly Seat[],
  now: Date,
  terms: BookingTerms,
): Decision<Booking> {
  const { showId, channel, ownerId, currency } = hold;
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
    importedNumber: null,
    importedHash: null,
    importedShow: null,
    ...terms,
    createdAt: now,
    tickets: hold.seats.map((seat, position) => ({
      ...seat,
      showId,
      bookingId: id,
      id: newChildId(id),
      position,
      channel,
      code: newTicketCode(),
      importedCode: null,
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
