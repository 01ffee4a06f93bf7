import { may, type SignedIn } from '../caller.ts';
import { addMinutes } from '../clock.ts';
import { Refusal, type RefusalFacts } from '../refusal.ts';
import type { Booking, Ticket } from '../sales/booking.ts';
import { unchanged, type Decision } from '../writer/decision.ts';
import type { WriterEvent } from '../writer/events.ts';
import type { LockedShow } from '../writer/locked-show.ts';

const DOORS_OPEN_MINUTES = 120;

/** Where a ticket is being shown. */
export interface Door {
  /** The door's cinema. If left out, any cinema that the key may admit to. */
  readonly cinemaId?: string | null;
  /** The door's show. If left out, any show that is on or about to be. */
  readonly showId?: string | null;
}

export interface Scan extends Door {
  readonly holdId: string;
  readonly code: string;
}

export class TicketRefused extends Refusal {
  constructor(
    readonly ticket: Ticket,
    ...facts: RefusalFacts
  ) {
    super(...facts);
  }
}

export function unknownTicket(): Refusal {
  return new Refusal('UNKNOWN_TICKET');
}

export function checkIn(
  locked: LockedShow,
  caller: SignedIn,
  scan: Scan,
): Decision<Ticket> | Refusal {
  const found = scanned(locked, caller, scan);
  if (found instanceof Refusal) return found;
  return whyNotAdmitted(locked, found, scan) ?? mark(found, locked.now);
}

/** Admits all of these tickets of one booking, or none of them. */
export function checkInParty(
  locked: LockedShow,
  caller: SignedIn,
  { codes, ...door }: Omit<Scan, 'code'> & { readonly codes: readonly string[] },
): Decision<Booking> | Refusal {
  let booking = locked.bookings.get(door.holdId);
  if (!booking) return unknownTicket();
  const events: WriterEvent[] = [];
  for (const code of new Set(codes)) {
    const found = scanned(locked, caller, { ...door, code });
    if (found instanceof Refusal) return found;
    const refusal = whyNotAdmitted(locked, found, door);
    if (refusal) return refusal;
    booking = withTicket(booking, { ...found.ticket, checkedInAt: locked.now });
    events.push(doorEvent(found, 'CHECKED_IN'));
  }
  return { result: booking, events: [bookingEvent(booking), ...events] };
}

/** Whether the ticket ended with its booking's exchange, and was not cancelled before that. */
export function wasExchanged(
  { exchangedForId, tickets }: Booking,
  { canceledAt }: Ticket,
): boolean {
  if (!exchangedForId || !canceledAt) return false;
  return tickets.every((other) => other.canceledAt && other.canceledAt <= canceledAt);
}

export function undoCheckIn(
  locked: LockedShow,
  caller: SignedIn,
  scan: Scan,
): Decision<Ticket> | Refusal {
  const found = scanned(locked, caller, scan);
  if (found instanceof Refusal) return found;
  return found.ticket.checkedInAt ? mark(found, null) : unchanged(found.ticket);
}

interface Found {
  readonly booking: Booking;
  readonly ticket: Ticket;
}

/** Finds the scanned ticket. A key for another cinema is told that the ticket is unknown. */
function scanned({ show, bookings }: LockedShow, caller: SignedIn, scan: Scan): Found | Refusal {
  const booking = bookings.get(scan.holdId);
  const ticket = booking?.tickets.find(({ code }) => code === scan.code);
  const isKnown = booking && ticket && may(caller, 'admit', show.cinemaId);
  return isKnown ? { booking, ticket } : unknownTicket();
}

function whyNotAdmitted(
  { show, now }: LockedShow,
  { booking, ticket }: Found,
  { cinemaId, showId }: Door,
): Refusal | null {
  if (cinemaId && cinemaId !== show.cinemaId) return new TicketRefused(ticket, 'WRONG_CINEMA');
  if (ticket.canceledAt) {
    return new TicketRefused(ticket, 'TICKET_CANCELED', {
      wasExchanged: wasExchanged(booking, ticket),
      isShowCanceled: show.status === 'CANCELED',
    });
  }
  const isOn = now >= addMinutes(show.startsAt, -DOORS_OPEN_MINUTES) && now < show.endsAt;
  if (showId ? showId !== show.id : !isOn) return new TicketRefused(ticket, 'WRONG_SHOW');
  if (booking.payBy) {
    return new TicketRefused(ticket, 'TICKET_UNPAID');
  }
  return ticket.checkedInAt ? new TicketRefused(ticket, 'ALREADY_CHECKED_IN') : null;
}

function mark(found: Found, checkedInAt: Date | null): Decision<Ticket> {
  const ticket = { ...found.ticket, checkedInAt };
  return {
    result: ticket,
    events: [
      bookingEvent(withTicket(found.booking, ticket)),
      doorEvent(found, checkedInAt ? 'CHECKED_IN' : 'CHECK_IN_UNDONE'),
    ],
  };
}

function withTicket(booking: Booking, ticket: Ticket): Booking {
  const tickets = booking.tickets.map((other) => (other.code === ticket.code ? ticket : other));
  return { ...booking, tickets };
}

function bookingEvent(booking: Booking): WriterEvent {
  return { showId: booking.showId, kind: 'booking', booking };
}

function doorEvent(
  { booking, ticket }: Found,
  action: 'CHECKED_IN' | 'CHECK_IN_UNDONE',
): WriterEvent {
  const { showId, holdId } = booking;
  return { showId, kind: 'door', action, holdId, label: ticket.label };
}
