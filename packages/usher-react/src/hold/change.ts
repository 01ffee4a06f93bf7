import type { SeatMapState } from '../seats/seat-map-store.ts';
import { labelsOf, type HeldSeat } from './hold.ts';

export interface TicketChoice {
  readonly seat: string;
  readonly ticketType: string;
}

/** A change to a hold, as a difference so that it still makes sense after other clicks. */
export interface Change {
  readonly add: readonly string[];
  readonly remove: readonly string[];
  readonly ticketTypes: readonly TicketChoice[];
}

export const NO_CHANGE: Change = { add: [], remove: [], ticketTypes: [] };

export function applyChange(labels: readonly string[], { add, remove }: Change): string[] {
  return [...new Set([...labels.filter((label) => !remove.includes(label)), ...add])];
}

export function retake(seats: readonly HeldSeat[]): Change {
  const ticketTypes = seats.map((seat) => ({ seat: seat.label, ticketType: seat.ticketType.name }));
  return { add: labelsOf(seats), remove: [], ticketTypes };
}

/** Moves a party. A child's ticket moves with the child, where the new seat is sold with one. */
export function moveTo(
  labels: readonly string[],
  held: readonly HeldSeat[],
  { seats, prices }: Pick<SeatMapState, 'seats' | 'prices'>,
): Change {
  const left = held.filter(({ label }) => !labels.includes(label));
  const add = labels.filter((label) => !labelsOf(held).includes(label));
  const ticketTypes = add.flatMap((seat, index) => {
    const ticketType = left[index]?.ticketType.name;
    const category = seats.find(({ label }) => label === seat)?.category ?? '';
    const isSold = prices.get(category)?.some((price) => price.ticketType.name === ticketType);
    return ticketType && isSold ? [{ seat, ticketType }] : [];
  });
  return { add, remove: labelsOf(left), ticketTypes };
}
