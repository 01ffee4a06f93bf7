import type { Reason } from '../reason.ts';
import type { Seat } from '../seating/seat.ts';
import type { ShowState } from '../show-state.ts';
import type { Hold } from './hold.ts';
import type { ClaimAction, WriterEvent } from '../writer/events.ts';

/** The seats among `lines` that the hold still owns. Only these may be freed in its name. */
export function ownedSeats(
  { layout, claims }: ShowState,
  holdId: string,
  lines: readonly { readonly label: string }[],
): Seat[] {
  return lines
    .flatMap(({ label }) => layout.find(label) ?? [])
    .filter((seat) => claims[seat.index]?.holdId === holdId);
}

/**
 * Stores the hold and claims these seats for it: an active hold's until it expires, and a confirmed
 * one's until `payBy` or for good.
 */
export function claimSeats(
  hold: Hold,
  seats: readonly Seat[],
  action: ClaimAction,
  payBy: Date | null = null,
): WriterEvent[] {
  const { showId, id: holdId, customerId } = hold;
  const claim = {
    holdId,
    customerId,
    expiresAt: hold.status === 'ACTIVE' ? hold.expiresAt : payBy,
  };
  return [
    { showId, kind: 'hold', hold },
    { showId, kind: 'claim', action, holdId, seats, claim },
  ];
}

export function freeSeats(
  state: ShowState,
  holdId: string,
  lines: readonly { readonly label: string }[],
  action: ClaimAction,
  note?: Reason | null,
): WriterEvent[] {
  const seats = ownedSeats(state, holdId, lines);
  if (seats.length === 0) return [];
  return [{ showId: state.show.id, kind: 'claim', action, holdId, seats, claim: null, note }];
}
