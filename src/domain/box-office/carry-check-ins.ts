import { liveTickets, type Booking, type Ticket } from '../sales/booking.ts';
import type { Decision } from '../writer/decision.ts';
import type { WriterEvent } from '../writer/events.ts';

/**
 * Carries check-ins to the new tickets of an exchange within a show, or they would admit a second
 * person. A seat that stays keeps its own check-in, and the new seats take over the rest.
 */
export function carryCheckIns(old: Booking, booked: Decision<Booking>): Decision<Booking> {
  const { showId, holdId, tickets: fresh } = booked.result;
  if (showId !== old.showId) return booked;

  const before = liveTickets(old);
  const moved = before.filter((ticket) => ticket.checkedInAt && !sameSeat(fresh, ticket));
  const tickets = fresh.map((ticket) => {
    const replaced = sameSeat(before, ticket) ?? moved.shift();
    return { ...ticket, checkedInAt: replaced?.checkedInAt ?? null };
  });
  const booking = { ...booked.result, tickets };
  const events: WriterEvent[] = [
    ...booked.events.map((event) => (event.kind === 'booking' ? { ...event, booking } : event)),
    ...tickets
      .filter(({ checkedInAt }) => checkedInAt)
      .map(({ label }): WriterEvent => ({
        showId,
        kind: 'door',
        action: 'CHECKED_IN',
        holdId,
        label,
      })),
  ];
  return { result: booking, events };
}

function sameSeat(tickets: readonly Ticket[], { label }: Ticket): Ticket | undefined {
  return tickets.find((ticket) => ticket.label === label);
}
