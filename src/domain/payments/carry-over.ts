import type { Reason } from '../reason.ts';
import type { Refusal } from '../refusal.ts';
import type { OpenLedger } from './open-ledger.ts';
import { kept, moneyOnly, total, type Ledger } from './ledger.ts';
import { less, NOTHING, type Parts } from './parts.ts';

/** The reason on each entry that an exchange makes, and so on the refund of its difference. */
const EXCHANGED: Reason = { code: 'EXCHANGED' };

interface Side {
  readonly ledger: OpenLedger;
  /** The price of the booking's live tickets. */
  readonly worth: Parts;
}

/**
 * Moves what was paid for the old tickets to the new ones, and settles the difference between their
 * prices. Each receipt keeps its method, so that a later refund goes back the way that it came.
 */
export function carryOver(
  from: Side,
  to: Side,
  takeExtra: (extra: Parts) => Refusal | null,
): Refusal | null {
  if (from.ledger.amountDue.amount > 0) {
    from.ledger.setAmountDue(NOTHING, EXCHANGED);
    to.ledger.setAmountDue(to.worth, EXCHANGED);
    return takeExtra(NOTHING);
  }

  const adjusted = total(from.ledger.entries, 'ADJUSTMENT');
  const credit = creditOf(from.ledger.entries, from.worth);
  for (const { receipt, ...parts } of from.ledger.draw(credit, from.ledger.receipts)) {
    const details = { reason: EXCHANGED };
    const out = from.ledger.recordUnder(receipt, 'TRANSFER_OUT', parts, details);
    to.ledger.recordUnder(out, 'TRANSFER_IN', parts, details);
  }
  from.ledger.adjust(less(kept(from.ledger.entries), adjusted), EXCHANGED);
  to.ledger.adjust(less(credit, from.worth), EXCHANGED);

  const extra = less(to.worth, from.worth);
  const refusal = takeExtra(extra.amount > 0 ? extra : NOTHING);
  if (!refusal) to.ledger.balance(to.worth, EXCHANGED);
  return refusal;
}

/** The money that `carryOver` would make due back. What was given free is given up first. */
export function refundOnExchange(ledger: Ledger, oldWorth: Parts, newWorth: Parts): number {
  if (total(ledger, 'AMOUNT_DUE').amount > 0) return 0;
  const givenFree = kept(ledger).amount - kept(moneyOnly(ledger)).amount;
  return Math.max(0, creditOf(ledger, oldWorth).amount - givenFree - newWorth.amount);
}

/**
 * What moves to the new booking. Money kept for cancelled seats stays with the old one. If staff
 * refunded part of the live seats, less moves, and the customer is not asked to pay that part again.
 * Adjustments that come to nothing can still hold some fee or tax, which must move too.
 */
function creditOf(ledger: Ledger, worth: Parts): Parts {
  return total(ledger, 'ADJUSTMENT').amount > 0 ? worth : kept(ledger);
}
