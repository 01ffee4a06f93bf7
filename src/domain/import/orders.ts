import type { Actor } from '../caller.ts';
import { addMinutes } from '../clock.ts';
import { newChildId } from '../ids.ts';
import { OpenLedger } from '../payments/open-ledger.ts';
import { partsOf } from '../payments/parts.ts';
import { saleAsOwner } from '../payments/sale-ledger.ts';
import type { PricedSeat } from '../prices.ts';
import type { Booking } from '../sales/booking.ts';
import { claimSeats, ownedSeats } from '../sales/claims.ts';
import { bookSeats } from '../sales/confirm-hold.ts';
import { NO_CONTACT, type Contact } from '../sales/contact.ts';
import { endHold } from '../sales/end-hold.ts';
import { newHold, type Hold } from '../sales/hold.ts';
import type { Seat } from '../seating/seat.ts';
import type { Decision } from '../writer/decision.ts';
import type { WriterEvent } from '../writer/events.ts';
import { loadedHold, type LockedShow } from '../writer/locked-show.ts';
import { seatTickets, type OldTicket } from './old-tickets.ts';
import { InvalidFile } from './problems.ts';

/** Long enough for the largest file. If the node dies, the seats are free again after it. */
const HOLD_MINUTES = 10;

/** What one customer bought for one show in another system. It becomes one booking. */
export interface Order {
  readonly showId: string;
  /** How the file names the show. After a swap of halls, the same name leads to another show. */
  readonly showName: string;
  readonly number: string;
  /** Stands for its rows, so they are recognised even after the booking has changed. */
  readonly hash: string;
  readonly contact: Contact;
  readonly tickets: readonly OldTicket[];
}

/** Keeps the seats of all these orders in one hold, in the order of their tickets. */
export function holdOrders(
  locked: LockedShow,
  actor: Actor,
  orders: readonly Order[],
): Decision<Hold> | InvalidFile {
  const { show, now } = locked;
  const tickets = orders.flatMap((order) => order.tickets);
  const { seated, problems } = seatTickets(locked, tickets, now);
  if (problems.length > 0) return new InvalidFile(problems);

  const buyer = { ownerId: actor.id, customerId: null, customerReference: null, ...NO_CONTACT };
  const hold = {
    ...newHold(show, newChildId(show.id), { ...buyer, channel: 'TILL' }, now),
    seats: seated.map(({ ticket, seat }) => pricedSeatOf(locked, ticket, seat)),
    expiresAt: addMinutes(now, HOLD_MINUTES),
  };
  const seats = seated.map(({ seat }) => seat);
  return { result: hold, events: claimSeats(hold, seats, 'HELD') };
}

function pricedSeatOf({ show }: LockedShow, ticket: OldTicket, seat: Seat): PricedSeat {
  const { label, category, access } = seat;
  // The cinema's own type lends its spelling and its note for the door.
  const { ticketType, doorNote } = show.prices.find(
    (price) => price.ticketType.toLowerCase() === ticket.ticketType.toLowerCase(),
  ) ?? { ticketType: ticket.ticketType, doorNote: null };
  const { taxRateBasisPoints } = show.cinema;
  const fare = { ticketType, doorNote, amount: ticket.price, fee: 0, taxRateBasisPoints };
  return { label, category, access, ...fare };
}

/**
 * Replaces the hold of `holdOrders` by a booking for each order. It makes none if the hold has ended,
 * as it does when the show is cancelled.
 */
export function bookOrders(
  locked: LockedShow,
  actor: Actor,
  holdId: string,
  orders: readonly Order[],
): Decision<boolean> {
  const all = loadedHold(locked, holdId);
  if (all.status !== 'ACTIVE') return { result: false, events: [] };
  const unbooked = [...all.seats];
  const events = orders.flatMap((order) => {
    const lines = unbooked.splice(0, order.tickets.length);
    const hold = { ...all, ...order.contact, id: newChildId(all.showId), seats: lines };
    return bookOrder(locked, actor, order, hold, ownedSeats(locked, all.id, lines));
  });
  return { result: true, events: [...endHold(locked, all, 'RELEASED').events, ...events] };
}

function bookOrder(
  locked: LockedShow,
  actor: Actor,
  order: Order,
  hold: Hold,
  seats: readonly Seat[],
): WriterEvent[] {
  const { result, events } = bookSeats(hold, seats, locked.now, {});
  const booking: Booking = {
    ...result,
    importedNumber: order.number,
    importedHash: order.hash,
    importedShow: order.showName,
    tickets: result.tickets.map((ticket, position) => ({
      ...ticket,
      importedCode: order.tickets[position]?.code ?? null,
    })),
  };
  const ledger = new OpenLedger(saleAsOwner(locked, hold), [], locked.now, actor);
  const paid = partsOf(hold.seats);
  if (paid.amount > 0) ledger.record('PAYMENT', paid, { method: 'IMPORTED' });
  return [
    ...events.map((event) => (event.kind === 'booking' ? { ...event, booking } : event)),
    ...ledger.events,
  ];
}
