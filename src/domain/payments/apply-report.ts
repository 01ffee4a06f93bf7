import { beginSwap, swapOnCapture } from '../exchanges/pay-difference.ts';
import { partsToPay, spendGiftCards } from '../gift-cards/shares.ts';
import type { Reason } from '../reason.ts';
import { liveTickets } from '../sales/booking.ts';
import { cancelTickets } from '../sales/cancel.ts';
import { book } from '../sales/confirm-hold.ts';
import { amountToPay, type HoldStatus } from '../sales/hold.ts';
import { unchanged, type Decision } from '../writer/decision.ts';
import type { WriterEvent } from '../writer/events.ts';
import { loadedHold, type LockedShow } from '../writer/locked-show.ts';
import { hasOpenDispute, recordDisputes } from './disputes.ts';
import type { LedgerEntry } from './ledger.ts';
import { NOTHING, partsOf, share, type Parts } from './parts.ts';
import { ended, entriesOf, type EndReason, type Payment } from './payment.ts';
import { retirePayments, stored } from './sale-payments.ts';
import { recordProviderRefunds, withRefunds } from './provider-refunds.ts';
import type { Report } from './report.ts';
import { openLedger } from './sale-ledger.ts';
import type { Trail } from './trail.ts';

/**
 * Moves a payment on to agree with its provider. A report that is old, or that has been applied
 * already, changes nothing.
 */
export function applyReport(
  locked: LockedShow,
  trail: Trail,
  payment: Payment,
  report: Report,
  customerHasReturned: boolean,
): Decision<Payment> {
  const { status, settledAt } = payment;
  const { state, wasAuthorized, wasDeclined } = report;
  const closed = { wasAuthorized, settledAt: locked.now };

  if (status === 'PENDING') {
    if (state === 'AUTHORIZED' || state === 'CAPTURED')
      return authorize(locked, trail, payment, report);
    if (state === 'CLOSED') {
      const reason = wasDeclined ? 'DECLINED' : 'ABANDONED';
      return become({ ...ended(payment, reason, locked.now), ...closed });
    }
    // A decline is final only once the customer has left the provider's page: there they can retry.
    const hasGivenUp = wasDeclined && customerHasReturned;
    return hasGivenUp ? become(ended(payment, 'DECLINED', locked.now)) : unchanged(payment);
  }
  if (state === 'CAPTURED') return recordMoney(locked, trail, payment, report);
  if (state !== 'CLOSED' || settledAt) return unchanged(payment);
  return status === 'AUTHORIZED' ? lapse(locked, payment) : become({ ...payment, ...closed });
}

function authorize(
  locked: LockedShow,
  trail: Trail,
  pending: Payment,
  report: Report,
): Decision<Payment> {
  const payment = { ...pending, wasAuthorized: true, reference: report.reference };
  const hold = loadedHold(locked, payment.holdId);
  if (hold.status !== 'ACTIVE') throw new Error(`Payment ${payment.id} has outlived its hold`);
  if (report.amount !== amountToPay(hold) || report.currency !== hold.currency) {
    return become(ended(payment, 'WRONG_AMOUNT', locked.now));
  }
  if (hold.exchange) return beginSwap(locked, trail, hold, payment);
  const ledger = openLedger(locked, hold.id, { id: payment.payerId, name: payment.payerName });
  spendGiftCards(ledger, hold, partsOf(hold.seats));
  return become({ ...payment, status: 'AUTHORIZED' }, [
    ...book(locked, hold).events,
    ...ledger.events,
    ...retirePayments(locked, hold.id, 'ALREADY_PAID', payment.id),
  ]);
}

function recordMoney(
  locked: LockedShow,
  trail: Trail,
  before: Payment,
  report: Report,
): Decision<Payment> {
  const isRecorded = before.status === 'CAPTURED' || before.status === 'REFUNDED';
  const swapped = isRecorded ? [] : recordCapture(locked, trail, before, report);
  const captured: Payment = isRecorded
    ? before
    : { ...before, status: 'CAPTURED', wasAuthorized: true, settledAt: locked.now };
  recordProviderRefunds(trail, captured, report.refunds);
  recordDisputes(trail, captured, report.disputes);
  const isDisputed = hasOpenDispute(entriesOf(trail.entries, captured));
  const disputedAt = isDisputed ? (before.disputedAt ?? locked.now) : null;
  const payment = { ...withRefunds(trail.entries, captured), disputedAt };
  return trail.events.length > 0 || payment.status !== before.status
    ? become(payment, [...swapped, ...trail.events])
    : unchanged(before);
}

/** Returns the events of the exchange that the payment completes, if any. */
function recordCapture(
  locked: LockedShow,
  trail: Trail,
  payment: Payment,
  report: Report,
): readonly WriterEvent[] {
  const ledger = trail.first;
  const hold = loadedHold(locked, payment.holdId);
  const record = (parts: Parts): LedgerEntry =>
    ledger.record('PAYMENT', parts, {
      paymentId: payment.id,
      method: 'ONLINE',
      channel: 'ONLINE',
      reference: report.reference,
      actorId: payment.payerId,
      actorName: payment.payerName,
    });
  const isSwapDue = payment.status === 'AUTHORIZED' && hold.status === 'ACTIVE';
  const swap = isSwapDue ? swapOnCapture(locked, trail, hold, record) : null;
  if (swap?.result) return swap.events;

  const parts = share(partsToPay(hold), report.amount);
  const entry = record(parts);
  const booking = locked.bookings.get(payment.holdId);
  if (payment.status === 'AUTHORIZED' && booking) {
    ledger.balance(partsOf(liveTickets(booking)), { code: 'CHANGED_WHILE_PAYING' });
  } else {
    // Somebody captured it in the provider's dashboard, or its exchange fell through just now.
    ledger.oweRefund(parts, [entry], { code: 'BOUGHT_NO_SEATS' });
  }
  return swap?.events ?? [];
}

/** Why a payment that had no live tickets was not captured, by its hold's status. */
const UNCAPTURED: Record<HoldStatus, EndReason> = {
  ACTIVE: 'CAPTURE_FAILED',
  CONFIRMED: 'BOOKING_CANCELED',
  RELEASED: 'HOLD_RELEASED',
  EXPIRED: 'HOLD_EXPIRED',
};

/** Cancels the booking of a payment whose authorisation ended without a capture. */
export function lapse(locked: LockedShow, payment: Payment): Decision<Payment> {
  const note: Reason = { code: 'CAPTURE_FAILED' };
  const booking = locked.bookings.get(payment.holdId);
  const tickets = booking ? liveTickets(booking) : [];
  const canceled = booking && tickets.length > 0 && cancelTickets(locked, booking, tickets, note);
  const ledger = openLedger(locked, payment.holdId, null);
  ledger.balance(NOTHING, note);
  const reason = canceled
    ? 'CAPTURE_FAILED'
    : UNCAPTURED[loadedHold(locked, payment.holdId).status];
  return become({ ...ended(payment, reason, locked.now), settledAt: locked.now }, [
    ...(canceled ? canceled.events : []),
    ...ledger.events,
  ]);
}

export function become(
  payment: Payment,
  consequences: readonly WriterEvent[] = [],
): Decision<Payment> {
  return { result: payment, events: [stored(payment), ...consequences] };
}
