import { groupBy } from '../collections.ts';
import { latestCredibleTime, type Claim, type ShowState } from '../show-state.ts';
import type { Turn } from './room.ts';

/** Whether a turn lets its customer start a hold. `claims` are that customer's. */
export function isRunning(turn: Turn, claims: readonly Claim[], now: Date): boolean {
  const isNewlyBooked = ({ holdId, expiresAt }: Claim): boolean =>
    !expiresAt && !turn.bookedHoldIds.includes(holdId);
  return now.getTime() < turn.endsAtMs && !claims.some(isNewlyBooked);
}

/** Whether a wrong clock started this turn, which would then last until that time came. */
export function isMisdated(turn: Turn, now: Date): boolean {
  return turn.startedAtMs > latestCredibleTime(now).getTime();
}

/** Whether any of the claims is a live hold. That covers payers: a payment ends with its hold. */
export function isHolding(claims: readonly Claim[], now: Date): boolean {
  return claims.some(({ expiresAt }) => expiresAt !== null && now < expiresAt);
}

export function claimsByCustomer({ claims }: ShowState): (customerId: string) => Claim[] {
  const groups = groupBy(
    claims.filter((claim) => claim !== null),
    (claim) => claim.customerId,
  );
  return (customerId) => groups.get(customerId) ?? [];
}
