import { authorize, may, type Caller, type SignedIn } from '../caller.ts';
import { moneyOnly, ofKind, total, type LedgerEntry } from '../payments/ledger.ts';
import { awaitsCapture, openLedger } from '../payments/sale-ledger.ts';
import { added, feesOf, NOTHING, partsOf } from '../payments/parts.ts';
import { totalOf } from '../prices.ts';
import type { Reason } from '../reason.ts';
import { InvalidInput, Refusal } from '../refusal.ts';
import { companionsAreReleased, companionsWithoutSpace } from '../seating/companions.ts';
import { missingFromGroups } from '../seating/rules.ts';
import { isLive } from '../show-state.ts';
import { whyTotalChanged, type ShownTotal } from './as-shown.ts';
import { liveTickets, type Booking, type Ticket } from './booking.ts';
import { customerCancelsUntil, customerLosesFee } from './cancellation-terms.ts';
import { freeSeats, ownedSeats } from './claims.ts';
import { endHold } from './end-hold.ts';
import { keepForGood } from '../box-office/reserve.ts';
import { floorOf } from './floor.ts';
import { bookingOf } from './reach.ts';
import { unchanged, type Decision } from '../writer/decision.ts';
import type { WriterEvent } from '../writer/events.ts';
import { loadedHold, type LockedShow } from '../writer/locked-show.ts';
import { findSeats } from './seat-checks.ts';
import { CompanionNeedsWheelchair, GroupIncomplete } from './seat-refusals.ts';

interface Cancellation extends ShownTotal {
  readonly bookingId: string;
  /** The seats to cancel. The default is all of them. */
  readonly seats?: readonly string[] | null;
  readonly reason?: string | null;
  /** Whether to give the money back. The default is true. */
  readonly refund?: boolean | null;
  /** Whether to leave the fee out of the refund. For staff: a customer's terms decide theirs. */
  readonly keepFee?: boolean | null;
}

export function cancelBooking(
  locked: LockedShow,
  caller: SignedIn,
  request: Cancellation,
): Decision<Booking> | Refusal {
  const booking = bookingOf(locked, caller, request.bookingId);
  if (booking instanceof Refusal) return booking;
  const tickets = namedTickets(locked, booking, request.seats);
  if (tickets instanceof Refusal) return tickets;
  if (tickets.length === 0) return unchanged(booking);

  const refusal =
    whyNotCancelable(locked, caller, booking, tickets) ??
    whyNotSeparable(locked, caller, booking, tickets);
  if (refusal) return refusal;
  const keepFee = isFeeKept(locked, caller, booking, request);
  const decision = cancelAndRefund(locked, caller, booking, tickets, { ...request, keepFee });
  const refund = request.refund === false ? 0 : refundOf(locked, decision, tickets);
  return whyTotalChanged(request, refund) ?? decision;
}

/** What cancelling would give back, if allowed. A seat that the booking lacks gives nothing. */
export function refundIfCanceled(
  locked: LockedShow,
  caller: Caller,
  booking: Booking,
  request: Pick<Cancellation, 'seats' | 'keepFee'>,
): number {
  const seats = request.seats?.map((label) => locked.layout.find(label)?.label);
  const tickets = liveTickets(booking).filter(({ label }) => seats?.includes(label) ?? true);
  if (tickets.length === 0) return 0;
  const keepFee = isFeeKept(locked, caller, booking, request);
  return refundOf(locked, cancelAndRefund(locked, null, booking, tickets, { keepFee }), tickets);
}

function isFeeKept(
  locked: LockedShow,
  caller: Caller,
  { holdId }: Booking,
  { keepFee }: Pick<Cancellation, 'keepFee'>,
): boolean {
  const { cinemaId, cinema } = locked.show;
  if (may(caller, 'sell', cinemaId)) return keepFee === true;
  return customerLosesFee(cinema, loadedHold(locked, holdId));
}

function refundOf(
  locked: LockedShow,
  { result, events }: Decision<Booking>,
  tickets: readonly Ticket[],
): number {
  const entries = events.flatMap((event) => (event.kind === 'ledger' ? event.entry : []));
  // Before the capture the ledger has no money. The capture then refunds all but a fee that is kept.
  if (awaitsCapture(locked, result.holdId)) {
    return totalOf(tickets) - total(entries, 'ADJUSTMENT').amount;
  }
  return total(moneyOnly(entries), 'REFUND_DUE').amount;
}

/** Ends the show's holds and cancels its bookings. All of them must be loaded in `locked`. */
export function cancelShow(
  locked: LockedShow,
  caller: SignedIn,
  { reason, shareReason }: { reason?: string | null; shareReason?: boolean | null } = {},
): Decision<null> {
  const { show, holds, bookings } = locked;
  authorize(caller, 'manage', show.cinemaId);
  if (show.status === 'CANCELED') return unchanged(null);

  const note: Reason = reason ?? { code: 'SHOW_CANCELED' };
  const events: WriterEvent[] = [
    { showId: show.id, kind: 'showCanceled', publicReason: shareReason ? reason : null },
    ...[...holds.values()]
      .filter((hold) => hold.status === 'ACTIVE')
      .flatMap((hold) => endHold(locked, hold, 'RELEASED', note).events),
    ...[...bookings.values()]
      .filter((booking) => booking.status === 'CONFIRMED')
      .flatMap(
        (booking) =>
          cancelAndRefund(locked, caller, booking, liveTickets(booking), { reason: note }).events,
      ),
  ];
  return { result: null, events };
}

/** The refunds that a decision makes due. */
export function refundsDueIn(events: readonly WriterEvent[]): LedgerEntry[] {
  const entries = events.flatMap((event) => (event.kind === 'ledger' ? event.entry : []));
  return ofKind(moneyOnly(entries), 'REFUND_DUE');
}

/** Cancels each reservation that was not paid in time, before any of its seats can be taken. */
export function lapseReservations(locked: LockedShow): WriterEvent[] {
  const reason: Reason = { code: 'RESERVATION_LAPSED' };
  return [...locked.bookings.values()]
    .filter(({ status, payBy }) => status === 'CONFIRMED' && payBy && !isLive(payBy, locked.now))
    .flatMap((late) => cancelAndRefund(locked, null, late, liveTickets(late), { reason }).events);
}

function cancelAndRefund(
  locked: LockedShow,
  caller: SignedIn | null,
  before: Booking,
  tickets: readonly Ticket[],
  {
    reason = null,
    refund,
    keepFee,
  }: Pick<Cancellation, 'refund' | 'keepFee'> & { reason?: Reason | null },
): Decision<Booking> {
  const { result: booking, events } = cancelTickets(locked, before, tickets, reason);
  const ledger = openLedger(locked, booking.holdId, caller);
  if (ledger.amountDue.amount > 0) {
    ledger.setAmountDue(partsOf(liveTickets(booking)), reason);
    if (booking.status === 'CONFIRMED' && ledger.amountDue.amount === 0) {
      const free = keepForGood(locked, booking);
      return { ...free, events: [...events, ...ledger.events, ...free.events] };
    }
  } else if (refund === false) {
    ledger.adjust(partsOf(tickets), reason);
  } else {
    const fees = keepFee ? feesOf(tickets) : NOTHING;
    // A payment that is only authorised is skipped here, and balanced when it is captured.
    if (!awaitsCapture(locked, booking.holdId)) {
      ledger.balance(added([partsOf(liveTickets(booking)), fees]), reason);
    }
    ledger.adjust(fees, { code: 'FEE_KEPT' });
  }
  return { result: booking, events: [...events, ...ledger.events] };
}

/** Cancels tickets and frees their seats. The calling function must settle the ledger. */
export function cancelTickets(
  locked: LockedShow,
  before: Booking,
  canceled: readonly Ticket[],
  note?: Reason | null,
  action: 'CANCELED' | 'EXCHANGED' = 'CANCELED',
): Decision<Booking> {
  const tickets = before.tickets.map((ticket) =>
    canceled.some(({ id }) => id === ticket.id) ? { ...ticket, canceledAt: locked.now } : ticket,
  );
  const status = tickets.every((ticket) => ticket.canceledAt) ? 'CANCELED' : 'CONFIRMED';
  const booking: Booking = { ...before, tickets, status };
  return {
    result: booking,
    events: [
      { showId: booking.showId, kind: 'booking', booking },
      ...freeSeats(locked, booking.holdId, canceled, action, note),
    ],
  };
}

/** The live tickets for the named seats, or all live tickets if no seats are named. */
function namedTickets(
  locked: LockedShow,
  booking: Booking,
  labels: Cancellation['seats'],
): Ticket[] | Refusal {
  if (!labels) return liveTickets(booking);
  const seats = findSeats(locked.layout, labels, 'seats');
  if (seats instanceof Refusal) return seats;
  const stray = seats.find((seat) => !booking.tickets.some(({ label }) => label === seat.label));
  if (stray) return new InvalidInput('seats', { code: 'SEAT_NOT_BOOKED', seat: stray.label });
  return liveTickets(booking).filter(({ label }) => seats.some((seat) => seat.label === label));
}

function whyNotCancelable(
  locked: LockedShow,
  caller: SignedIn,
  booking: Booking,
  tickets: readonly Ticket[],
): Refusal | null {
  const { show, now } = locked;
  if (may(caller, 'sell', show.cinemaId)) return null;
  const used = tickets.find((ticket) => ticket.checkedInAt);
  if (used) return new Refusal('TICKET_USED', { seat: used.label });
  const until = customerCancelsUntil(show, loadedHold(locked, booking.holdId));
  if (!until) {
    return new Refusal('CANCELLATION_NOT_ALLOWED');
  }
  return now < until ? null : new Refusal('CANCELLATION_CLOSED');
}

/** Cancelling a part must not get round a seat rule. Staff may let a companion come alone. */
function whyNotSeparable(
  locked: LockedShow,
  caller: SignedIn,
  booking: Booking,
  tickets: readonly Ticket[],
): Refusal | null {
  const { layout, show, now } = locked;
  const seats = ownedSeats(locked, booking.holdId, tickets);
  const choice = { state: locked, now, caller, holdId: booking.holdId, seats };
  const missing = missingFromGroups(layout, seats);
  if (missing.length > 0) return new GroupIncomplete(choice, missing);
  if (may(caller, 'sell', show.cinemaId)) return null;

  const booked = ownedSeats(locked, booking.holdId, liveTickets(booking));
  const kept = booked.filter((seat) => !seats.includes(seat));
  const aloneAlready = companionsWithoutSpace(layout, booked);
  const alone = companionsWithoutSpace(layout, kept).filter((seat) => !aloneAlready.includes(seat));
  if (alone.length === 0 || companionsAreReleased(floorOf(choice), kept)) return null;
  return new CompanionNeedsWheelchair({ ...choice, seats: kept }, alone);
}
