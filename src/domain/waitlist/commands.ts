import { authorize, may, mayActIn, type Caller, type SignedIn } from '../caller.ts';
import { notFound, Refusal } from '../refusal.ts';
import { newLinkToken } from '../sales/booking.ts';
import { changedContact, NO_CONTACT, type ContactChange } from '../sales/contact.ts';
import { endHold } from '../sales/end-hold.ts';
import { handOverHold } from '../sales/hand-over.ts';
import type { Hold } from '../sales/hold.ts';
import { mayReach, whyEnded } from '../sales/reach.ts';
import { whyNotOnSale, whyOverCap } from '../sales/seat-checks.ts';
import { isFullyBooked } from '../show-state.ts';
import { whyMustSignIn, whyNotAdmitted } from '../waiting-room/gate.ts';
import { unchanged, type Decision } from '../writer/decision.ts';
import type { WriterEvent } from '../writer/events.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import { kindOf, offerIdOf, type Party, type WaitlistEntry } from './entry.ts';
import { customerOf, ended, seatsFor, stored, waitingIn } from './offers.ts';

/** A customer who is waiting already keeps their place, unless they now want other seats. */
export function joinWaitlist(
  locked: LockedShow,
  caller: SignedIn,
  id: string,
  { contact, ...party }: Party & { readonly contact: ContactChange },
): Decision<WaitlistEntry> | Refusal {
  const { show, now, version } = locked;
  authorize(caller, 'buy', show.cinemaId);
  const isForCaller = may(caller, 'sell');
  const ownerId = isForCaller ? id : caller.id;
  const customer = isForCaller ? customerOf({ ownerId }) : caller;
  const refusal =
    whyOutOfReach(locked, caller) ??
    whyNotOnSale(locked, customer) ??
    whyMustSignIn(show, customer) ??
    whyJumpsLine(locked, caller) ??
    whyOverCap(locked, customer, { id, customerId: ownerId }, party.count) ??
    whyNeedless(locked, party);
  if (refusal) return refusal;

  const earlier = waitingIn(locked).find((entry) => entry.ownerId === ownerId);
  const place =
    earlier ??
    ({
      showId: show.id,
      id,
      stage: 'WAITING',
      ownerId,
      linkToken: newLinkToken(),
      createdAt: now,
    } as const);
  const joinedVersion =
    earlier && kindOf(earlier) === kindOf(party) ? earlier.joinedVersion : version;
  const entry = { ...place, ...party, joinedVersion, ...changedContact(NO_CONTACT, contact) };
  return { result: entry, events: [stored(entry)] };
}

/** Gives up a place, or declines its offer. An entry that is over stays as it is. */
export function leaveWaitlist(
  locked: LockedShow,
  caller: Caller,
  id: string,
): Decision<WaitlistEntry> | Refusal {
  const entry = locked.waitlist.get(id);
  if (!entry || !mayReach(caller, entry, locked.show.cinemaId)) return notFound('waitlistEntry');
  if (entry.stage === 'WAITING') {
    return { result: { ...entry, stage: 'ENDED' }, events: [ended(entry)] };
  }
  const offer = locked.holds.get(offerIdOf(entry));
  if (offer?.status !== 'ACTIVE') return unchanged(entry);
  return { result: entry, events: endHold(locked, offer, 'RELEASED').events };
}

/** Puts an offer into the name of whoever has its link, so that they can pay on any device. */
export function takeOffer(
  locked: LockedShow,
  caller: SignedIn,
  id: string,
): Decision<Hold> | Refusal {
  const entry = locked.waitlist.get(id);
  const offer = entry && locked.holds.get(offerIdOf(entry));
  if (!offer) return notFound('hold');
  const owner = { ownerId: caller.id, customerId: caller.id };
  const hold = { ...offer, ...owner };
  const refusal =
    whyOutOfReach(locked, caller) ??
    whyEnded(locked, offer) ??
    whyMustSignIn(locked.show, caller) ??
    whyOverCap(locked, caller, hold, hold.seats.length);
  if (refusal) return refusal;
  if (offer.ownerId === caller.id) return unchanged(offer);
  const events = [
    ...handOverHold(locked, offer, caller.id),
    stored({ ...entry, ownerId: caller.id }),
  ];
  return { result: hold, events };
}

export function handOverEntries({ waitlist }: LockedShow, from: string, to: string): WriterEvent[] {
  return [...waitlist.values()]
    .filter(({ ownerId }) => ownerId === from)
    .map((entry) => stored({ ...entry, ownerId: to }));
}

/** Clears an entry's personal details. No offer could then reach the party, so it stops waiting. */
export function eraseEntry({ waitlist }: LockedShow, id: string): Decision<null> {
  const entry = waitlist.get(id);
  if (!entry) return unchanged(null);
  const stage = entry.stage === 'WAITING' ? 'ENDED' : entry.stage;
  return { result: null, events: [stored({ ...entry, ...NO_CONTACT, stage })] };
}

/** A hand-off's token must not read or change its customer's entry for another show. */
function whyOutOfReach({ show }: LockedShow, caller: SignedIn): Refusal | null {
  return mayActIn(caller, show.id) ? null : notFound('show');
}

/** Until the rush is over, seats that lapse are for those in the waiting room, in their order. */
function whyJumpsLine(locked: LockedShow, caller: SignedIn): Refusal | null {
  const refusal = whyNotAdmitted(locked, caller, { customerId: caller.id, seats: [] });
  return refusal && !isFullyBooked(locked, locked.now) ? refusal : null;
}

function whyNeedless(locked: LockedShow, party: Party): Refusal | null {
  const spaces = locked.layout.seats.filter(({ access }) => access === 'WHEELCHAIR').length;
  if (party.wheelchairSpaces > spaces) return new Refusal('NOT_ENOUGH_SEATS', { lack: 'seats' });
  return seatsFor(locked, locked.now, party) && new Refusal('SEATS_ON_SALE');
}
