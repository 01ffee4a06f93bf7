import type { SignedIn } from '../caller.ts';
import { retirePayments } from '../payments/sale-payments.ts';
import type { Reason } from '../reason.ts';
import { Refusal } from '../refusal.ts';
import { freeSeats } from './claims.ts';
import { holdStatus, type Hold } from './hold.ts';
import { holdOf, whyEnded } from './reach.ts';
import { unchanged, type Decision } from '../writer/decision.ts';
import type { WriterEvent } from '../writer/events.ts';
import type { LockedShow } from '../writer/locked-show.ts';

export function releaseHold(
  locked: LockedShow,
  caller: SignedIn,
  holdId: string,
): Decision<Hold> | Refusal {
  const hold = holdOf(locked, caller, holdId);
  if (hold instanceof Refusal) return hold;
  if (hold.status === 'EXPIRED' || hold.status === 'RELEASED') return unchanged(hold);
  return whyEnded(locked, hold) ?? endHold(locked, hold, 'RELEASED');
}

/** Ends each hold that has run out, whole and for good, before any of its seats can be taken. */
export function expireHolds(locked: LockedShow): WriterEvent[] {
  return [...locked.holds.values()]
    .filter((hold) => holdStatus(hold, locked.now) !== hold.status)
    .flatMap((hold) => endHold(locked, hold, 'EXPIRED').events);
}

export function endHold(
  locked: LockedShow,
  active: Hold,
  status: 'RELEASED' | 'EXPIRED',
  note?: Reason | null,
): Decision<Hold> {
  const hold = { ...active, status };
  const freed = freeSeats(locked, hold.id, hold.seats, status, note);
  const retired = retirePayments(locked, hold.id, `HOLD_${status}`);
  return {
    result: hold,
    events: [{ showId: hold.showId, kind: 'hold', hold }, ...freed, ...retired],
  };
}
