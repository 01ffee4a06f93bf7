import type { Money } from '../format.ts';

export type SeatStatus = 'AVAILABLE' | 'HELD' | 'BOOKED' | 'BLOCKED';

/** A place in a hall, as `ShowSeat` and `HallSeat` have it. */
export interface Seat {
  readonly label: string;
  readonly section?: string | null;
  readonly row: string;
  readonly number: string;
  readonly x: number;
  readonly y: number;
  readonly category: string;
  readonly access: 'STANDARD' | 'WHEELCHAIR' | 'COMPANION';
  readonly group?: string | null;
}

export interface SeatPrice {
  readonly ticketType: { readonly name: string };
  readonly price: Money;
  readonly doorNote?: string | null;
}

/** Each category's ticket types, the default first. */
export type Prices = ReadonlyMap<string, readonly SeatPrice[]>;

/** The labels of a seat and of those that are sold with it. */
export function groupOf(seats: readonly Seat[], label: string): string[] {
  const group = seats.find((seat) => seat.label === label)?.group;
  return group ? seats.filter((seat) => seat.group === group).map((seat) => seat.label) : [label];
}
