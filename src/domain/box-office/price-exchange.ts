import { carryCode } from '../codes/carry-code.ts';
import type { AppliedCode } from '../codes/discount.ts';
import { isCovered, usualPriceOf } from '../codes/price-with-offer.ts';
import type { PricedSeat } from '../prices.ts';
import { InvalidInput, Refusal } from '../refusal.ts';
import type { Seat } from '../seating/seat.ts';
import type { ShowState } from '../show-state.ts';
import { bookingCanceled, liveTickets, type Booking, type Ticket } from '../sales/booking.ts';
import { inheritTicketTypes, priceSeats, type TicketChoice } from '../sales/price-seats.ts';
import { findSeats } from '../sales/seat-checks.ts';

export interface NewSeats {
  readonly seats: readonly string[];
  readonly ticketTypes?: readonly TicketChoice[] | null;
}

/**
 * The new seats as the booking's own channel sells them, so that like for like costs nothing. A seat
 * that stays keeps its price, and the others take over the ticket types that are given up.
 */
export function priceExchange(
  target: ShowState,
  cinemaId: string,
  booking: Booking,
  wanted: NewSeats,
  code: AppliedCode | null,
  codeAllowance: number,
): { seats: Seat[]; pricedSeats: PricedSeat[]; appliedCode: AppliedCode | null } | Refusal {
  const { show, layout } = target;
  if (booking.status === 'CANCELED') return bookingCanceled(booking);
  if (show.cinemaId !== cinemaId || show.cinema.currency !== booking.currency) {
    return new InvalidInput('showId', "must be a show of the booking's cinema, in its currency");
  }
  const seats = findSeats(layout, wanted.seats, 'seats');
  if (seats instanceof Refusal) return seats;

  const tickets = liveTickets(booking);
  const staying = tickets.filter(
    ({ showId, label }) => showId === show.id && seats.some((seat) => seat.label === label),
  );
  // The till sells a type that the code unlocked to anybody, so only the code may pass that on.
  const givenUp = tickets
    .filter((ticket) => !staying.includes(ticket))
    .map((ticket) =>
      code && isCovered(ticket) ? usualPriceOf(show, booking.channel, ticket, code.offer) : ticket,
    );
  const taken = seats.filter((seat) => !staying.some(({ label }) => label === seat.label));
  const types = inheritTicketTypes(
    target,
    booking.channel,
    { taken, givenUp },
    wanted.ticketTypes ?? [],
  );
  const frozen = { channel: booking.channel, seats: staying.map(pricedSeatOf) };
  const pricedSeats = priceSeats(target, frozen, seats, types);
  if (pricedSeats instanceof Refusal) return pricedSeats;
  return { seats, ...carryCode(code, booking, show, pricedSeats, codeAllowance) };
}

function pricedSeatOf(ticket: Ticket): PricedSeat {
  const { label, category, access, ticketType, doorNote, amount, fee, taxRateBasisPoints } = ticket;
  const fare = { ticketType, doorNote, amount, fee, taxRateBasisPoints };
  return { label, category, access, ...fare, discount: ticket.discount };
}
