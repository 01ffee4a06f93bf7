import type { Seat } from '../seating/seat.ts';

export interface SeatChanges {
  readonly added: readonly string[];
  readonly removed: readonly string[];
  readonly changed: readonly string[];
}

const COMPARED = ['x', 'y', 'category', 'access', 'group'] as const;

/** Compares two plans. Seats are matched by label, since that is what a ticket names. */
export function seatChanges(before: readonly Seat[], after: readonly Seat[]): SeatChanges {
  const earlier = new Map(before.map((seat) => [seat.label, seat]));
  const kept = new Set(after.map((seat) => seat.label));
  const isChanged = (seat: Seat): boolean =>
    COMPARED.some((field) => (earlier.get(seat.label) ?? seat)[field] !== seat[field]);
  return {
    added: [...kept].filter((label) => !earlier.has(label)),
    removed: [...earlier.keys()].filter((label) => !kept.has(label)),
    changed: after.filter(isChanged).map((seat) => seat.label),
  };
}
