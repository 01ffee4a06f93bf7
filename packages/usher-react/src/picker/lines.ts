import type { Money } from '../format.ts';
import type { HoldState } from '../hold/hold-state.ts';
import type { SeatMapState } from '../seats/seat-map-store.ts';
import type { Seat, SeatPrice } from '../seats/seat.ts';

/** A chosen seat and its ticket. */
export interface Line extends SeatPrice {
  readonly seat: Seat;
  readonly choices: readonly SeatPrice[];
}

/** The chosen seats, at the hold's frozen prices or, while still pending, at list prices. */
export function linesOf({ seats, prices }: SeatMapState, holding: HoldState): Line[] {
  const asked = holding.pending.flatMap((change) => change.ticketTypes);
  return seats
    .filter(({ label }) => holding.selected.has(label))
    .flatMap((seat) => {
      const choices = prices.get(seat.category) ?? [];
      const wanted = asked.findLast((choice) => choice.seat === seat.label)?.ticketType;
      const ticket =
        choices.find(({ ticketType }) => ticketType.name === wanted) ??
        holding.hold?.seats.find(({ label }) => label === seat.label) ??
        choices[0];
      if (!ticket) return [];
      // A code may have given the seat a type that is not on general sale.
      const isListed = choices.some(({ ticketType }) => ticketType.name === ticket.ticketType.name);
      return [{ ...ticket, seat, choices: isListed ? choices : [...choices, ticket] }];
    });
}

export function sumOf(amounts: readonly Money[]): Money | undefined {
  const amount = amounts.reduce((sum, money) => sum + money.amount, 0);
  return amounts[0] && { amount, currency: amounts[0].currency };
}
