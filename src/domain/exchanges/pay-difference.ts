import { ended, type Payment } from '../payments/payment.ts';
import type { Parts } from '../payments/parts.ts';
import { retirePayments, stored } from '../payments/sale-payments.ts';
import type { Trail } from '../payments/trail.ts';
import { Refusal } from '../refusal.ts';
import type { Booking } from '../sales/booking.ts';
import { renew } from '../sales/change-hold.ts';
import { endHold } from '../sales/end-hold.ts';
import type { Hold } from '../sales/hold.ts';
import type { Decision } from '../writer/decision.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import { makeSwap, swapOf } from './finish-exchange.ts';

// An ordinary hold is booked when its payment is authorised. An exchange waits for the capture,
// since a capture can fail, and the old seats may have been sold again by then.

/** Keeps the hold for the capture of an authorised payment, or ends both if the booking changed. */
export function beginSwap(
  locked: LockedShow,
  trail: Trail,
  hold: Hold,
  pending: Payment,
): Decision<Payment> {
  if (swapOf(trail.shows, hold) instanceof Refusal) {
    const payment = ended(pending, 'HOLD_RELEASED', locked.now);
    const { events } = endHold(locked, hold, 'RELEASED');
    return { result: payment, events: [...events, stored(payment)] };
  }
  const payment: Payment = { ...pending, status: 'AUTHORIZED' };
  const retired = retirePayments(locked, hold.id, 'ALREADY_PAID', payment.id);
  return { result: payment, events: [stored(payment), ...renew(locked, hold).events, ...retired] };
}

/** Makes the exchange, or else releases the hold and leaves the payment unrecorded. */
export function swapOnCapture(
  locked: LockedShow,
  trail: Trail,
  hold: Hold,
  recordPayment: (parts: Parts) => unknown,
): Decision<Booking | null> {
  const swap = swapOf(trail.shows, hold);
  const swapped =
    swap instanceof Refusal
      ? swap
      : makeSwap(swap, trail.first, null, (extra) => {
          recordPayment(extra);
          return null;
        });
  if (!(swapped instanceof Refusal)) return swapped;
  return { result: null, events: endHold(locked, hold, 'RELEASED').events };
}
