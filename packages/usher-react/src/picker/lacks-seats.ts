import type { HoldState } from '../hold/hold-state.ts';
import type { Show } from '../seats/plan.ts';
import type { SeatStatus } from '../seats/seat.ts';

/** Whether the customer's party does not fit or, where nothing would tell, might not. */
export function lacksSeats(
  { seating, rules }: Show,
  statuses: ReadonlyMap<string, SeatStatus>,
  { selected, releasing, notice }: HoldState,
  partySize: number | undefined,
): boolean {
  if (notice?.code === 'NOT_ENOUGH_SEATS') return true;
  const within = [...statuses].filter(
    ([label, status]) => status === 'AVAILABLE' || selected.has(label) || releasing.has(label),
  );
  // An unreserved show's counter stops at the last place, so no refusal tells of a larger party.
  const largestParty = seating === 'UNRESERVED' ? rules.maxSeatsPerCustomer : 1;
  return within.length < (partySize ?? largestParty);
}
