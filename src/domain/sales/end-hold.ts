import type { SignedIn } from '../caller.ts';
import { retirePayments } from '../payments/payment.ts';
import { Refusal } from '../refusal.ts';
import { freeSeats } from './claims.ts';
import { holdStatus, type Hold } from './hold.ts';
import { holdOf, unchanged, whyEnded, type Decision, type SaleEvent, type Sales } from './sales.ts';

export function releaseHold(
  sales: Sales,
  caller: SignedIn,
  holdId: string,
): Decision<Hold> | Refusal {
  const hold = holdOf(sales, caller, holdId);
  if (hold instanceof Refusal) return hold;
  if (hold.status === 'EXPIRED' || hold.status === 'RELEASED') return unchanged(hold);
  return whyEnded(sales, hold) ?? endHold(sales, hold, 'RELEASED');
}

/** Ends each hold that has run out, whole and for good, before any of its seats can be taken. */
export function expireHolds(sales: Sales): SaleEvent[] {
  return [...sales.holds.values()]
    .filter((hold) => holdStatus(hold, sales.now) !== hold.status)
    .flatMap((hold) => endHold(sales, hold, 'EXPIRED').events);
}

export function endHold(
  sales: Sales,
  active: Hold,
  status: 'RELEASED' | 'EXPIRED',
  note?: string | null,
): Decision<Hold> {
  const hold = { ...active, status };
  const freed = freeSeats(sales, hold.id, hold.seats, status, note);
  const retired = retirePayments(sales, hold.id, `HOLD_${status}`);
  return {
    result: hold,
    events: [{ showId: hold.showId, kind: 'hold', hold }, ...freed, ...retired],
  };
}
