import type { Caller } from './caller.ts';
import { addMinutes } from './clock.ts';
import type { Layout } from './seating/layout.ts';
import type { Seat } from './seating/seat.ts';
import { isKeptFrom } from './set-asides/set-aside.ts';
import type { ShowTerms } from './show.ts';
import type { WaitingRoom } from './waiting-room/room.ts';

export type SeatStatus = 'AVAILABLE' | 'HELD' | 'BOOKED' | 'BLOCKED';

/** A hold's or a booking's right to a seat. */
export interface Claim {
  readonly holdId: string;
  readonly customerId: string | null;
  /** Null once the seat is booked, unless by a reservation that is still unpaid. */
  readonly expiresAt: Date | null;
}

/** A show as of one commit. The arrays are indexed as the layout's seats are. */
export interface ShowState {
  readonly show: ShowTerms;
  readonly layout: Layout;
  readonly claims: readonly (Claim | null)[];
  /** Why a seat is blocked. A block on a claimed seat takes effect when the claim ends. */
  readonly blocks: readonly (string | null)[];
  readonly waitingRoom: WaitingRoom | null;
  /** How many parties are on the waitlist and have had no offer. */
  readonly waitlistLength: number;
  readonly version: number;
  readonly stamp: string;
  readonly decidedAt: Date;
}

export function isLive(expiresAt: Date, now: Date): boolean {
  return now.getTime() < expiresAt.getTime();
}

/** A seat that is set aside for somebody else reads as blocked. With no caller, any such seat does. */
export function seatStatus(
  state: ShowState,
  seat: Seat,
  now: Date,
  caller: Caller = null,
): SeatStatus {
  const claim = state.claims[seat.index];
  if (claim) {
    if (!claim.expiresAt) return 'BOOKED';
    if (isLive(claim.expiresAt, now)) return 'HELD';
  }
  if (isKeptFrom(caller, state, seat, now)) return 'BLOCKED';
  // A cancelled show must never look like an empty hall.
  return state.blocks[seat.index] || state.show.status === 'CANCELED' ? 'BLOCKED' : 'AVAILABLE';
}

export function availableSeatCount(state: ShowState, now: Date, caller: Caller = null): number {
  return state.layout.seats.filter((seat) => seatStatus(state, seat, now, caller) === 'AVAILABLE')
    .length;
}

export function isSoldOut(state: ShowState, now: Date, caller: Caller): boolean {
  return !state.layout.seats.some((seat) => seatStatus(state, seat, now, caller) === 'AVAILABLE');
}

/** Sold out, with no hold that might yet run out. */
export function isFullyBooked(state: ShowState, now: Date): boolean {
  return state.layout.seats.every((seat) =>
    ['BOOKED', 'BLOCKED'].includes(seatStatus(state, seat, now)),
  );
}

/** Holds that have run out but whose end is not recorded yet. */
export function lapsedHoldIds(state: ShowState, now: Date): Set<string> {
  const ids = new Set<string>();
  for (const claim of state.claims) {
    if (claim?.expiresAt && !isLive(claim.expiresAt, now)) ids.add(claim.holdId);
  }
  return ids;
}

/** A stored time further ahead than this was written by a clock that was wrong. */
export function latestCredibleTime(now: Date): Date {
  return addMinutes(now, 10);
}

/** Time never runs backwards for a show, unless a wrong clock has pushed it far into the future. */
export function timeOf(state: ShowState, now: Date): Date {
  const { decidedAt } = state;
  return now < decidedAt && decidedAt <= latestCredibleTime(now) ? decidedAt : now;
}
