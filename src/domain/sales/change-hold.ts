import type { SignedIn } from '../caller.ts';
import { addSeconds } from '../clock.ts';
import { retirePayments } from '../payments/payment.ts';
import { totalOf } from '../prices.ts';
import { InvalidInput, Refusal } from '../refusal.ts';
import type { Seat } from '../seating/layout.ts';
import { whyKeptOut } from '../waiting-room/gate.ts';
import { claimSeats, freeSeats, ownedSeats } from './claims.ts';
import { extendableUntil, type Hold } from './hold.ts';
import { fill, findBestSeats, type SeatOptions, type SeatWish } from './hold-seats.ts';
import { priceSeats } from './price-seats.ts';
import { activeHoldOf, unchanged, type Decision, type Sales } from './sales.ts';
import { findSeats, whyNotOnSale, whyOverCap } from './seat-checks.ts';

export interface HoldChange extends SeatOptions {
  readonly holdId: string;
  readonly add?: readonly string[] | null;
  readonly remove?: readonly string[] | null;
  /** In place of `add` and `remove`. */
  readonly best?: SeatWish | null;
}

interface Move {
  readonly add: Seat[];
  readonly remove: Seat[];
}

/** Adding a seat that the hold has, or removing one that it has not, is no change and no error. */
export function changeHold(
  sales: Sales,
  caller: SignedIn,
  change: HoldChange,
): Decision<Hold> | Refusal {
  const hold = activeHoldOf(sales, caller, change.holdId);
  if (hold instanceof Refusal) return hold;
  if (change.best && (change.add?.length || change.remove?.length)) {
    return new InvalidInput('best', 'cannot be given with add or remove');
  }
  const move = change.best
    ? moveToBest(sales, caller, hold, change.best)
    : namedMove(sales, change);
  if (move instanceof Refusal) return move;

  const { add, remove } = move;
  const had = ownedSeats(sales, hold.id, hold.seats);
  const added = add.filter((seat) => !had.includes(seat));
  const seats = [...had.filter((seat) => !remove.includes(seat)), ...added];
  if (seats.length === 0)
    return new InvalidInput('remove', 'leaves no seat; release the hold instead');
  if (added.length === 0 && seats.length === had.length) return retype(sales, hold, seats, change);

  const refusal =
    added.length > 0 &&
    (whyNotOnSale(sales, caller) ??
      whyKeptOut(sales, caller, hold) ??
      whyOverCap(sales, caller, hold, seats.length));
  const filled = refusal || fill(sales, caller, hold, seats, change);
  if (filled instanceof Refusal) return filled;
  return {
    ...filled,
    events: [
      ...freeSeats(sales, hold.id, remove, 'RELEASED'),
      ...filled.events,
      ...retirePayments(sales, hold.id, 'HOLD_CHANGED'),
    ],
  };
}

function namedMove({ layout }: Sales, change: HoldChange): Move | Refusal {
  const add = findSeats(layout, change.add ?? [], 'add');
  if (add instanceof Refusal) return add;
  const remove = findSeats(layout, change.remove ?? [], 'remove');
  if (remove instanceof Refusal) return remove;
  const both = add.find((seat) => remove.includes(seat));
  if (both) return new InvalidInput('remove', `seat ${both.label} is also being added`);
  return { add, remove };
}

function moveToBest(sales: Sales, caller: SignedIn, hold: Hold, wish: SeatWish): Move | Refusal {
  const add = findBestSeats(sales, caller, hold, wish);
  if (add instanceof Refusal) return add;
  const had = ownedSeats(sales, hold.id, hold.seats);
  return { add, remove: had.filter((seat) => !add.includes(seat)) };
}

/** The seats stay, so they are not judged again. */
function retype(
  sales: Sales,
  before: Hold,
  seats: Seat[],
  { ticketTypes }: SeatOptions,
): Decision<Hold> | Refusal {
  const lines = priceSeats(sales, before, seats, ticketTypes ?? []);
  if (lines instanceof Refusal) return lines;
  const retyped = seats.filter((_, i) => lines[i]?.ticketType !== before.seats[i]?.ticketType);
  if (retyped.length === 0) return unchanged(before);
  const hold = { ...before, seats: lines };
  const isSameTotal = totalOf(lines) === totalOf(before.seats);
  const retired = isSameTotal ? [] : retirePayments(sales, hold.id, 'HOLD_CHANGED');
  return { result: hold, events: [...claimSeats(hold, retyped, 'CHANGED'), ...retired] };
}

export function extendHold(
  sales: Sales,
  caller: SignedIn,
  holdId: string,
): Decision<Hold> | Refusal {
  const hold = activeHoldOf(sales, caller, holdId);
  if (hold instanceof Refusal) return hold;
  return hold.expiresAt < extendableUntil(hold, sales.show)
    ? renew(sales, hold)
    : new Refusal('HOLD_LIMIT_REACHED', 'These seats cannot be kept for any longer.');
}

/** A whole hold length from now, as far as the limit allows. It never shortens a hold. */
export function renew(sales: Sales, before: Hold): Decision<Hold> {
  const whole = addSeconds(sales.now, sales.show.holdSeconds);
  const limit = extendableUntil(before, sales.show);
  const hold = { ...before, expiresAt: whole < limit ? whole : limit };
  if (hold.expiresAt <= before.expiresAt) return unchanged(before);
  const seats = ownedSeats(sales, hold.id, hold.seats);
  return { result: hold, events: claimSeats(hold, seats, 'EXTENDED') };
}
