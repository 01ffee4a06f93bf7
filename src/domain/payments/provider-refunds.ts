import type { Reason } from '../reason.ts';
import type { Decision } from '../writer/decision.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import {
  isAutomatic,
  ofKind,
  owedOf,
  owedRefunds,
  receiptsOf,
  refunded,
  total,
  type Ledger,
  type LedgerEntry,
} from './ledger.ts';
import { less, NOTHING, share } from './parts.ts';
import type { Payment } from './payment.ts';
import type { ReportedRefund } from './report.ts';
import { openLedger } from './sale-ledger.ts';
import type { Trail } from './trail.ts';

const MADE_ELSEWHERE: Reason = { code: 'REFUNDED_AT_PROVIDER' };
const FAILED: Reason = { code: 'REFUND_FAILED' };

/** Adds to the ledger each of the provider's refunds, and each failure, that it does not have. */
export function recordProviderRefunds(
  trail: Trail,
  payment: Payment,
  refunds: readonly ReportedRefund[],
): void {
  const isNew = ({ reference }: ReportedRefund): boolean =>
    !trail.entries.some((entry) => entry.reference === reference);
  // A failure makes room for a later refund, and Usher's own have first call on what is owed.
  const rank = ({ hasFailed, dueId }: ReportedRefund): number => (hasFailed ? 0 : dueId ? 1 : 2);
  for (const refund of refunds.toSorted((a, b) => rank(a) - rank(b))) {
    if (refund.hasFailed) recordFailure(trail, refund);
    else if (isNew(refund)) recordSuccess(trail, payment, refund);
  }
}

/** The provider would not even start the refund. */
export function refuseRefund(locked: LockedShow, due: LedgerEntry): Decision<null> {
  const ledger = openLedger(locked, due.holdId, null);
  if (isAutomatic(ledger.entries, due) && owedOf(ledger.entries, due).amount > 0) {
    ledger.recordUnder(due, 'REFUND_FAILED', NOTHING, { reason: FAILED });
  }
  return { result: null, events: ledger.events };
}

/** A captured payment is REFUNDED for as long as all of it has gone back. */
export function withRefunds(entries: Ledger, payment: Payment): Payment {
  const own = entriesOf(entries, payment);
  const isAllBack = refunded(own).amount >= total(own, 'PAYMENT').amount;
  return { ...payment, status: isAllBack ? 'REFUNDED' : 'CAPTURED' };
}

export function entriesOf(entries: Ledger, payment: Payment): LedgerEntry[] {
  return entries.filter(({ paymentId }) => paymentId === payment.id);
}

/** It pays off what is owed, whoever made it. The rest is a refund without a cancellation. */
function recordSuccess(trail: Trail, payment: Payment, refund: ReportedRefund): void {
  const { reference, dueId } = refund;
  const own = entriesOf(trail.entries, payment);
  const dues = owedRefunds(own).sort((a, b) => Number(b.id === dueId) - Number(a.id === dueId));
  let left = refund.amount;
  for (const due of dues) {
    const owed = owedOf(own, due);
    const parts = share(owed, Math.min(left, owed.amount));
    const { actorId, actorName } = due;
    if (left > 0)
      trail.ledgerOf(due).recordUnder(due, 'REFUND', parts, { reference, actorId, actorName });
    left -= parts.amount;
  }

  for (const receipt of receiptsOf(own).toReversed()) {
    const ledger = trail.ledgerOf(receipt);
    const rest = ledger.leftOf(receipt);
    // The provider's word stands, so the payment itself bears what no later booking can.
    const parts = share(rest, receipt.kind === 'PAYMENT' ? left : Math.min(left, rest.amount));
    if (parts.amount === 0) continue;
    const due = ledger.recordUnder(receipt, 'REFUND_DUE', parts, { reason: MADE_ELSEWHERE });
    ledger.recordUnder(due, 'REFUND', parts, { reference });
    ledger.adjust(less(NOTHING, parts), MADE_ELSEWHERE);
    left -= parts.amount;
  }
}

/** A bank can send a refund back days after it was made. It is then owed again. */
function recordFailure(trail: Trail, { reference, dueId }: ReportedRefund): void {
  const known = trail.entries.filter((entry) => entry.reference === reference);
  if (ofKind(known, 'REFUND_FAILED').length > 0) return;
  for (const due of ofKind(trail.entries, 'REFUND_DUE')) {
    const sent = known.find(({ parentId }) => parentId === due.id);
    if (sent || due.id === dueId) {
      trail
        .ledgerOf(due)
        .recordUnder(due, 'REFUND_FAILED', sent ?? NOTHING, { reference, reason: FAILED });
    }
  }
}
