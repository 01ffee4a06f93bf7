import type { SignedIn } from '../caller.ts';
import { whyOverLimit } from '../codes/conditions.ts';
import { lockOf, usageBeside } from '../codes/locked-code.ts';
import { coveredCount } from '../codes/price-with-offer.ts';
import { partsOf } from '../payments/parts.ts';
import { openLedger } from '../payments/sale-ledger.ts';
import { Refusal } from '../refusal.ts';
import { bookingCanceled, type Booking, type Ticket } from '../sales/booking.ts';
import { claimSeats } from '../sales/claims.ts';
import type { Hold } from '../sales/hold.ts';
import { bookingOf } from '../sales/reach.ts';
import { whyNotOnSale } from '../sales/seat-checks.ts';
import type { Seat } from '../seating/seat.ts';
import { seatStatus } from '../show-state.ts';
import { unchanged, type Decision } from '../writer/decision.ts';
import { loadedHold, type LockedShow } from '../writer/locked-show.ts';
import { deadlineFromNow } from './move-reservations.ts';

/** The tickets that a reservation lost by not being paid for. Staff cancel only before `payBy`. */
export function lapsedTickets({ payBy, tickets }: Booking): Ticket[] {
  return tickets.filter(({ canceledAt }) => payBy && canceledAt && canceledAt >= payBy);
}

/** Gives a lapsed reservation its seats back, with the same number, tickets and prices. */
export function reinstateBooking(
  locked: LockedShow,
  caller: SignedIn,
  bookingId: string,
): Decision<Booking> | Refusal {
  const before = bookingOf(locked, caller, bookingId);
  if (before instanceof Refusal) return before;
  if (before.status === 'CONFIRMED') return unchanged(before);
  const lapsed = lapsedTickets(before);
  if (lapsed.length === 0) return bookingCanceled(before);
  const held = loadedHold(locked, before.holdId);
  const seats = whyNotOnSale(locked, caller) ?? seatsFor(locked, before, lapsed);
  if (seats instanceof Refusal) return seats;
  const usedUp = whyCodeUsedUp(locked, held, lapsed);
  if (usedUp) return usedUp;

  const labelOf = ({ label }: { label: string }): string => seats.get(label)?.label ?? label;
  const hold = { ...held, seats: held.seats.map((seat) => ({ ...seat, label: labelOf(seat) })) };
  const booking: Booking = {
    ...before,
    status: 'CONFIRMED',
    payBy: deadlineFromNow(locked),
    tickets: before.tickets.map((ticket) =>
      lapsed.includes(ticket) ? { ...ticket, label: labelOf(ticket), canceledAt: null } : ticket,
    ),
  };
  const ledger = openLedger(locked, hold.id, caller);
  ledger.setAmountDue(partsOf(lapsed), { code: 'DUE_ON_ARRIVAL' });
  const claimed = claimSeats(hold, [...seats.values()], 'BOOKED', booking.payBy);
  return {
    result: booking,
    events: [...claimed, { showId: booking.showId, kind: 'booking', booking }, ...ledger.events],
  };
}

/** A free seat for each ticket, by its label: its own or, in an unreserved show, one like it. */
function seatsFor(
  locked: LockedShow,
  booking: Booking,
  lapsed: readonly Ticket[],
): Map<string, Seat> | Refusal {
  const free = locked.layout.seats.filter(
    (seat) => seatStatus(locked, seat, locked.now) === 'AVAILABLE',
  );
  const isUnreserved = locked.show.seating === 'UNRESERVED';
  const taken = new Set(booking.tickets.map(({ label }) => label));
  const seats = new Map<string, Seat>();
  for (const { label, access } of lapsed) {
    const alike = free.filter((seat) => seat.access === access);
    const own = alike.find((seat) => seat.label === label);
    const seat = own ?? alike.find((other) => isUnreserved && !taken.has(other.label));
    if (!seat) continue;
    seats.set(label, seat);
    taken.add(seat.label);
  }
  const gone = lapsed.map(({ label }) => label).filter((label) => !seats.has(label));
  return gone.length === 0 ? seats : new Refusal('SEATS_UNAVAILABLE', { seats: gone });
}

/** The lapse gave the code's use back, and somebody else may have taken it since. */
function whyCodeUsedUp(locked: LockedShow, hold: Hold, lapsed: readonly Ticket[]): Refusal | null {
  const tickets = coveredCount(lapsed);
  if (!hold.appliedCode || tickets === 0) return null;
  const lockedCode = locked.locks.take(lockOf(hold.appliedCode, hold));
  const { discount, code } = lockedCode;
  if (!code) return new Refusal('CODE_UNKNOWN');
  return whyOverLimit(discount, code, usageBeside(hold, lockedCode), tickets);
}
