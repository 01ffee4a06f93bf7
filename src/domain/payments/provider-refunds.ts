import type { Reason } from '../reason.ts';
import type { Decision } from '../writer/decision.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import {
  childrenOf,
  isAutomatic,
  ofKind,
  owedOf,
  receiptsOf,
  refunded,
  total,
  unpaidOf,
  type Ledger,
  type LedgerEntry,
} from './ledger.ts';
import { less, NOTHING, share, type Parts } from './parts.ts';
import { entriesOf, type Payment } from './payment.ts';
import type { ReportedRefund } from './report.ts';
import { openLedger } from './sale-ledger.ts';
import type { Trail } from './trail.ts';

const MADE_ELSEWHERE: Reason = { code: 'REFUNDED_AT_PROVIDER' };
const FAILED: Reason = { code: 'REFUND_FAILED' };
const KINDS = { PENDING: 'REFUND_PENDING', PAID: 'REFUND', FAILED: 'REFUND_FAILED' } as const;

/** Adds to the ledger whatever it does not have yet of the provider's refunds. */
export function recordProviderRefunds(
  trail: Trail,
  payment: Payment,
  refunds: readonly ReportedRefund[],
): void {
  // Failures go first, since they make money owed again. Within each state, Usher's own refunds go
  // before those made in the dashboard, so that they pay off the entries they were sent for.
  const rank = ({ state, dueId }: ReportedRefund): number =>
    ({ FAILED: 0, PAID: 2, PENDING: 4 })[state] + (dueId ? 0 : 1);
  for (const refund of refunds.toSorted((a, b) => rank(a) - rank(b))) {
    const has = (state: ReportedRefund['state']): boolean =>
      isRecorded(trail.entries, { ...refund, state });
    if (has('FAILED')) continue;
    if (refund.state === 'FAILED') recordFailure(trail, refund);
    else if (has('PAID')) continue;
    else if (refund.state === 'PAID') recordSuccess(trail, payment, refund);
    else recordPending(trail, payment, refund);
  }
}

export function isRecorded(ledger: Ledger, { reference, state }: ReportedRefund): boolean {
  return ofKind(ledger, KINDS[state]).some((entry) => entry.reference === reference);
}

/** Records that the provider refused to start a refund, which leaves it to staff. */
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

/** Spreads a refund over the unpaid REFUND_DUE entries, starting with the one it was sent for. */
function coveredBy(own: Ledger, refund: ReportedRefund): { due: LedgerEntry; parts: Parts }[] {
  const isOwn = (due: LedgerEntry): number => Number(isFor(own, due, refund));
  let left = refund.amount;
  return ofKind(own, 'REFUND_DUE')
    .sort((a, b) => isOwn(b) - isOwn(a))
    .flatMap((due) => {
      const unpaid = unpaidOf(own, due);
      const parts = share(unpaid, Math.min(left, unpaid.amount));
      left -= parts.amount;
      return parts.amount > 0 ? { due, parts } : [];
    });
}

function isFor(ledger: Ledger, due: LedgerEntry, { dueId, reference }: ReportedRefund): boolean {
  return due.id === dueId || childrenOf(ledger, due).some((entry) => entry.reference === reference);
}

/** Records a pending refund. The money stays owed, but nobody may send it a second time. */
function recordPending(trail: Trail, payment: Payment, refund: ReportedRefund): void {
  const own = entriesOf(trail.entries, payment);
  for (const { due, parts } of coveredBy(own, refund)) {
    if (isRecorded(childrenOf(own, due), refund)) continue;
    trail.ledgerOf(due).recordUnder(due, 'REFUND_PENDING', parts, { reference: refund.reference });
  }
}

/** Records a paid refund, whoever made it. Any part that was not owed becomes an adjustment. */
function recordSuccess(trail: Trail, payment: Payment, refund: ReportedRefund): void {
  const { reference } = refund;
  const own = entriesOf(trail.entries, payment);
  let left = refund.amount;
  for (const { due, parts } of coveredBy(own, refund)) {
    const { actorId, actorName } = due;
    trail.ledgerOf(due).recordUnder(due, 'REFUND', parts, { reference, actorId, actorName });
    left -= parts.amount;
  }

  for (const receipt of receiptsOf(own).toReversed()) {
    const ledger = trail.ledgerOf(receipt);
    const rest = ledger.leftOf(receipt);
    // The provider's figure is final, so the original PAYMENT bears what later bookings cannot.
    const parts = share(rest, receipt.kind === 'PAYMENT' ? left : Math.min(left, rest.amount));
    if (parts.amount === 0) continue;
    const due = ledger.recordUnder(receipt, 'REFUND_DUE', parts, { reason: MADE_ELSEWHERE });
    ledger.recordUnder(due, 'REFUND', parts, { reference });
    ledger.adjust(less(NOTHING, parts), MADE_ELSEWHERE);
    left -= parts.amount;
  }
}

/** A bank can send a refund back days after it was made. It is then owed again. */
function recordFailure(trail: Trail, refund: ReportedRefund): void {
  const { reference } = refund;
  const { entries } = trail;
  for (const due of ofKind(entries, 'REFUND_DUE')) {
    if (!isFor(entries, due, refund)) continue;
    const sent = childrenOf(entries, due).filter((entry) => entry.reference === reference);
    trail
      .ledgerOf(due)
      .recordUnder(due, 'REFUND_FAILED', refunded(sent), { reference, reason: FAILED });
  }
}
