import { ticketsLeftInShow } from '../codes/conditions.ts';
import { lockOf, usageBeside, type CodeLock, type LockedCode } from '../codes/locked-code.ts';
import type { Hold } from '../sales/hold.ts';
import type { LockedShow } from '../writer/locked-show.ts';

/**
 * How many tickets the code of a booking may cover in the show that it moves to. A use that only
 * moves passes no other limit, but a member could gather their tickets of many shows in one.
 */
export function codeAllowanceIn({ show, locks }: LockedShow, oldHold: Hold): number {
  const lock = allowanceLockOf(oldHold, show.id);
  return lock ? allowanceUnder(locks.take(lock), oldHold, show.id) : Infinity;
}

/** Null if the move needs no count of the code's uses. */
export function allowanceLockOf(oldHold: Hold, showId: string): CodeLock | null {
  const code = oldHold.appliedCode;
  return code?.offer.ticketsPerShow && oldHold.showId !== showId ? lockOf(code, oldHold) : null;
}

export function allowanceUnder(code: LockedCode, { id }: Hold, showId: string): number {
  return ticketsLeftInShow(code.discount.offer, usageBeside({ id, showId }, code));
}
