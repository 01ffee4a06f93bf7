import type { SignedIn } from '../caller.ts';
import { codeAllowanceIn } from '../exchanges/code-allowance.ts';
import { takeTendersAfterCard, type GiftCardTender } from '../gift-cards/apply-gift-card.ts';
import { OpenLedger, stillBeingTaken } from '../payments/open-ledger.ts';
import { carryOver } from '../payments/carry-over.ts';
import { partsOf } from '../payments/parts.ts';
import { awaitsCapture, openLedger, saleAsOwner } from '../payments/sale-ledger.ts';
import type { Tendered } from '../payments/tender.ts';
import { totalOf } from '../prices.ts';
import { Refusal } from '../refusal.ts';
import {
  whyShowMoved,
  whyTotalChanged,
  type ShownTime,
  type ShownTotal,
} from '../sales/as-shown.ts';
import { liveTickets, type Booking } from '../sales/booking.ts';
import { cancelTickets } from '../sales/cancel.ts';
import { carryCheckIns } from './carry-check-ins.ts';
import { bookSeats } from '../sales/confirm-hold.ts';
import { newHold } from '../sales/hold.ts';
import { priceExchange, type NewSeats } from './price-exchange.ts';
import { unpaidTerms } from './reserve.ts';
import { bookingOf } from '../sales/reach.ts';
import type { Decision } from '../writer/decision.ts';
import { loadedHold, type LockedShow } from '../writer/locked-show.ts';
import { whyNotOnSale, whyNotTakeable } from '../sales/seat-checks.ts';
import { refusalOf } from '../sales/seat-refusals.ts';
import { judge } from '../sales/verdict.ts';

interface TillExchange extends NewSeats, Tendered, ShownTotal, ShownTime {
  readonly bookingId: string;
  readonly giftCard: GiftCardTender | null;
}

/**
 * Replaces a booking in `source` by a new one in `target`, which may be the same show. The new one
 * is the same customer's, and may have seats of the old one.
 */
export function exchangeBooking(
  source: LockedShow,
  target: LockedShow,
  caller: SignedIn,
  newHoldId: string,
  request: TillExchange,
): Decision<Booking> | Refusal {
  const old = bookingOf(source, caller, request.bookingId);
  if (old instanceof Refusal) return old;
  const oldHold = loadedHold(source, old.holdId);
  const priced =
    whyNotOnSale(target, caller) ??
    whyShowMoved(request, target.show) ??
    priceExchange(
      target,
      source.show.cinemaId,
      old,
      request,
      oldHold.appliedCode,
      codeAllowanceIn(target, oldHold),
    );
  if (priced instanceof Refusal) return priced;
  if (awaitsCapture(source, old.holdId)) return stillBeingTaken();

  const { now, show } = target;
  const { seats, pricedSeats, appliedCode } = priced;
  const choice = { state: target, now, caller, holdId: old.holdId, seats };
  const untakeable = whyNotTakeable(choice);
  if (untakeable) return untakeable;
  const { verdict, problems } = judge(choice, null);
  if (problems[0]) return refusalOf(choice, problems[0]);

  const changed = whyTotalChanged(request, totalOf(pricedSeats) - totalOf(liveTickets(old)));
  if (changed) return changed;

  // The new sale is for the same buyer, on the same terms. It is booked at once, so its hold has
  // no time to run.
  const { cancellationCutoffMinutes, keepsFeeOnCancellation } = oldHold;
  const begun = {
    ...newHold(show, newHoldId, oldHold, now),
    cancellationCutoffMinutes,
    keepsFeeOnCancellation,
  };
  const hold = { ...begun, seats: pricedSeats, appliedCode, verdict, expiresAt: now };
  const from = openLedger(source, old.holdId, caller);
  const to = new OpenLedger(saleAsOwner(target, hold), [], now, caller);
  const terms = from.amountDue.amount > 0 ? unpaidTerms(target, hold, old.onInvoice) : {};
  if (terms instanceof Refusal) return terms;
  const unpaid = carryOver(
    { ledger: from, worth: partsOf(liveTickets(old)) },
    { ledger: to, worth: partsOf(pricedSeats) },
    (extra) => takeTendersAfterCard(target, to, caller, extra, request),
  );
  if (unpaid) return unpaid;

  // A partner goes on finding the sale by its own order id.
  const paymentReference = old.channel === 'PARTNER' ? old.paymentReference : null;
  const booked = bookSeats(hold, seats, now, {
    ...terms,
    paymentReference,
    exchangedFromId: old.id,
  });
  const { result, events } = replaceBooking(source, old, booked);
  return { result, events: [...events, ...from.events, ...to.events] };
}

/** Cancels `old` in favour of a booking just made. The calling function must settle the ledgers. */
export function replaceBooking(
  source: LockedShow,
  old: Booking,
  booked: Decision<Booking>,
): Decision<Booking> {
  const { result: booking, events } = carryCheckIns(old, booked);
  const replaced = { ...old, exchangedForId: booking.id };
  const freed = cancelTickets(
    source,
    replaced,
    liveTickets(old),
    { code: 'EXCHANGED_FOR', bookingNumber: booking.number },
    'EXCHANGED',
  );
  return { result: booking, events: [...freed.events, ...events] };
}
