import type { Channel } from '../caller.ts';
import { faresOf, type PricedSeat } from '../prices.ts';
import { InvalidInput, Refusal } from '../refusal.ts';
import type { Seat } from '../seating/seat.ts';
import type { ShowState } from '../show-state.ts';
import type { Hold } from './hold.ts';
import { findSeats } from './seat-checks.ts';

export interface TicketChoice {
  readonly seat: string;
  readonly ticketType: string;
}

/** A seat that the hold has already keeps its frozen price, unless its ticket type changes. */
export function priceSeats(
  { show, layout }: ShowState,
  { channel, seats: frozen }: Pick<Hold, 'channel' | 'seats'>,
  seats: readonly Seat[],
  choices: readonly TicketChoice[],
): PricedSeat[] | Refusal {
  const named = findSeats(
    layout,
    choices.map(({ seat }) => seat),
    'ticketTypes',
  );
  if (named instanceof Refusal) return named;
  const stray = named.find((seat) => !seats.includes(seat));
  if (stray) return new InvalidInput('ticketTypes', { code: 'SEAT_NOT_HELD', seat: stray.label });

  const lines: PricedSeat[] = [];
  for (const seat of seats) {
    const { label, category, access } = seat;
    const wanted = choices[named.indexOf(seat)]?.ticketType;
    const fare = [
      ...frozen.filter((line) => line.label === label),
      ...faresOf(show, category, channel),
    ].find(({ ticketType }) => !wanted || ticketType.toLowerCase() === wanted.toLowerCase());
    if (!fare) {
      const values = { seat: label, isNamed: Boolean(wanted), ticketType: wanted ?? '' };
      return new Refusal('TICKET_TYPE_UNAVAILABLE', values);
    }
    lines.push({ label, category, access, ...fare });
  }
  return lines;
}

/**
 * The types for seats that replace others. Unless one is chosen, each takes over the type of the
 * next seat that is given up, where it is sold with that, so that a child's ticket moves too.
 */
export function inheritTicketTypes(
  { show, layout }: ShowState,
  channel: Channel,
  move: { readonly taken: readonly Seat[]; readonly givenUp: readonly PricedSeat[] },
  chosen: readonly TicketChoice[],
): TicketChoice[] {
  const inherited = move.taken.flatMap((seat, i) => {
    const fares = faresOf(show, seat.category, channel);
    const fare = fares.find(({ ticketType }) => ticketType === move.givenUp[i]?.ticketType);
    const isChosen = chosen.some((choice) => layout.find(choice.seat) === seat);
    return fare && !isChosen ? { seat: seat.label, ticketType: fare.ticketType } : [];
  });
  return [...chosen, ...inherited];
}
