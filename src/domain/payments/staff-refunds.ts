import { may, type SignedIn } from '../caller.ts';
import { holdIdOf } from '../ids.ts';
import { sum } from '../money.ts';
import { notFound, Refusal } from '../refusal.ts';
import type { Booking } from '../sales/booking.ts';
import { bookingOf, unchanged, type Decision, type Sales } from '../sales/sales.ts';
import { Account, stillBeingTaken } from './account.ts';
import {
  isAutomatic,
  kept,
  moneyOnly,
  ofKind,
  owedOf,
  receiptsOf,
  type LedgerEntry,
  type PaymentMethod,
} from './ledger.ts';
import { less, NOTHING, share } from './parts.ts';
import { paymentsOf, stored } from './payment.ts';
import { withRefunds } from './provider-refunds.ts';

/** Gives money back, and leaves the seats as they are. */
export function refundBooking(
  sales: Sales,
  caller: SignedIn,
  request: { readonly bookingId: string; readonly amount?: number | null; readonly reason: string },
): Decision<Booking> | Refusal {
  const booking = bookingOf(sales, caller, request.bookingId);
  if (booking instanceof Refusal) return booking;
  const account = new Account(sales, booking.holdId, caller);
  if (account.awaitsCapture) return stillBeingTaken();

  const payments = receiptsOf(moneyOnly(account.ledger));
  const most = sum(payments, (payment) => account.leftOf(payment).amount);
  const amount = request.amount ?? most;
  if (amount > most) {
    return new Refusal('REFUND_TOO_LARGE', `Only ${most}, in minor units, is left to refund.`);
  }
  const parts = share(kept(account.ledger), amount);
  account.oweRefund(parts, payments, request.reason);
  account.adjust(less(NOTHING, parts), request.reason);
  return { result: booking, events: account.events };
}

/** Says that a refund which was owed has been handed over. */
export function recordRefund(
  sales: Sales,
  caller: SignedIn,
  request: {
    readonly entryId: string;
    readonly method?: PaymentMethod | null;
    readonly reference?: string | null;
  },
): Decision<LedgerEntry> | Refusal {
  const account = new Account(sales, holdIdOf(request.entryId), caller);
  const due = ofKind(account.ledger, 'REFUND_DUE').find(({ id }) => id === request.entryId);
  if (!due || !may(caller, 'sell', due.cinemaId)) return notFound('refund');
  const owed = owedOf(account.ledger, due);
  if (owed.amount === 0) return unchanged(due);
  if (isAutomatic(account.ledger, due)) {
    return new Refusal('PAYMENT_IN_PROGRESS', 'The payment provider is making this refund.');
  }

  account.recordUnder(due, 'REFUND', owed, {
    method: request.method ?? (due.method === 'ONLINE' ? 'EXTERNAL' : due.method),
    reference: request.reference ?? null,
  });
  const restated = paymentsOf(sales, due.holdId)
    .filter(({ id }) => id === due.paymentId)
    .map((payment) => stored(withRefunds(account.ledger, payment)));
  return { result: due, events: [...account.events, ...restated] };
}
