import type { SeatMapState } from '../seats/seat-map-store.ts';
import { retake, type Change } from './change.ts';
import { labelsOf, type Hold, type SeatWish } from './hold.ts';

/** Something that did not go as the customer wished. */
export interface Notice {
  /** A refusal's or an error's code, or HOLD_EXPIRED or HOLD_RELEASED for a hold that has ended. */
  readonly code: string;
  /** The server's message. Empty if the library noticed the problem by itself. */
  readonly message: string;
  /** The seats that it is about. */
  readonly seats: readonly string[];
  /** What `acceptOffer` would do instead. */
  readonly offer?: Change | SeatWish;
}

export interface HoldState {
  /** The live hold, as the server last told it. */
  readonly hold: Hold | null;
  /** The hold's seats, with the clicks that are still on their way. */
  readonly selected: ReadonlySet<string>;
  /** Seats just given up, which the stream may still call HELD. */
  readonly releasing: ReadonlySet<string>;
  /** The changes that are still on their way, oldest first. */
  readonly pending: readonly Change[];
  /** When the hold ends, on the scale of `performance.now()`, which no wrong clock affects. */
  readonly deadline: number | null;
  readonly notice: Notice | null;
  /** True until it is known whether there is a hold from before. */
  readonly isLoading: boolean;
  /** True while a request is being repeated for want of an answer. */
  readonly isRetrying: boolean;
}

export const NO_HOLD: HoldState = {
  hold: null,
  selected: new Set(),
  releasing: new Set(),
  pending: [],
  deadline: null,
  notice: null,
  isLoading: true,
  isRetrying: false,
};

/** When a hold ends. The server rounds up to a second, so a shift of less than one is ignored. */
export function deadlineOf(hold: Hold, last: number | null): number {
  const now = performance.now();
  const deadline = now + hold.expiresInSeconds * 1000;
  return last !== null && last > now && Math.abs(deadline - last) < 1000 ? last : deadline;
}

export function endNotice(before: Hold, after: Hold | null): Notice {
  const code = after?.status === 'EXPIRED' ? 'HOLD_EXPIRED' : 'HOLD_RELEASED';
  return { code, message: '', seats: labelsOf(before.seats), offer: retake(before.seats) };
}

/** Whether an update of the seat map hints that the hold is no longer as it was last read. */
export function mayBeStale(
  { hold, selected }: HoldState,
  before: SeatMapState,
  now: SeatMapState,
): boolean {
  const hasChanged = (label: string): boolean =>
    before.statuses.has(label) && before.statuses.get(label) !== now.statuses.get(label);
  const isLost = (label: string): boolean =>
    selected.has(label) && hasChanged(label) && now.statuses.get(label) !== 'HELD';
  const isBack = before.connection === 'reconnecting' && now.connection === 'live';
  // A show that is loaded anew may have moved, and taken the hold to other seats.
  const mayHaveMoved = hold !== null && before.show !== null && before.show !== now.show;
  // Somebody else's choice can end a problem, or take the seats that would have fixed it.
  const touchesProblem = hold?.problems.some(({ seats, alternatives }) =>
    [...labelsOf(seats), ...labelsOf(alternatives)].some(hasChanged),
  );
  return isBack || mayHaveMoved || labelsOf(hold?.seats).some(isLost) || touchesProblem === true;
}
