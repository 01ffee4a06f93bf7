import type { ShowEvent, WebhookEventType } from '../../db/generated/client.ts';
import { newId } from '../../domain/ids.ts';
import { totalOf, wholePrice } from '../../domain/prices.ts';
import { liveTickets } from '../../domain/sales/booking.ts';
import type { WriterEvent } from '../../domain/writer/events.ts';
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

/** Webhooks for booking events. Bodies are stored, so they hold no personal data or ticket code. */
export function webhooksOfSales(events: readonly WriterEvent[], after: LockedShow): WebhookEvent[] {
  return events.flatMap((event) => {
    if (event.kind !== 'claim' || !['BOOKED', 'CANCELED', 'EXCHANGED'].includes(event.action))
      return [];
    const booking = after.bookings.get(event.holdId);
    if (!booking) return [];
    const { id, holdId, number, status, channel, showId, currency, ownerId } = booking;
    const labels = new Set(event.seats.map((seat) => seat.label));
    const type = event.action === 'BOOKED' ? 'BOOKING_CONFIRMED' : 'BOOKING_CANCELED';
    return eventOf(type, ownerId, after.now, {
      ...{ bookingId: id, holdId, number, status, channel, showId, cinemaId: after.show.cinemaId },
      seats: booking.tickets
        .filter((ticket) => labels.has(ticket.label))
        .map((ticket) => ({
          label: ticket.label,
          ticketType: ticket.ticketType,
          price: { amount: wholePrice(ticket), currency },
        })),
      total: { amount: totalOf(liveTickets(booking)), currency },
    });
  });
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
