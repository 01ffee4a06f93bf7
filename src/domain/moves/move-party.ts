import type { PricedSeat } from '../prices.ts';
import { liveTickets, type Booking } from '../sales/booking.ts';
import { claimSeats, freeSeats } from '../sales/claims.ts';
import type { Seat } from '../seating/seat.ts';
import type { WriterEvent } from '../writer/events.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import type { Party } from './parties.ts';

export interface PartyMove {
  readonly party: Party;
  /** The labels that it had, and in the same order those that it gets. */
  readonly from: readonly string[];
  readonly to: readonly string[];
  readonly hasOtherSeats: boolean;
  /** The events for before the show's plan changes, and for after. */
  readonly leave: readonly WriterEvent[];
  readonly arrive: readonly WriterEvent[];
}

/** Gives a party other seats. Its prices, ids, ticket codes, payments and deadline stay as they are. */
export function moveParty(
  locked: LockedShow,
  party: Party,
  placement: ReadonlyMap<Seat, Seat>,
  isOtherHall: boolean,
): PartyMove {
  const { id: showId, startsAt } = locked.show;
  const newSeats = new Map([...placement].map(([old, seat]) => [old.label, seat]));
  const moved = <T extends PricedSeat>(line: T): T => {
    const { label, category, access } = newSeats.get(line.label) ?? line;
    return { ...line, label, category, access };
  };
  const from = party.seats.map(({ label }) => label);
  const seats = party.seats.flatMap((seat) => placement.get(seat) ?? []);
  const to = seats.map(({ label }) => label);
  const hasOtherSeats = from.some((label, i) => label !== to[i]);

  // The seat rules' verdict was on the customer's choice, which the new seats are not.
  const verdict = hasOtherSeats ? { gaps: [], problems: [] } : party.hold.verdict;
  const hold = { ...party.hold, seats: party.hold.seats.map(moved), verdict };
  const booking = party.booking && { ...party.booking, tickets: party.booking.tickets.map(moved) };
  const leave = freeSeats(locked, hold.id, party.seats, 'MOVED_OUT');
  const arrive = claimSeats(hold, seats, 'MOVED_IN', booking?.payBy);
  if (booking) {
    const before = { startsAt, labels: from };
    arrive.push(
      { showId, kind: 'booking', booking },
      { showId, kind: 'moved', holdId: hold.id, before, isOtherHall, hasOtherSeats },
    );
  }
  if (party.booking && booking && hasOtherSeats) {
    leave.push(...atTheDoor(party.booking, 'CHECK_IN_UNDONE'));
    arrive.push(...atTheDoor(booking, 'CHECKED_IN'));
  }
  return { party, from, to, hasOtherSeats, leave, arrive };
}

/** The history knows a check-in by its seat, so a used ticket takes its check-in along. */
function atTheDoor(booking: Booking, action: 'CHECKED_IN' | 'CHECK_IN_UNDONE'): WriterEvent[] {
  const { showId, holdId } = booking;
  return liveTickets(booking)
    .filter((ticket) => ticket.checkedInAt)
    .map(({ label }) => ({ showId, kind: 'door', action, holdId, label }));
}
