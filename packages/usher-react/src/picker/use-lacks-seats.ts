import { useState } from 'react';
import type { HoldState } from '../hold/hold-state.ts';
import type { Show } from '../seats/plan.ts';
import type { SeatStatus } from '../seats/seat.ts';

/** Whether the customer's party does not fit or, where nothing would tell, might not. */
export function useLacksSeats(
  { seating, rules }: Show,
  statuses: ReadonlyMap<string, SeatStatus>,
  { selected, releasing, notice }: HoldState,
  partySize: number | undefined,
): boolean {
  // It outlasts the notice, or the invitation would go at the next click and move the map.
  const [wasRefused, setWasRefused] = useState(false);
  if (notice?.code === 'NOT_ENOUGH_SEATS' && !wasRefused) setWasRefused(true);
  let within = 0;
  statuses.forEach((status, label) => {
    if (status === 'AVAILABLE' || selected.has(label) || releasing.has(label)) within++;
  });
  // An unreserved show's counter stops at the last place, so no refusal tells of a larger party.
  const largestParty = seating === 'UNRESERVED' ? rules.maxSeatsPerCustomer : 1;
  return wasRefused || within < (partySize ?? largestParty);
}
