import type Stripe from 'stripe';
import { sum } from '../../../domain/money.ts';
import type { Report, ReportedDispute, ReportedRefund } from '../../../domain/payments/report.ts';
import { fromStripeAmount } from './amounts.ts';

/** A session has no intent until the customer first tries a card. */
export function reportOfSession(
  session: Stripe.Checkout.Session,
  intent: Stripe.PaymentIntent | null,
): Report {
  const uncaptured = session.status === 'expired' ? 'CLOSED' : 'OPEN';
  const wasAuthorized = session.status === 'complete';
  if (intent) {
    const report = reportOfIntent(intent);
    return { ...report, wasAuthorized, state: report.state === 'OPEN' ? uncaptured : report.state };
  }
  const currency = (session.currency ?? '').toUpperCase();
  return {
    state: uncaptured,
    amount: fromStripeAmount(session.amount_total ?? 0, currency),
    currency,
    wasAuthorized,
    wasDeclined: false,
    reference: session.id,
    refunds: [],
    disputes: [],
  };
}

const STATES: Readonly<Record<string, Report['state']>> = {
  requires_capture: 'AUTHORIZED',
  succeeded: 'CAPTURED',
  canceled: 'CLOSED',
};

/** For an intent that was authorised. Its refunds and disputes must be asked for separately. */
export function reportOfIntent(intent: Stripe.PaymentIntent): Report {
  const state = STATES[intent.status] ?? 'OPEN';
  const currency = intent.currency.toUpperCase();
  return {
    state,
    amount: fromStripeAmount(
      state === 'CAPTURED' ? intent.amount_received : intent.amount,
      currency,
    ),
    currency,
    wasAuthorized: true,
    wasDeclined: Boolean(intent.last_payment_error),
    reference: intent.id,
    refunds: [],
    disputes: [],
  };
}

export function reportedRefund(refund: Stripe.Refund): ReportedRefund {
  const { id, amount, currency, metadata, status } = refund;
  const hasFailed = status === 'failed' || status === 'canceled';
  return {
    reference: id,
    dueId: metadata?.usher_refund ?? null,
    amount: fromStripeAmount(amount, currency.toUpperCase()),
    state: hasFailed ? 'FAILED' : status === 'succeeded' ? 'PAID' : 'PENDING',
  };
}

export function reportedDispute(dispute: Stripe.Dispute): ReportedDispute {
  const amount = fromStripeAmount(dispute.amount, dispute.currency.toUpperCase());
  return { reference: dispute.id, amount, state: stateOfDispute(dispute) };
}

function stateOfDispute(dispute: Stripe.Dispute): ReportedDispute['state'] {
  const { status, balance_transactions: moves } = dispute;
  if (status.startsWith('warning_')) return 'NOTHING_TAKEN';
  if (status === 'prevented') {
    // One way to prevent a chargeback is for the card network to pay the customer back at once.
    return sum(moves, (move) => move.amount) < 0 ? 'LOST' : 'NOTHING_TAKEN';
  }
  return status === 'won' ? 'WON' : status === 'lost' ? 'LOST' : 'OPEN';
}
