import { channelOf, type Caller } from '../caller.ts';
import { isSoldOn } from '../prices.ts';
import type { Seat } from '../seating/seat.ts';
import { seatStatus, type ShowState } from '../show-state.ts';

/** Whether exactly `count` ordinary seats are free side by side, with no sofa split. */
export function hasSeatsTogether(
  state: ShowState,
  count: number,
  caller: Caller,
  now: Date,
): boolean {
  const channel = channelOf(caller);
  const isForSale = (seat: Seat): boolean =>
    seat.access === 'STANDARD' &&
    seatStatus(state, seat, now, caller) === 'AVAILABLE' &&
    isSoldOn(state.show, seat.category, channel);
  if (state.show.seating === 'UNRESERVED')
    return state.layout.seats.filter(isForSale).length >= count;

  // Seats counted so far, and the counts at which a party could start in the present free run.
  let counted = 0;
  const starts = new Set<number>();
  for (const { seats, joined } of state.layout.units) {
    const isFree = seats.every(isForSale);
    if (!isFree || !joined) starts.clear();
    if (!isFree) continue;
    starts.add(counted);
    counted += seats.length;
    if (starts.has(counted - count)) return true;
  }
  return false;
}
