import { channelOf, type Caller } from '../caller.ts';
import { addMinutes } from '../clock.ts';
import { isSoldOn } from '../prices.ts';
import type { Floor } from '../seating/floor.ts';
import type { Seat } from '../seating/seat.ts';
import { seatStatus, type ShowState } from '../show-state.ts';

/** The show as the seat rules see it: for this caller, and without the hold that is being judged. */
export function floorOf({ state, now, caller, holdId }: Omit<Choice, 'seats'>): Floor {
  const { show, layout, claims } = state;
  const free = new Uint8Array(layout.seats.length);
  for (const seat of layout.seats) {
    const isOwn = holdId !== null && claims[seat.index]?.holdId === holdId;
    if (isOwn || seatStatus(state, seat, now, caller) === 'AVAILABLE') free[seat.index] = 1;
  }
  const channel = channelOf(caller);
  return {
    layout,
    free,
    allowSingleGaps: show.allowSingleGaps || show.seating === 'UNRESERVED' || channel === 'TILL',
    companionsOnSale: now >= addMinutes(show.startsAt, -show.companionReleaseMinutes),
    sells: (category) => isSoldOn(show, category, channel),
  };
}

/** Somebody's choice of seats, for a new hold or in place of an existing hold's. */
export interface Choice {
  readonly state: ShowState;
  readonly now: Date;
  readonly caller: Caller;
  readonly holdId: string | null;
  readonly seats: readonly Seat[];
}
