import { authorize, channelOf, mayActIn, type Caller, type SignedIn } from '../caller.ts';
import { InvalidInput, notFound, Refusal } from '../refusal.ts';
import type { Layout } from '../seating/layout.ts';
import type { Seat } from '../seating/seat.ts';
import { missingFromGroups } from '../seating/rules.ts';
import { isVisibleTo, salesWindow } from '../show.ts';
import { seatStatus } from '../show-state.ts';
import type { Hold } from './hold.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import type { Choice } from './floor.ts';
import { GroupIncomplete, SeatsUnavailable } from './seat-refusals.ts';

export function whyNotOnSale(
  { show, now }: Pick<LockedShow, 'show' | 'now'>,
  caller: SignedIn,
): Refusal | null {
  if (!isVisibleTo(caller, show) || !mayActIn(caller, show.id)) return notFound('show');
  authorize(caller, 'buy', show.cinemaId);
  switch (salesWindow(show, channelOf(caller), now)) {
    case 'ON_SALE':
      return null;
    case 'DRAFT':
    case 'NOT_YET_ON_SALE':
      return new Refusal('SALES_NOT_OPEN');
    case 'CLOSED':
      return new Refusal('SALES_CLOSED', { isShowCanceled: false });
    case 'CANCELED':
      return new Refusal('SALES_CLOSED', { isShowCanceled: true });
  }
}

export function findSeats(
  layout: Layout,
  labels: readonly string[],
  field: string,
): Seat[] | Refusal {
  const seats = new Set<Seat>();
  for (const label of labels) {
    const seat = layout.find(label);
    if (!seat) return new Refusal('UNKNOWN_SEAT', { seat: label });
    if (seats.has(seat)) return new InvalidInput(field, { code: 'SEAT_TWICE', seat: seat.label });
    seats.add(seat);
  }
  return [...seats];
}

/** Whether this hold can have `count` seats beside the customer's others. Staff have no cap. */
export function whyOverCap(
  { show, claims }: LockedShow,
  caller: Caller,
  { id, customerId }: Pick<Hold, 'id' | 'customerId'>,
  count: number,
): Refusal | null {
  if (channelOf(caller) === 'TILL') return null;
  const others = claims.filter((claim) => claim?.customerId === customerId && claim.holdId !== id);
  if (others.length + count <= show.maxSeatsPerCustomer) return null;
  return new Refusal('TOO_MANY_SEATS', { limit: show.maxSeatsPerCustomer, already: others.length });
}

/** The rules that even a draft must keep. */
export function whyNotTakeable(choice: Choice): Refusal | null {
  const { state, now, caller, holdId, seats } = choice;
  const taken = seats.filter(
    (seat) =>
      seatStatus(state, seat, now, caller) !== 'AVAILABLE' &&
      state.claims[seat.index]?.holdId !== holdId,
  );
  if (taken.length > 0) return new SeatsUnavailable(choice, taken);
  const missing = missingFromGroups(state.layout, seats);
  return missing.length > 0 ? new GroupIncomplete(choice, missing) : null;
}
