import { replaceBooking } from '../box-office/exchange.ts';
import type { SignedIn } from '../caller.ts';
import { usedUp } from '../codes/conditions.ts';
import { coveredCount } from '../codes/price-with-offer.ts';
import { spendGiftCards } from '../gift-cards/shares.ts';
import { holdIdOf } from '../ids.ts';
import { carryOver, refundOnExchange } from '../payments/carry-over.ts';
import { stillBeingTaken, type OpenLedger } from '../payments/open-ledger.ts';
import { partsOf, type Parts } from '../payments/parts.ts';
import { awaitsCapture, openLedger } from '../payments/sale-ledger.ts';
import { retirePayments } from '../payments/sale-payments.ts';
import { takeTenders, type Tendered } from '../payments/tender.ts';
import { notFound, Refusal } from '../refusal.ts';
import { whyHoldChanged, type ShownHold } from '../sales/as-shown.ts';
import { bookingCanceled, liveTickets, type Booking } from '../sales/booking.ts';
import { bookSeats } from '../sales/confirm-hold.ts';
import type { Hold } from '../sales/hold.ts';
import { holdOf, whyEnded } from '../sales/reach.ts';
import { unchanged, type Decision } from '../writer/decision.ts';
import { loadedHold, showOfHold, type LockedShow } from '../writer/locked-show.ts';
import { codeAllowanceIn } from './code-allowance.ts';
import type { Exchange } from './exchange.ts';

/** A live exchange hold in `target`, with the booking in `source` that it can replace. */
interface Swap {
  readonly target: LockedShow;
  readonly hold: Hold;
  readonly exchange: Exchange;
  readonly source: LockedShow;
  readonly old: Booking;
}

/** The hold of the booking that this one is to replace, if a command must load that as well. */
export function missingSourceOf(shows: readonly LockedShow[], holdId: string): string | null {
  const hold = showOfHold(shows, holdId)?.holds.get(holdId);
  if (hold?.status !== 'ACTIVE' || !hold.exchange) return null;
  const oldHoldId = holdIdOf(hold.exchange.bookingId);
  return showOfHold(shows, oldHoldId) ? null : oldHoldId;
}

/** Refuses if the hold has ended, or its booking is no longer the one that it was priced against. */
export function swapOf(shows: readonly LockedShow[], hold: Hold): Swap | Refusal {
  const { exchange } = hold;
  const target = showOfHold(shows, hold.id);
  if (!target || !exchange) return notFound('hold');
  const hasEnded = whyEnded(target, hold);
  if (hasEnded) return hasEnded;
  const oldHoldId = holdIdOf(exchange.bookingId);
  const source = showOfHold(shows, oldHoldId);
  const old = source?.bookings.get(oldHoldId);
  if (!source || !old) throw new Error(`Booking ${exchange.bookingId} is not loaded`);

  if (old.status === 'CANCELED') return bookingCanceled(old);
  const tickets = liveTickets(old);
  const used = tickets.find((ticket) => ticket.checkedInAt);
  if (used) return new Refusal('TICKET_USED', { seat: used.label });
  const worth = partsOf([...exchange.staying, ...hold.seats]);
  const refund = refundOnExchange(source.ledgers.get(oldHoldId) ?? [], partsOf(tickets), worth);
  const isAsPriced =
    tickets.map(({ label }) => label).join() === exchange.labels.join() &&
    refund === exchange.refund;
  if (!isAsPriced) return new Refusal('BOOKING_CHANGED');
  // The hold has no use of its own, so another order may have taken the allowance since.
  const allowance = codeAllowanceIn(target, loadedHold(source, oldHoldId));
  if (coveredCount(hold.seats) > allowance) return usedUp(allowance, true);
  return { target, hold, exchange, source, old };
}

/** Why no money may be taken for an exchange hold now. */
export function whyNotSwappable(shows: readonly LockedShow[], hold: Hold): Refusal | null {
  const swap = swapOf(shows, hold);
  if (swap instanceof Refusal) return swap;
  return awaitsCapture(swap.target, hold.id) ? stillBeingTaken() : null;
}

/** Confirms an exchange hold that has nothing to pay, or whose difference staff have taken. */
export function confirmExchange(
  target: LockedShow,
  otherShows: readonly LockedShow[],
  caller: SignedIn,
  holdId: string,
  tendered: Tendered & ShownHold,
): Decision<Booking> | Refusal {
  const hold = holdOf(target, caller, holdId);
  if (hold instanceof Refusal) return hold;
  const booking = target.bookings.get(holdId);
  if (booking && !tendered.tenders && !tendered.paymentReference) return unchanged(booking);
  const swap = swapOf([target, ...otherShows], hold);
  if (swap instanceof Refusal) return swap;
  if (awaitsCapture(target, holdId)) return stillBeingTaken();

  const ledger = openLedger(target, holdId, caller);
  const swapped =
    whyHoldChanged(tendered, target.show, hold) ??
    makeSwap(swap, ledger, caller, (extra) => takeTenders(ledger, caller, extra, tendered));
  if (swapped instanceof Refusal) return swapped;
  const retired = retirePayments(target, holdId, 'ALREADY_PAID');
  return { ...swapped, events: [...swapped.events, ...ledger.events, ...retired] };
}

/** Replaces the booking. The calling function must store the events of `to`, the hold's ledger. */
export function makeSwap(
  { target, hold, exchange, source, old }: Swap,
  to: OpenLedger,
  caller: SignedIn | null,
  takeExtra: (extra: Parts) => Refusal | null,
): Decision<Booking> | Refusal {
  const { ownerId, customerId } = loadedHold(source, old.holdId);
  const sold: Hold = {
    ...hold,
    ownerId,
    customerId: customerId ?? old.id,
    seats: [...exchange.staying, ...hold.seats],
    appliedCode: exchange.code,
    exchange: { ...exchange, staying: [], confirmedById: hold.ownerId },
  };
  const from = openLedger(source, old.holdId, caller);
  const unpaid = carryOver(
    { ledger: from, worth: partsOf(liveTickets(old)) },
    { ledger: to, worth: partsOf(sold.seats) },
    (extra) => takeExtra(spendGiftCards(to, hold, extra)),
  );
  if (unpaid) return unpaid;
  const seats = sold.seats.flatMap(({ label }) => target.layout.find(label) ?? []);
  const booked = bookSeats(sold, seats, target.now, { exchangedFromId: old.id });
  const { result, events } = replaceBooking(source, old, booked);
  return { result, events: [...events, ...from.events] };
}
