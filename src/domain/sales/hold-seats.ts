import { channelOf, type Caller, type SignedIn } from '../caller.ts';
import { faresOf, wholePrice } from '../prices.ts';
import { InvalidInput, Refusal } from '../refusal.ts';
import { bestSeats, type Wish } from '../seating/best-seats.ts';
import { nameKey } from '../seating/labels.ts';
import type { Seat } from '../seating/seat.ts';
import { salesWindow } from '../show.ts';
import { availableSeatCount, type ShowState } from '../show-state.ts';
import { anyPlaces } from '../unreserved/places.ts';
import { whyKeptOut } from '../waiting-room/gate.ts';
import { claimSeats } from './claims.ts';
import { changedContact, NO_CONTACT, type ContactChange } from './contact.ts';
import { buyerOf } from './customer.ts';
import { floorOf } from './floor.ts';
import { newHold, type Hold } from './hold.ts';
import { priceSeats, type TicketChoice } from './price-seats.ts';
import type { Decision } from '../writer/decision.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import { findSeats, whyNotOnSale, whyNotTakeable, whyOverCap } from './seat-checks.ts';
import { refusalOf } from './seat-refusals.ts';
import { judge } from './verdict.ts';

export interface SeatOptions {
  readonly ticketTypes?: readonly TicketChoice[] | null;
  readonly draft?: boolean | null;
}

export interface SeatWish {
  readonly count: number;
  readonly categories?: readonly string[] | null;
  readonly maxPrice?: number | null;
  readonly wheelchairSpaces?: number | null;
  readonly allowSplit?: boolean | null;
}

interface ForWhom {
  readonly contact?: ContactChange | null;
  readonly customerReference?: string | null;
}

export function holdSeats(
  locked: LockedShow,
  caller: SignedIn,
  holdId: string,
  request: SeatOptions & ForWhom & { readonly seats: readonly string[] },
): Decision<Hold> | Refusal {
  const seats = whyNotOnSale(locked, caller) ?? findSeats(locked.layout, request.seats, 'seats');
  if (seats instanceof Refusal) return seats;
  const hold = emptyHold(locked, caller, holdId, request);
  if (hold instanceof Refusal) return hold;
  const refusal =
    whyKeptOut(locked, caller, hold) ?? whyOverCap(locked, caller, hold, seats.length);
  return refusal ?? fill(locked, caller, hold, seats, request);
}

export function holdBestSeats(
  locked: LockedShow,
  caller: SignedIn,
  holdId: string,
  wish: SeatWish & ForWhom,
): Decision<Hold> | Refusal {
  const hold = emptyHold(locked, caller, holdId, wish);
  if (hold instanceof Refusal) return hold;
  const seats = findBestSeats(locked, caller, hold, wish);
  return seats instanceof Refusal ? seats : fill(locked, caller, hold, seats, {});
}

/** The best seats for a new or an existing hold. The hold's own seats count as free. */
export function findBestSeats(
  locked: LockedShow,
  caller: SignedIn,
  hold: Hold,
  wish: SeatWish,
): Seat[] | Refusal {
  const refusal =
    whyNotOnSale(locked, caller) ??
    whyKeptOut(locked, caller, hold) ??
    whyOverCap(locked, caller, hold, wish.count);
  if (refusal) return refusal;
  const seats = suggestSeats(locked, locked.now, caller, wish, hold.id);
  return seats ?? new Refusal('NOT_ENOUGH_SEATS', { lack: lackOf(locked, caller, hold, wish) });
}

/** Why no seats were found. It is 'together' only when splitting the party could help. */
function lackOf(
  locked: LockedShow,
  caller: Caller,
  hold: Hold,
  wish: SeatWish,
): 'category' | 'together' | 'seats' {
  if (acceptedCategories(locked, caller, wish).size === 0) return 'category';
  const free = availableSeatCount(locked, locked.now, caller) + hold.seats.length;
  const isReserved = locked.show.seating === 'RESERVED';
  const maySplit = isReserved && !wish.allowSplit && wish.count > 1 && free >= wish.count;
  return maySplit ? 'together' : 'seats';
}

function acceptedCategories({ show }: ShowState, caller: Caller, wish: SeatWish): Set<string> {
  const asked = wish.categories?.map(nameKey);
  const accepted = new Set<string>();
  for (const { category } of show.prices) {
    const [fare] = faresOf(show, category, channelOf(caller));
    const isAffordable = fare && wholePrice(fare) <= (wish.maxPrice ?? Infinity);
    if (isAffordable && (asked?.includes(nameKey(category)) ?? true)) accepted.add(category);
  }
  return accepted;
}

export function suggestSeats(
  state: ShowState,
  now: Date,
  caller: Caller,
  wish: SeatWish,
  holdId: string | null = null,
): Seat[] | null {
  const channel = channelOf(caller);
  if (salesWindow(state.show, channel, now) !== 'ON_SALE') return null;
  // A party over the cap could hold nothing, and a search for hundreds is too slow to allow.
  if (channel !== 'TILL' && wish.count > state.show.maxSeatsPerCustomer) return null;
  const accepted = acceptedCategories(state, caller, wish);
  const floor = floorOf({ state, now, caller, holdId });
  const wanted: Wish = {
    count: wish.count,
    wheelchairSpaces: wish.wheelchairSpaces ?? 0,
    allowSplit: wish.allowSplit ?? false,
    accepts: (category) => accepted.has(category),
  };
  if (state.show.seating === 'RESERVED') return bestSeats(floor, wanted);
  return anyPlaces(state, floor, wanted, { holdId, now });
}

/** Gives a hold, new or not, exactly these seats, if the rules let it have them. */
export function fill(
  locked: LockedShow,
  caller: SignedIn,
  before: Hold,
  seats: readonly Seat[],
  { ticketTypes, draft }: SeatOptions,
): Decision<Hold> | Refusal {
  const choice = { state: locked, now: locked.now, caller, holdId: before.id, seats };
  const lines = whyNotTakeable(choice) ?? priceSeats(locked, before, seats, ticketTypes ?? []);
  if (lines instanceof Refusal) return lines;

  const isNew = before.seats.length === 0;
  const { verdict, problems } = judge(choice, isNew ? null : before);
  if (problems[0] && !draft) return refusalOf(choice, problems[0]);

  const hold = { ...before, seats: lines, verdict };
  return { result: hold, events: claimSeats(hold, seats, isNew ? 'HELD' : 'CHANGED') };
}

function emptyHold(
  { show, now }: LockedShow,
  caller: SignedIn,
  id: string,
  { contact, customerReference }: ForWhom,
): Hold | InvalidInput {
  const buyer = buyerOf(caller, customerReference);
  if (buyer instanceof InvalidInput) return buyer;
  return newHold(show, id, Object.assign(buyer, changedContact(NO_CONTACT, contact)), now);
}
