import type { SignedIn } from '../caller.ts';
import type { Refusal } from '../refusal.ts';
import type { Account } from './account.ts';
import { kept, total } from './ledger.ts';
import { less, NOTHING, type Parts } from './parts.ts';
import { takeTenders, type Takings } from './tender.ts';

/** The reason on each entry that an exchange makes, and so on the refund of its difference. */
export const EXCHANGED = 'The booking was exchanged.';

interface Side {
  readonly account: Account;
  /** Of its live tickets. */
  readonly worth: Parts;
}

/**
 * Moves what was paid for the old tickets to the new ones, and settles the difference between their
 * prices. Each receipt keeps its method, so that a later refund goes back the way that it came.
 */
export function carryOver(
  from: Side,
  to: Side,
  caller: SignedIn,
  takings: Takings,
): Refusal | null {
  if (from.account.amountDue.amount > 0) {
    from.account.setAmountDue(NOTHING, EXCHANGED);
    to.account.setAmountDue(to.worth, EXCHANGED);
    return takeTenders(to.account, caller, NOTHING, takings);
  }

  // What was kept for cancelled seats stays behind. A refund on live ones is not asked for again.
  const adjusted = total(from.account.ledger, 'ADJUSTMENT');
  const credit = adjusted.amount < 0 ? kept(from.account.ledger) : from.worth;
  for (const { receipt, ...parts } of from.account.draw(credit, from.account.receipts)) {
    const details = { reason: EXCHANGED };
    const out = from.account.recordUnder(receipt, 'TRANSFER_OUT', parts, details);
    to.account.recordUnder(out, 'TRANSFER_IN', parts, details);
  }
  from.account.adjust(less(kept(from.account.ledger), adjusted), EXCHANGED);
  to.account.adjust(less(credit, from.worth), EXCHANGED);

  const extra = less(to.worth, from.worth);
  const refusal = takeTenders(to.account, caller, extra.amount > 0 ? extra : NOTHING, takings);
  if (!refusal) to.account.balance(to.worth, EXCHANGED);
  return refusal;
}
