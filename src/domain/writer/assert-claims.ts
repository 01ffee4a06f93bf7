import { liveTickets } from '../sales/booking.ts';
import { seatLabelled } from '../seating/layout.ts';
import type { Claim, ShowState } from '../show-state.ts';
import type { WriterEvent } from './events.ts';
import { loadedHold, type LockedShow } from './locked-show.ts';

/**
 * Throws unless each hold that a batch touched claims exactly the seats that its records name, on
 * their terms. A decision with a mistake in it then fails, instead of stranding or reselling a seat.
 */
export function assertClaims(
  before: ShowState,
  after: LockedShow,
  events: readonly WriterEvent[],
): void {
  const counts = new Map([...touchedHoldIds(before, after, events)].map((id) => [id, 0]));
  for (const claim of after.claims) {
    const count = claim ? counts.get(claim.holdId) : undefined;
    if (claim && count !== undefined) counts.set(claim.holdId, count + 1);
  }
  for (const [holdId, count] of counts) {
    const { seats, claim } = entitlementOf(after, holdId);
    const isRight = ({ label }: { readonly label: string }): boolean => {
      const seat = seatLabelled(after.layout, label);
      return isSameClaim(seat && after.claims[seat.index], claim);
    };
    if (count !== seats.length || !seats.every(isRight)) {
      throw new Error(`The claims of hold ${holdId} disagree with its records`);
    }
  }
}

/** The holds whose records changed, and those that gained or lost a seat. */
function touchedHoldIds(
  before: ShowState,
  after: ShowState,
  events: readonly WriterEvent[],
): Set<string> {
  const ids = new Set<string>();
  for (const event of events) {
    if (event.kind === 'hold') ids.add(event.hold.id);
    else if (event.kind === 'booking') ids.add(event.booking.holdId);
    else if (event.kind === 'claim') ids.add(event.holdId);
  }
  const isSamePlan = before.layout === after.layout;
  for (const old of before.layout.seats) {
    const claim = before.claims[old.index];
    if (!claim) continue;
    const seat = isSamePlan ? old : seatLabelled(after.layout, old.label);
    if (!seat || after.claims[seat.index] !== claim) ids.add(claim.holdId);
  }
  return ids;
}

function entitlementOf(
  locked: LockedShow,
  holdId: string,
): { seats: readonly { readonly label: string }[]; claim: Claim } {
  const { status, seats, customerId, expiresAt } = loadedHold(locked, holdId);
  if (status === 'ACTIVE') return { seats, claim: { holdId, customerId, expiresAt } };
  const booking = locked.bookings.get(holdId);
  return {
    seats: booking ? liveTickets(booking) : [],
    claim: { holdId, customerId, expiresAt: booking?.payBy ?? null },
  };
}

function isSameClaim(
  found: Claim | null | undefined,
  { holdId, customerId, expiresAt }: Claim,
): boolean {
  return (
    found?.holdId === holdId &&
    found.customerId === customerId &&
    found.expiresAt?.getTime() === expiresAt?.getTime()
  );
}
