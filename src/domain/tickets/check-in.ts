import { may, type SignedIn } from '../caller.ts';
import { addMinutes } from '../clock.ts';
import { Refusal, type RefusalFacts } from '../refusal.ts';
import type { Booking, Ticket } from '../sales/booking.ts';
import { unchanged, type Decision } from '../writer/decision.ts';
import type { LockedShow } from '../writer/locked-show.ts';

const DOORS_OPEN_MINUTES = 120;

export interface Scan {
  readonly holdId: string;
  readonly code: string;
  /** The show at this door. Without it, any show that is on or about to be. */
  readonly showId?: string | null;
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

/** To a key for another cinema, the ticket does not exist. */
function scanned({ show, bookings }: LockedShow, caller: SignedIn, scan: Scan): Found | Refusal {
  const booking = bookings.get(scan.holdId);
  const ticket = booking?.tickets.find(({ code }) => code === scan.code);
  const isKnown = booking && ticket && may(caller, 'admit', show.cinemaId);
  return isKnown ? { booking, ticket } : unknownTicket();
}

function whyNotAdmitted(
  { show, now }: LockedShow,
  { booking, ticket }: Found,
  { showId }: Scan,
): Refusal | null {
  if (ticket.canceledAt) {
    return new TicketRefused(ticket, 'TICKET_CANCELED', {
      isShowCanceled: show.status === 'CANCELED',
    });
  }
  const isOn = now >= addMinutes(show.startsAt, -DOORS_OPEN_MINUTES) && now < show.endsAt;
  if (showId ? showId !== show.id : !isOn) {
    return new TicketRefused(ticket, 'WRONG_SHOW');
  }
  if (booking.payBy) {
    return new TicketRefused(ticket, 'TICKET_UNPAID');
  }
  return ticket.checkedInAt ? new TicketRefused(ticket, 'ALREADY_CHECKED_IN') : null;
}

function mark({ booking, ticket: before }: Found, checkedInAt: Date | null): Decision<Ticket> {
  const { showId, holdId } = booking;
  const ticket = { ...before, checkedInAt };
  const tickets = booking.tickets.map((other) => (other === before ? ticket : other));
  const action = checkedInAt ? 'CHECKED_IN' : 'CHECK_IN_UNDONE';
  return {
    result: ticket,
    events: [
      { showId, kind: 'booking', booking: { ...booking, tickets } },
      { showId, kind: 'door', action, holdId, label: ticket.label },
    ],
  };
}
