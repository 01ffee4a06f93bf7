import type { Decision, Sales } from '../sales/sales.ts';
import { Account } from './account.ts';
import {
  isAutomatic,
  ofKind,
  owedOf,
  owedRefunds,
  refunded,
  total,
  type Ledger,
  type LedgerEntry,
} from './ledger.ts';
import { less, NOTHING, share } from './parts.ts';
import type { Payment } from './payment.ts';
import type { ReportedRefund } from './report.ts';

const MADE_ELSEWHERE = "Refunded in the provider's dashboard.";
const FAILED = 'The provider could not make this refund.';

/** Adds to the ledger each of the provider's refunds, and each failure, that it does not have. */
export function recordProviderRefunds(
  account: Account,
  payment: Payment,
  refunds: readonly ReportedRefund[],
): void {
  const isNew = ({ reference }: ReportedRefund): boolean =>
    !account.ledger.some((entry) => entry.reference === reference);
  // A failure makes room for a later refund, and Usher's own have first call on what is owed.
  const rank = ({ hasFailed, dueId }: ReportedRefund): number => (hasFailed ? 0 : dueId ? 1 : 2);
  for (const refund of refunds.toSorted((a, b) => rank(a) - rank(b))) {
    if (refund.hasFailed) recordFailure(account, refund);
    else if (isNew(refund)) recordRefund(account, payment, refund);
  }
}

/** The provider would not even start the refund. */
export function refuseRefund(sales: Sales, due: LedgerEntry): Decision<null> {
  const account = new Account(sales, due.holdId, null);
  if (isAutomatic(account.ledger, due) && owedOf(account.ledger, due).amount > 0) {
    account.recordUnder(due, 'REFUND_FAILED', NOTHING, { reason: FAILED });
  }
  return { result: null, events: account.events };
}

/** A captured payment is REFUNDED for as long as all of it has gone back. */
export function withRefunds(ledger: Ledger, payment: Payment): Payment {
  const own = entriesOf(ledger, payment);
  const isAllBack = refunded(own).amount >= total(own, 'PAYMENT').amount;
  return { ...payment, status: isAllBack ? 'REFUNDED' : 'CAPTURED' };
}

export function entriesOf(ledger: Ledger, payment: Payment): LedgerEntry[] {
  return ledger.filter(({ paymentId }) => paymentId === payment.id);
}

/** It pays off what is owed, whoever made it. The rest is a refund without a cancellation. */
function recordRefund(account: Account, payment: Payment, refund: ReportedRefund): void {
  const { reference, dueId } = refund;
  const own = entriesOf(account.ledger, payment);
  const dues = owedRefunds(own).sort((a, b) => Number(b.id === dueId) - Number(a.id === dueId));
  let left = refund.amount;
  for (const due of dues) {
    const owed = owedOf(own, due);
    const parts = share(owed, Math.min(left, owed.amount));
    const { actorId, actorName } = due;
    if (left > 0) account.recordUnder(due, 'REFUND', parts, { reference, actorId, actorName });
    left -= parts.amount;
  }

  const [taken] = ofKind(own, 'PAYMENT');
  if (left === 0 || !taken) return;
  const parts = share(account.leftOf(taken), left);
  const due = account.recordUnder(taken, 'REFUND_DUE', parts, { reason: MADE_ELSEWHERE });
  account.recordUnder(due, 'REFUND', parts, { reference });
  account.adjust(less(NOTHING, parts), MADE_ELSEWHERE);
}

/** A bank can send a refund back days after it was made. It is then owed again. */
function recordFailure(account: Account, { reference, dueId }: ReportedRefund): void {
  const known = account.ledger.filter((entry) => entry.reference === reference);
  if (ofKind(known, 'REFUND_FAILED').length > 0) return;
  for (const due of ofKind(account.ledger, 'REFUND_DUE')) {
    const sent = known.find(({ parentId }) => parentId === due.id);
    if (sent || due.id === dueId) {
      account.recordUnder(due, 'REFUND_FAILED', sent ?? NOTHING, { reference, reason: FAILED });
    }
  }
}
