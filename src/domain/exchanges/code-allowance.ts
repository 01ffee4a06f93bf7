import { ticketsLeftInShow } from '../codes/conditions.ts';
import { lockOf, usageBeside } from '../codes/locked-code.ts';
import type { Hold } from '../sales/hold.ts';
import type { LockedShow } from '../writer/locked-show.ts';

/**
 * How many tickets the code of a booking may cover in the show that it moves to. A use that only
 * moves passes no other limit, but a member could gather their tickets of many shows in one.
 */
export function codeAllowanceIn({ show, locks }: LockedShow, oldHold: Hold): number {
  const code = oldHold.appliedCode;
  if (!code?.offer.ticketsPerShow || oldHold.showId === show.id) return Infinity;
  const lockedCode = locks.take(lockOf(code, oldHold));
  const usage = usageBeside({ id: oldHold.id, showId: show.id }, lockedCode);
  return ticketsLeftInShow(code.offer, usage);
}
