import { may, mayActIn, type Caller } from '../caller.ts';
import { holdIdOf } from '../ids.ts';
import { notFound, Refusal } from '../refusal.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import type { Booking } from './booking.ts';
import type { Hold } from './hold.ts';

interface Owned {
  readonly ownerId: string;
  readonly showId: string;
  readonly exchange?: Hold['exchange'];
}

export function isOwn(caller: Caller, { ownerId, showId, exchange }: Owned): boolean {
  if (!caller || !mayActIn(caller, showId)) return false;
  return caller.id === ownerId || caller.id === exchange?.confirmedById;
}

/** A hold or a booking is open to its owner and to the cinema's staff. Others are told "not found". */
export function mayReach(caller: Caller, record: Owned, cinemaId: string): boolean {
  return isOwn(caller, record) || may(caller, 'sell', cinemaId);
}

export function holdOf(locked: LockedShow, caller: Caller, holdId: string): Hold | Refusal {
  const hold = locked.holds.get(holdId);
  return hold && mayReach(caller, hold, locked.show.cinemaId) ? hold : notFound('hold');
}

export function activeHoldOf(locked: LockedShow, caller: Caller, holdId: string): Hold | Refusal {
  const hold = holdOf(locked, caller, holdId);
  return hold instanceof Refusal ? hold : (whyEnded(locked, hold) ?? hold);
}

export function changeableHoldOf(
  locked: LockedShow,
  caller: Caller,
  holdId: string,
): Hold | Refusal {
  const hold = activeHoldOf(locked, caller, holdId);
  return hold instanceof Refusal ? hold : (whyFixed(hold) ?? hold);
}

/** An exchange's hold is priced against a booking, so it is replaced and never changed. */
export function whyFixed({ exchange }: Hold): Refusal | null {
  return exchange && new Refusal('HOLD_IS_EXCHANGE');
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
      return new Refusal('HOLD_ALREADY_CONFIRMED');
    case 'EXPIRED':
      return new Refusal('HOLD_EXPIRED');
    case 'RELEASED':
      return new Refusal('HOLD_RELEASED', { isShowCanceled: show.status === 'CANCELED' });
  }
}
