import { childrenOf, disputed, ofKind, total, unpaidOf, type Ledger } from './ledger.ts';
import type { OpenLedger } from './open-ledger.ts';
import { less, share } from './parts.ts';
import { entriesOf, type Payment } from './payment.ts';
import type { ReportedDispute } from './report.ts';
import type { Trail } from './trail.ts';

/**
 * Records each dispute and its outcome beside the payment, and withholds from the payment's refunds
 * whatever the customer's bank has returned already. The booking itself is left as it is.
 */
export function recordDisputes(
  trail: Trail,
  payment: Payment,
  disputes: readonly ReportedDispute[],
): void {
  for (const dispute of disputes) recordDispute(trail.first, payment, dispute);
  withholdRefunds(trail, entriesOf(trail.entries, payment));
}

export function hasOpenDispute(ledger: Ledger): boolean {
  return ofKind(ledger, 'DISPUTE_OPENED').some((opened) => childrenOf(ledger, opened).length === 0);
}

/** What disputes have returned and no refund has yet been reduced by. */
export function stillToWithhold(ledger: Ledger): number {
  return Math.max(0, less(disputed(ledger), total(ledger, 'REFUND_WITHHELD')).amount);
}

/** Records one dispute. A win is final and a loss is not, so an old report undoes no newer one. */
function recordDispute(ledger: OpenLedger, payment: Payment, dispute: ReportedDispute): void {
  const { reference, amount, state } = dispute;
  if (state === 'NOTHING_TAKEN') return;
  const [receipt] = ofKind(entriesOf(ledger.entries, payment), 'PAYMENT');
  if (!receipt) throw new Error(`Payment ${payment.id} is disputed, but was never taken`);
  const opened =
    ofKind(ledger.entries, 'DISPUTE_OPENED').find((entry) => entry.reference === reference) ??
    ledger.record('DISPUTE_OPENED', share(receipt, amount), {
      paymentId: payment.id,
      method: 'ONLINE',
      channel: 'ONLINE',
      reference,
    });
  if (state === 'OPEN') return;
  const outcome = state === 'WON' ? 'DISPUTE_WON' : 'DISPUTE_LOST';
  const known = childrenOf(ledger.entries, opened).map(({ kind }) => kind);
  if (known.includes(outcome) || known.includes('DISPUTE_WON')) return;
  ledger.recordUnder(opened, outcome, opened, { reference });
}

/** Spreads the disputed sum over the unpaid refunds, oldest first. A win releases them again. */
function withholdRefunds(trail: Trail, own: Ledger): void {
  let left = disputed(own).amount;
  for (const due of ofKind(own, 'REFUND_DUE')) {
    const unpaid = unpaidOf(own, due);
    const withheld = share(unpaid, Math.min(left, unpaid.amount));
    const change = less(withheld, total(childrenOf(own, due), 'REFUND_WITHHELD'));
    if (change.amount !== 0) {
      trail.ledgerOf(due).recordUnder(due, 'REFUND_WITHHELD', change, { reason: null });
    }
    left -= withheld.amount;
  }
}
