import type { Ledger } from '../payments/ledger.ts';
import type { Payment } from '../payments/payment.ts';
import type { Booking } from '../sales/booking.ts';
import type { Hold } from '../sales/hold.ts';
import type { ShowState } from '../show-state.ts';
import type { WaitlistEntry } from '../waitlist/entry.ts';
import type { Locks } from './locks.ts';

/**
 * What a decision sees: a locked show, with the holds and bookings that the command asked for.
 * Every hold that has run out is already ended, so a claim is always live here.
 */
export interface LockedShow extends ShowState {
  readonly now: Date;
  readonly holds: ReadonlyMap<string, Hold>;
  /** Bookings, payments and ledgers are keyed by their hold's id. */
  readonly bookings: ReadonlyMap<string, Booking>;
  readonly payments: ReadonlyMap<string, readonly Payment[]>;
  readonly ledgers: ReadonlyMap<string, Ledger>;
  /** The waitlist's entries that are loaded, by id. */
  readonly waitlist: ReadonlyMap<string, WaitlistEntry>;
  /** Whatever else the command must lock, such as a discount. */
  readonly locks: Locks;
}

/** Throws if the hold is missing, which means that the command left it out of `holdIds`. */
export function loadedHold({ holds }: LockedShow, holdId: string): Hold {
  const hold = holds.get(holdId);
  if (!hold) throw new Error(`Hold ${holdId} is not loaded`);
  return hold;
}

/** Whichever of a command's shows has this hold loaded. */
export function showOfHold(shows: readonly LockedShow[], holdId: string): LockedShow | undefined {
  return shows.find(({ holds }) => holds.has(holdId));
}
