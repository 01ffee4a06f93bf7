import type { Layout } from './layout.ts';
import type { Seat } from './seat.ts';

/** A show's hall at one moment, as one caller may book it. */
export interface Floor {
  readonly layout: Layout;
  /** 1 for a free seat, by index. */
  readonly free: Uint8Array;
  /** The show allows single gaps, or the caller is staff. */
  readonly allowSingleGaps: boolean;
  /** The time has come at which companion seats go on general sale. */
  readonly companionsOnSale: boolean;
  /** Whether the caller's channel has a price for this category. */
  readonly sells: (category: string) => boolean;
}

export function isFree(floor: Floor, seat: Seat | undefined): seat is Seat {
  return seat !== undefined && floor.free[seat.index] === 1;
}

/** The share of the hall that is taken, from 0 to 1. Held and blocked seats count as taken. */
export function shareTaken({ free }: Floor): number {
  let taken = free.length;
  for (const one of free) taken -= one;
  return taken / free.length;
}

export function afterTaking(floor: Floor, seats: readonly Seat[]): Floor {
  const free = floor.free.slice();
  for (const seat of seats) free[seat.index] = 0;
  return { ...floor, free };
}
