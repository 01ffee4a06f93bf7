import type { SignedIn } from '../caller.ts';
import { addMinutes, addSeconds } from '../clock.ts';
import { Refusal } from '../refusal.ts';
import { endHold } from '../sales/end-hold.ts';
import { newHold, type Hold } from '../sales/hold.ts';
import { fill, suggestSeats } from '../sales/hold-seats.ts';
import { whyOverCap } from '../sales/seat-checks.ts';
import type { Seat } from '../seating/seat.ts';
import { salesCloseAt, salesWindow, type ShowTerms } from '../show.ts';
import type { ShowState } from '../show-state.ts';
import type { WriterEvent } from '../writer/events.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import { earliestFirst, kindOf, offerIdOf, type Party, type WaitlistEntry } from './entry.ts';

/** Longer than most holds, since the party must first notice the mail. */
export const OFFER_MINUTES = 30;

/** The seats that a party would be offered: the best of those on general sale. */
export function seatsFor(state: ShowState, now: Date, party: Party): Seat[] | null {
  return suggestSeats(state, now, null, party);
}

export function isWaitlistClosed(show: ShowTerms, now: Date): boolean {
  const window = salesWindow(show, 'ONLINE', now);
  return window === 'CLOSED' || window === 'CANCELED';
}

/** Settles the earliest loaded party that fits the free seats. No events if none fits. */
export function nextOffer(locked: LockedShow): WriterEvent[] {
  const withoutSeats = new Set<string>();
  for (const entry of waitingIn(locked).sort(earliestFirst)) {
    const seats = withoutSeats.has(kindOf(entry)) ? null : seatsFor(locked, locked.now, entry);
    if (seats) return offer(locked, entry, seats);
    withoutSeats.add(kindOf(entry));
  }
  return [];
}

/** Ends the loaded parties' waiting, and the loaded offers. */
export function closeWaitlist(locked: LockedShow): WriterEvent[] {
  const offers = [...locked.holds.values()].filter(isLiveOffer);
  return [
    ...waitingIn(locked).map(ended),
    ...offers.flatMap((hold) => endHold(locked, hold, 'RELEASED').events),
  ];
}

export function stored(entry: WaitlistEntry): WriterEvent {
  return { showId: entry.showId, kind: 'waitlistEntry', entry };
}

export function ended(entry: WaitlistEntry): WriterEvent {
  return stored({ ...entry, stage: 'ENDED' });
}

export function waitingIn({ waitlist }: LockedShow): WaitlistEntry[] {
  return [...waitlist.values()].filter(({ stage }) => stage === 'WAITING');
}

export function customerOf({ ownerId }: Pick<WaitlistEntry, 'ownerId'>): SignedIn {
  return { id: ownerId, name: 'Customer', role: 'CUSTOMER', cinemaIds: null };
}

function isLiveOffer({ status, waitlistEntryId }: Hold): boolean {
  return status === 'ACTIVE' && waitlistEntryId !== null;
}

/** A customer who has found seats meanwhile, and may have no more, gives up their place instead. */
function offer(locked: LockedShow, entry: WaitlistEntry, seats: readonly Seat[]): WriterEvent[] {
  const { show, now } = locked;
  const buyer = { channel: 'ONLINE', customerId: entry.ownerId, customerReference: null } as const;
  const ends = [addMinutes(now, OFFER_MINUTES), addSeconds(now, show.holdSeconds)].map(Number);
  const hold = {
    ...newHold(show, offerIdOf(entry), { ...entry, ...buyer }, now),
    waitlistEntryId: entry.id,
    expiresAt: new Date(Math.min(Math.max(...ends), salesCloseAt(show, 'ONLINE').getTime())),
  };
  const customer = customerOf(entry);
  const filled =
    whyOverCap(locked, customer, hold, seats.length) ?? fill(locked, customer, hold, seats, {});
  if (filled instanceof Refusal) return [ended(entry)];
  return [...filled.events, stored({ ...entry, stage: 'OFFERED' })];
}
