import { addMinutes } from '../clock.ts';
import { liveTickets } from '../sales/booking.ts';
import { claimSeats, ownedSeats } from '../sales/claims.ts';
import type { Decision } from '../writer/decision.ts';
import type { WriterEvent } from '../writer/events.ts';
import { loadedHold, type LockedShow } from '../writer/locked-show.ts';

/** The least time to pay that a move may cut a reservation down to. */
const LEAST_NOTICE_MINUTES = 15;

/** Gives each unpaid reservation its deadline for a show that is about to move to `startsAt`. */
export function moveReservations(locked: LockedShow, startsAt: Date): Decision<null> {
  const events = [...locked.bookings.values()].flatMap((before): WriterEvent[] => {
    if (before.status !== 'CONFIRMED' || !before.payBy) return [];
    const booking = { ...before, payBy: movedDeadline(locked, before.payBy, startsAt) };
    const seats = ownedSeats(locked, booking.holdId, liveTickets(booking));
    return [
      ...claimSeats(loadedHold(locked, booking.holdId), seats, 'CHANGED', booking.payBy),
      { showId: booking.showId, kind: 'booking', booking },
    ];
  });
  return { result: null, events };
}

/**
 * The deadline keeps its distance from the show. Where that would leave the customer no time to
 * pay, the seats are kept until the show starts, since a move must never cancel a booking.
 */
function movedDeadline({ show, now }: LockedShow, payBy: Date, startsAt: Date): Date {
  const shifted = new Date(payBy.getTime() + startsAt.getTime() - show.startsAt.getTime());
  return shifted >= payBy ? shifted : withNotice(shifted, startsAt, now);
}

/** The deadline for a reservation that begins again now, when the usual one may have passed. */
export function deadlineFromNow({ show, now }: LockedShow): Date {
  const usual = addMinutes(show.startsAt, -show.cinema.reservationCutoffMinutes);
  return withNotice(usual, show.startsAt, now);
}

function withNotice(payBy: Date, startsAt: Date, now: Date): Date {
  const soonest = addMinutes(now, LEAST_NOTICE_MINUTES);
  if (payBy >= soonest) return payBy;
  return startsAt > soonest ? startsAt : soonest;
}
