import { may, type SignedIn } from '../caller.ts';
import { holdIdOf } from '../ids.ts';
import { notFound, Refusal } from '../refusal.ts';
import { whyTotalChanged, type ShownTotal } from '../sales/as-shown.ts';
import type { Booking } from '../sales/booking.ts';
import { bookingOf, isOwn } from '../sales/reach.ts';
import { unchanged, type Decision } from '../writer/decision.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import { stillBeingTaken } from './open-ledger.ts';
import {
  childrenOf,
  kept,
  moneyOnly,
  ofKind,
  owedOf,
  receiptsOf,
  refundable,
  total,
  type LedgerEntry,
  type PaymentMethod,
} from './ledger.ts';
import { less, NOTHING, share } from './parts.ts';
import { paymentsOf, stored } from './sale-payments.ts';
import { withRefunds } from './provider-refunds.ts';
import { isOwedByHand, isPartnersToRefund } from './refund-status.ts';
import { awaitsCapture, openLedger } from './sale-ledger.ts';

/** Gives money back, and leaves the seats as they are. */
export function refundBooking(
  locked: LockedShow,
  caller: SignedIn,
  request: ShownTotal & {
    readonly bookingId: string;
    readonly amount?: number | null;
    readonly reason: string;
  },
): Decision<Booking> | Refusal {
  const booking = bookingOf(locked, caller, request.bookingId);
  if (booking instanceof Refusal) return booking;
  if (awaitsCapture(locked, booking.holdId)) return stillBeingTaken();

  const ledger = openLedger(locked, booking.holdId, caller);
  const payments = receiptsOf(moneyOnly(ledger.entries));
  const most = refundable(ledger.entries);
  const changed = whyTotalChanged(request, most);
  if (changed) return changed;
  const amount = request.amount ?? most;
  if (amount > most) {
    return new Refusal('REFUND_TOO_LARGE', { left: most });
  }
  const parts = share(kept(ledger.entries), amount);
  ledger.oweRefund(parts, payments, request.reason);
  ledger.adjust(less(NOTHING, parts), request.reason);
  return { result: booking, events: ledger.events };
}

/** Records that staff, or the partner that took the money, have made a refund that was owed. */
export function recordRefund(
  locked: LockedShow,
  caller: SignedIn,
  request: ShownTotal & {
    readonly entryId: string;
    readonly method?: PaymentMethod | null;
    readonly reference?: string | null;
  },
): Decision<LedgerEntry> | Refusal {
  const holdId = holdIdOf(request.entryId);
  const hold = locked.holds.get(holdId);
  if (!hold) return notFound('refund');
  const ledger = openLedger(locked, holdId, caller);
  const due = ofKind(ledger.entries, 'REFUND_DUE').find(({ id }) => id === request.entryId);
  if (!due) return notFound('refund');
  const tookTheMoney = isOwn(caller, hold) && isPartnersToRefund(due);
  if (!tookTheMoney && !may(caller, 'sell', due.cinemaId)) return notFound('refund');
  const owed = owedOf(ledger.entries, due);
  const withheld = total(childrenOf(ledger.entries, due), 'REFUND_WITHHELD');
  if (owed.amount === 0 && withheld.amount > 0) return new Refusal('PAYMENT_DISPUTED');
  const changed = whyTotalChanged(request, owed.amount);
  if (changed) return changed;
  if (owed.amount === 0) return unchanged(due);
  if (!isOwedByHand(ledger.entries, due)) {
    return new Refusal('PAYMENT_IN_PROGRESS', { step: 'refund' });
  }

  ledger.recordUnder(due, 'REFUND', owed, {
    method:
      request.method ??
      (due.method === 'ONLINE' || due.method === 'IMPORTED' ? 'EXTERNAL' : due.method),
    reference: request.reference ?? null,
  });
  const restated = paymentsOf(locked, due.holdId)
    .filter(({ id }) => id === due.paymentId)
    .map((payment) => stored(withRefunds(ledger.entries, payment)));
  return { result: due, events: [...ledger.events, ...restated] };
}
