import type { ShowEvent, WebhookEventType } from '../../db/generated/client.ts';
import { newId } from '../../domain/ids.ts';
import type { LedgerEntry } from '../../domain/payments/ledger.ts';
import { isPartnersToRefund } from '../../domain/payments/refund-status.ts';
import { totalOf, wholePrice } from '../../domain/prices.ts';
import { liveTickets, type Booking } from '../../domain/sales/booking.ts';
import type { ClaimAction, WriterEvent } from '../../domain/writer/events.ts';
import type { LockedShow } from '../../domain/writer/locked-show.ts';

export interface WebhookEvent {
  readonly id: string;
  readonly type: WebhookEventType;
  /** The one caller, besides the operator, whose endpoints get the event. Null means everybody. */
  readonly ownerId: string | null;
  readonly body: string;
}

export function webhooksOfShows(events: readonly ShowEvent[]): WebhookEvent[] {
  return events.flatMap(({ kind, showId, cinemaId, at }) =>
    kind ? eventOf(`SHOW_${kind}`, null, at, { showId, cinemaId }) : [],
  );
}

const TYPE_OF_CLAIM: Partial<Record<ClaimAction, WebhookEventType>> = {
  BOOKED: 'BOOKING_CONFIRMED',
  CANCELED: 'BOOKING_CANCELED',
  EXCHANGED: 'BOOKING_CANCELED',
};

/** Webhooks for sales. Bodies are stored, so they hold no personal data or ticket code. */
export function webhooksOfSales(events: readonly WriterEvent[], after: LockedShow): WebhookEvent[] {
  return events.flatMap((event) => {
    if (event.kind === 'ledger') return webhookOfRefund(event.entry, after);
    if (event.kind !== 'claim' && event.kind !== 'moved') return [];
    const type = event.kind === 'moved' ? 'BOOKING_MOVED' : TYPE_OF_CLAIM[event.action];
    const booking = after.bookings.get(event.holdId);
    if (!type || !booking) return [];
    // An import is no sale: its receivers have heard of the booking from the old system.
    if (type === 'BOOKING_CONFIRMED' && booking.importedNumber) return [];
    const { currency, ownerId } = booking;
    const seats = event.kind === 'moved' ? liveTickets(booking) : event.seats;
    const labels = new Set(seats.map((seat) => seat.label));
    return eventOf(type, ownerId, after.now, {
      ...aboutBooking(booking, after),
      seats: booking.tickets
        .filter((ticket) => labels.has(ticket.label))
        .map((ticket) => ({
          label: ticket.label,
          ticketType: ticket.ticketType,
          price: { amount: wholePrice(ticket), currency },
        })),
      ...(event.kind === 'moved' && { formerSeats: event.before.labels }),
      total: { amount: totalOf(liveTickets(booking)), currency },
    });
  });
}

function webhookOfRefund(entry: LedgerEntry, after: LockedShow): WebhookEvent | [] {
  const booking = after.bookings.get(entry.holdId);
  if (!booking || entry.kind !== 'REFUND_DUE' || !isPartnersToRefund(entry)) return [];
  return eventOf('REFUND_DUE', booking.ownerId, after.now, {
    ...aboutBooking(booking, after),
    entryId: entry.id,
    owed: { amount: entry.amount, currency: entry.currency },
  });
}

function aboutBooking(booking: Booking, { show, holds }: LockedShow): object {
  const { id, holdId, number, status, channel, showId, paymentReference } = booking;
  return {
    ...{ bookingId: id, holdId, number, status, channel, showId, cinemaId: show.cinemaId },
    paymentReference,
    customerReference: holds.get(holdId)?.customerReference ?? null,
  };
}

function eventOf(
  type: WebhookEventType,
  ownerId: string | null,
  timestamp: Date,
  data: object,
): WebhookEvent {
  const body = JSON.stringify({ type: type.toLowerCase().replace('_', '.'), timestamp, data });
  return { id: `msg_${newId()}`, type, ownerId, body };
}
