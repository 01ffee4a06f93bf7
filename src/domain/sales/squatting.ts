import { sum } from '../money.ts';
import { availableSeatCount } from '../show-state.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import type { Hold } from './hold.ts';

/** The fewest abandoned seats that count as squatting. One undecided customer abandons fewer. */
export const FEWEST_TO_SQUAT = 20;
/** How many seats a network may abandon for each that it books. Most real baskets are abandoned. */
const FORGIVEN_PER_BOOKED_SEAT = 4;

/** What one network has done in one show. */
interface NetworkRecord {
  /** The most seats that each of its recent holds has had, by the hold's id. */
  readonly recent: ReadonlyMap<string, number>;
  /** The ids of all of its holds that may be live. */
  readonly holdIds: ReadonlySet<string>;
}

/**
 * Whether a network that keeps holding and does not buy must wait before it may have this hold.
 * It is never shut out, since real customers may share it: it may hold one customer's seats at a
 * time, as long as that leaves as many free for everybody else.
 */
export function mustWaitItsTurn(
  locked: LockedShow,
  { recent, holdIds }: NetworkRecord,
  limit: number,
  hold: Hold,
): boolean {
  const claims = locked.claims.filter((claim) => claim !== null);
  const held = claims.filter(({ holdId, expiresAt }) => expiresAt && holdIds.has(holdId));
  const booked = claims.filter(({ holdId, expiresAt }) => !expiresAt && recent.has(holdId));
  const standing = new Set(claims.map(({ holdId }) => holdId));
  const abandoned = sum([...recent], ([holdId, seats]) => (standing.has(holdId) ? 0 : seats));

  const withinReach = availableSeatCount(locked, locked.now) + held.length;
  const tooMany = Math.max(FEWEST_TO_SQUAT, Math.min(limit, withinReach));
  if (abandoned - FORGIVEN_PER_BOOKED_SEAT * booked.length < tooMany) return false;

  const inOtherHolds = held.filter(({ holdId }) => holdId !== hold.id).length;
  return (
    inOtherHolds + hold.seats.length > Math.min(locked.show.maxSeatsPerCustomer, withinReach / 2)
  );
}
