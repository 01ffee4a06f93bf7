import type { SignedIn } from '../caller.ts';
import { addSeconds } from '../clock.ts';
import { retirePayments } from '../payments/sale-payments.ts';
import { totalOf } from '../prices.ts';
import { InvalidInput, Refusal } from '../refusal.ts';
import type { Seat } from '../seating/seat.ts';
import { whyKeptOut } from '../waiting-room/gate.ts';
import { claimSeats, freeSeats, ownedSeats } from './claims.ts';
import { extendableUntil, type Hold } from './hold.ts';
import { fill, findBestSeats, type SeatOptions, type SeatWish } from './hold-seats.ts';
import { inheritTicketTypes, priceSeats } from './price-seats.ts';
import { activeHoldOf, changeableHoldOf } from './reach.ts';
import { unchanged, type Decision } from '../writer/decision.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import { findSeats, whyNotOnSale, whyOverCap } from './seat-checks.ts';

interface HoldChange extends SeatOptions {
  readonly holdId: string;
  readonly add?: readonly string[] | null;
  readonly remove?: readonly string[] | null;
  /** Replaces the seats by the best available. It cannot be given with `add` or `remove`. */
  readonly best?: SeatWish | null;
}

interface Move {
  readonly add: Seat[];
  readonly remove: Seat[];
}

/** Adding a seat that the hold has, or removing one that it has not, is no change and no error. */
export function changeHold(
  locked: LockedShow,
  caller: SignedIn,
  change: HoldChange,
): Decision<Hold> | Refusal {
  const hold = changeableHoldOf(locked, caller, change.holdId);
  if (hold instanceof Refusal) return hold;
  if (change.best && (change.add?.length || change.remove?.length)) {
    return new InvalidInput('best', 'cannot be given with add or remove');
  }
  const move = change.best
    ? moveToBest(locked, caller, hold, change.best)
    : namedMove(locked, change);
  if (move instanceof Refusal) return move;

  const { add, remove } = move;
  const had = ownedSeats(locked, hold.id, hold.seats);
  const added = add.filter((seat) => !had.includes(seat));
  const seats = [...had.filter((seat) => !remove.includes(seat)), ...added];
  if (seats.length === 0) return new InvalidInput('remove', { code: 'LEAVES_NO_SEAT' });
  if (added.length === 0 && seats.length === had.length) return retype(locked, hold, seats, change);

  const refusal =
    added.length > 0 &&
    (whyNotOnSale(locked, caller) ??
      whyKeptOut(locked, caller, hold) ??
      whyOverCap(locked, caller, hold, seats.length));
  // Whoever asks for the best seats cannot know their labels, and so cannot name their types.
  const givenUp = hold.seats.filter(({ label }) => remove.some((seat) => seat.label === label));
  const ticketTypes = change.best
    ? inheritTicketTypes(locked, hold.channel, { taken: added, givenUp }, change.ticketTypes ?? [])
    : change.ticketTypes;
  const filled = refusal || fill(locked, caller, hold, seats, { ...change, ticketTypes });
  if (filled instanceof Refusal) return filled;
  return {
    ...filled,
    events: [
      ...freeSeats(locked, hold.id, remove, 'RELEASED'),
      ...filled.events,
      ...retirePayments(locked, hold.id, 'HOLD_CHANGED'),
    ],
  };
}

function namedMove({ layout }: LockedShow, change: HoldChange): Move | Refusal {
  const add = findSeats(layout, change.add ?? [], 'add');
  if (add instanceof Refusal) return add;
  const remove = findSeats(layout, change.remove ?? [], 'remove');
  if (remove instanceof Refusal) return remove;
  const both = add.find((seat) => remove.includes(seat));
  if (both) return new InvalidInput('remove', { code: 'SEAT_ALSO_ADDED', seat: both.label });
  return { add, remove };
}

function moveToBest(
  locked: LockedShow,
  caller: SignedIn,
  hold: Hold,
  wish: SeatWish,
): Move | Refusal {
  const add = findBestSeats(locked, caller, hold, wish);
  if (add instanceof Refusal) return add;
  const had = ownedSeats(locked, hold.id, hold.seats);
  return { add, remove: had.filter((seat) => !add.includes(seat)) };
}

/** Changes only ticket types. The seats stay, so the seat rules are not checked again. */
function retype(
  locked: LockedShow,
  before: Hold,
  seats: Seat[],
  { ticketTypes }: SeatOptions,
): Decision<Hold> | Refusal {
  const lines = priceSeats(locked, before, seats, ticketTypes ?? []);
  if (lines instanceof Refusal) return lines;
  const retyped = seats.filter((_, i) => lines[i]?.ticketType !== before.seats[i]?.ticketType);
  if (retyped.length === 0) return unchanged(before);
  const hold = { ...before, seats: lines };
  const isSameTotal = totalOf(lines) === totalOf(before.seats);
  const retired = isSameTotal ? [] : retirePayments(locked, hold.id, 'HOLD_CHANGED');
  return { result: hold, events: [...claimSeats(hold, retyped, 'CHANGED'), ...retired] };
}

export function extendHold(
  locked: LockedShow,
  caller: SignedIn,
  holdId: string,
): Decision<Hold> | Refusal {
  const hold = activeHoldOf(locked, caller, holdId);
  if (hold instanceof Refusal) return hold;
  return hold.expiresAt < extendableUntil(hold, locked.show)
    ? renew(locked, hold)
    : new Refusal('HOLD_LIMIT_REACHED');
}

/** Extends a hold to its full length from now, as far as the limit allows. It never shortens it. */
export function renew(locked: LockedShow, before: Hold): Decision<Hold> {
  const whole = addSeconds(locked.now, locked.show.holdSeconds);
  const limit = extendableUntil(before, locked.show);
  const hold = { ...before, expiresAt: whole < limit ? whole : limit };
  if (hold.expiresAt <= before.expiresAt) return unchanged(before);
  const seats = ownedSeats(locked, hold.id, hold.seats);
  return { result: hold, events: claimSeats(hold, seats, 'EXTENDED') };
}
