import { addSeconds } from '../clock.ts';
import { latestCredibleTime } from '../show-state.ts';
import type { Decision } from '../writer/decision.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import { claimSeats, ownedSeats } from './claims.ts';

/**
 * Restarts each hold that a wrong clock dated in the future, or it would keep its seats till then.
 */
export function redateHolds(locked: LockedShow): Decision<null> {
  const { now, show } = locked;
  const events = [...locked.holds.values()]
    .filter((hold) => hold.status === 'ACTIVE' && hold.createdAt > latestCredibleTime(now))
    .map((hold) => ({ ...hold, createdAt: now, expiresAt: addSeconds(now, show.holdSeconds) }))
    .flatMap((hold) => claimSeats(hold, ownedSeats(locked, hold.id, hold.seats), 'CHANGED'));
  return { result: null, events };
}
