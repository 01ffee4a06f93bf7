import { may, type Caller } from '../caller.ts';
import { holdIdOf } from '../ids.ts';
import type { Ledger, LedgerEntry } from '../payments/ledger.ts';
import type { Payment } from '../payments/payment.ts';
import { notFound, Refusal } from '../refusal.ts';
import type { Seat } from '../seating/layout.ts';
import type { Claim, ShowState } from '../show-state.ts';
import type { WaitingRoom } from '../waiting-room/room.ts';
import type { Booking } from '../sales/booking.ts';
import type { Hold } from '../sales/hold.ts';

/**
 * What a decision sees: a locked show, with the holds and bookings that the command asked for.
 * Every hold that has run out is already ended, so a claim is always live here.
 */
export interface LockedShow extends ShowState {
  readonly now: Date;
  readonly holds: ReadonlyMap<string, Hold>;
  /** This and the rest are by the id of their hold. */
  readonly bookings: ReadonlyMap<string, Booking>;
  readonly payments: ReadonlyMap<string, readonly Payment[]>;
  readonly ledgers: ReadonlyMap<string, Ledger>;
}

export type ClaimAction =
  | 'HELD'
  | 'CHANGED'
  | 'EXTENDED'
  | 'RELEASED'
  | 'EXPIRED'
  | 'BOOKED'
  | 'PAID'
  | 'CANCELED'
  | 'EXCHANGED';

/** Claims, blocks and the door go into the history. The others carry a record as it now stands. */
export type WriterEvent = { readonly showId: string } & (
  | {
      readonly kind: 'claim';
      readonly action: ClaimAction;
      readonly holdId: string;
      readonly seats: readonly Seat[];
      readonly claim: Claim | null;
      readonly note?: string | null;
    }
  | { readonly kind: 'block'; readonly seats: readonly Seat[]; readonly reason: string | null }
  | {
      readonly kind: 'door';
      readonly action: 'CHECKED_IN' | 'CHECK_IN_UNDONE';
      readonly holdId: string;
      readonly label: string;
    }
  | { readonly kind: 'waitingRoom'; readonly room: WaitingRoom }
  | { readonly kind: 'hold'; readonly hold: Hold }
  | { readonly kind: 'booking'; readonly booking: Booking }
  | { readonly kind: 'payment'; readonly payment: Payment }
  | { readonly kind: 'ledger'; readonly entry: LedgerEntry }
  | { readonly kind: 'showCanceled' }
);

export interface Decision<T> {
  readonly result: T;
  readonly events: readonly WriterEvent[];
}

export function unchanged<T>(result: T): Decision<T> {
  return { result, events: [] };
}

/** For a hold that a record of the command names, and that is therefore there. */
export function loadedHold({ holds }: LockedShow, holdId: string): Hold {
  const hold = holds.get(holdId);
  if (!hold) throw new Error(`Hold ${holdId} is not loaded`);
  return hold;
}

export function mayReach(caller: Caller, record: { ownerId: string }, cinemaId: string): boolean {
  return record.ownerId === caller?.id || may(caller, 'sell', cinemaId);
}

export function holdOf(locked: LockedShow, caller: Caller, holdId: string): Hold | Refusal {
  const hold = locked.holds.get(holdId);
  return hold && mayReach(caller, hold, locked.show.cinemaId) ? hold : notFound('hold');
}

export function activeHoldOf(locked: LockedShow, caller: Caller, holdId: string): Hold | Refusal {
  const hold = holdOf(locked, caller, holdId);
  return hold instanceof Refusal ? hold : (whyEnded(locked, hold) ?? hold);
}

export function bookingOf(
  locked: LockedShow,
  caller: Caller,
  bookingId: string,
): Booking | Refusal {
  const booking = locked.bookings.get(holdIdOf(bookingId));
  if (booking?.id !== bookingId) return notFound('booking');
  // Whoever comes by a booking's secret link acts under the booking's own id.
  const isAllowed = caller?.id === bookingId || mayReach(caller, booking, locked.show.cinemaId);
  return isAllowed ? booking : notFound('booking');
}

export function whyEnded({ show }: LockedShow, hold: Hold): Refusal | null {
  switch (hold.status) {
    case 'ACTIVE':
      return null;
    case 'CONFIRMED':
      return new Refusal('HOLD_ALREADY_CONFIRMED', 'These seats are booked already.');
    case 'EXPIRED':
      return new Refusal('HOLD_EXPIRED', 'The time to book these seats has run out.');
    case 'RELEASED':
      return new Refusal(
        'HOLD_RELEASED',
        show.status === 'CANCELED' ? 'This show is cancelled.' : 'These seats have been given up.',
      );
  }
}
