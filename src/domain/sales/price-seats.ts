import { faresOf, type PricedSeat } from '../prices.ts';
import { InvalidInput, Refusal } from '../refusal.ts';
import type { Seat } from '../seating/layout.ts';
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
  if (stray) return new InvalidInput('ticketTypes', `seat ${stray.label} is not in the hold`);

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
