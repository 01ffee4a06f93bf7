import { liveTickets } from '../sales/booking.ts';
import { cancelTickets } from '../sales/cancel.ts';
import { book } from '../sales/confirm-hold.ts';
import {
  loadedHold,
  unchanged,
  type Decision,
  type SaleEvent,
  type Sales,
} from '../sales/sales.ts';
import { Account } from './account.ts';
import { NOTHING, partsOf, share } from './parts.ts';
import { ended, retirePayments, stored, type Payment } from './payment.ts';
import { recordProviderRefunds, withRefunds } from './provider-refunds.ts';
import type { Report } from './report.ts';
import type { Trail } from './trail.ts';

/**
 * Moves a payment on to agree with its provider. A report that is old, or that has been applied
 * already, changes nothing.
 */
export function applyReport(
  sales: Sales,
  trail: Trail,
  payment: Payment,
  report: Report,
  customerHasReturned: boolean,
): Decision<Payment> {
  const { status, settledAt } = payment;
  const { state, wasAuthorized, wasDeclined } = report;
  const closed = { wasAuthorized, settledAt: sales.now };

  if (status === 'PENDING') {
    if (state === 'AUTHORIZED' || state === 'CAPTURED') return authorize(sales, payment, report);
    if (state === 'CLOSED') {
      const reason = wasDeclined ? 'DECLINED' : 'ABANDONED';
      return become({ ...ended(payment, reason, sales.now), ...closed });
    }
    // While they are still on the provider's page, they can try another card there.
    const hasGivenUp = wasDeclined && customerHasReturned;
    return hasGivenUp ? become(ended(payment, 'DECLINED', sales.now)) : unchanged(payment);
  }
  if (state === 'CAPTURED') return recordMoney(sales, trail, payment, report);
  if (state !== 'CLOSED' || settledAt) return unchanged(payment);
  return status === 'AUTHORIZED' ? lapse(sales, payment) : become({ ...payment, ...closed });
}

function authorize(sales: Sales, pending: Payment, report: Report): Decision<Payment> {
  const payment = { ...pending, wasAuthorized: true };
  const hold = loadedHold(sales, payment.holdId);
  if (hold.status !== 'ACTIVE') throw new Error(`Payment ${payment.id} has outlived its hold`);
  if (report.amount !== partsOf(hold.seats).amount || report.currency !== hold.currency) {
    return become(ended(payment, 'WRONG_AMOUNT', sales.now));
  }
  return become({ ...payment, status: 'AUTHORIZED' }, [
    ...book(sales, hold).events,
    ...retirePayments(sales, hold.id, 'ALREADY_PAID', payment.id),
  ]);
}

function recordMoney(
  sales: Sales,
  trail: Trail,
  before: Payment,
  report: Report,
): Decision<Payment> {
  const isRecorded = before.status === 'CAPTURED' || before.status === 'REFUNDED';
  if (!isRecorded) recordCapture(sales, trail.first, before, report);
  const captured: Payment = isRecorded
    ? before
    : { ...before, status: 'CAPTURED', wasAuthorized: true, settledAt: sales.now };
  recordProviderRefunds(trail, captured, report.refunds);
  const payment = withRefunds(trail.ledger, captured);
  return trail.events.length > 0 || payment.status !== before.status
    ? become(payment, trail.events)
    : unchanged(before);
}

function recordCapture(sales: Sales, account: Account, payment: Payment, report: Report): void {
  const parts = share(partsOf(loadedHold(sales, payment.holdId).seats), report.amount);
  const entry = account.record('PAYMENT', parts, {
    paymentId: payment.id,
    method: 'ONLINE',
    channel: 'ONLINE',
    reference: report.reference,
    actorId: payment.payerId,
    actorName: payment.payerName,
  });
  const booking = sales.bookings.get(payment.holdId);
  if (payment.status === 'AUTHORIZED' && booking) {
    account.balance(partsOf(liveTickets(booking)), 'The booking changed while it was being paid.');
  } else {
    // Somebody captured it in the provider's dashboard.
    account.oweRefund(parts, [entry], 'The payment bought no seats.');
  }
}

/** The authorisation is gone without a capture, so the booking that stood on it goes too. */
function lapse(sales: Sales, payment: Payment): Decision<Payment> {
  const note = 'The payment could not be taken.';
  const booking = sales.bookings.get(payment.holdId);
  const tickets = booking ? liveTickets(booking) : [];
  const canceled = booking && tickets.length > 0 && cancelTickets(sales, booking, tickets, note);
  const account = new Account(sales, payment.holdId, null);
  account.balance(NOTHING, note);
  const reason = canceled ? 'CAPTURE_FAILED' : 'BOOKING_CANCELED';
  return become({ ...ended(payment, reason, sales.now), settledAt: sales.now }, [
    ...(canceled ? canceled.events : []),
    ...account.events,
  ]);
}

function become(payment: Payment, consequences: readonly SaleEvent[] = []): Decision<Payment> {
  return { result: payment, events: [stored(payment), ...consequences] };
}
