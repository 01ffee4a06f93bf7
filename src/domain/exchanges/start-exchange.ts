import { priceExchange } from '../box-office/price-exchange.ts';
import type { SignedIn } from '../caller.ts';
import { refundOnExchange } from '../payments/carry-over.ts';
import { stillBeingTaken } from '../payments/open-ledger.ts';
import { partsOf } from '../payments/parts.ts';
import { awaitsCapture, openLedger } from '../payments/sale-ledger.ts';
import { totalOf } from '../prices.ts';
import { InvalidInput, notFound, Refusal } from '../refusal.ts';
import { liveTickets, type Booking } from '../sales/booking.ts';
import { customerLosesFee } from '../sales/cancellation-terms.ts';
import { claimSeats } from '../sales/claims.ts';
import { endHold } from '../sales/end-hold.ts';
import { newHold, type Hold } from '../sales/hold.ts';
import { findBestSeats, type SeatWish } from '../sales/hold-seats.ts';
import type { TicketChoice } from '../sales/price-seats.ts';
import { whyNotOnSale, whyNotTakeable, whyOverCap } from '../sales/seat-checks.ts';
import { refusalOf } from '../sales/seat-refusals.ts';
import { judge } from '../sales/verdict.ts';
import { whyKeptOut } from '../waiting-room/gate.ts';
import type { Decision } from '../writer/decision.ts';
import { loadedHold, showOfHold, type LockedShow } from '../writer/locked-show.ts';
import { codeAllowanceIn } from './code-allowance.ts';
import { whyNotExchangeable } from './exchange-terms.ts';

interface Wanted {
  readonly seats?: readonly string[] | null;
  readonly best?: SeatWish | null;
  readonly ticketTypes?: readonly TicketChoice[] | null;
}

/**
 * Holds seats in `target` to replace the booking of `oldHoldId`. The booking's earlier exchange
 * holds are released, so that a customer who changes their mind is not in their own way.
 */
export function startExchange(
  target: LockedShow,
  otherShows: readonly LockedShow[],
  caller: SignedIn,
  { oldHoldId, holdId }: { readonly oldHoldId: string; readonly holdId: string },
  wanted: Wanted,
): Decision<Hold> | Refusal {
  const shows = [target, ...otherShows];
  const source = showOfHold(shows, oldHoldId);
  const old = source?.bookings.get(oldHoldId);
  if (!source || !old) return notFound('booking');
  const oldHold = loadedHold(source, oldHoldId);
  const ledger = openLedger(source, oldHoldId, caller);
  const sale = { booking: old, hold: oldHold, amountDue: ledger.amountDue.amount };
  const refusal = whyNotExchangeable(source.show, source.now, sale) ?? whyNotOnSale(target, caller);
  if (refusal) return refusal;

  const earlier = shows.flatMap((show) =>
    exchangeHoldsOf(show, old).map((hold) => ({ show, hold })),
  );
  const given = [{ show: source, hold: oldHold }, ...earlier];
  if (given.some(({ show, hold }) => awaitsCapture(show, hold.id))) return stillBeingTaken();

  // The cap counts by the booking's customer, on whichever device they have opened its link.
  const begun: Hold = {
    ...newHold(target.show, holdId, oldHold, target.now),
    channel: 'ONLINE',
    ownerId: caller.id,
    customerId: oldHold.customerId ?? old.id,
    cancellationCutoffMinutes: oldHold.cancellationCutoffMinutes,
    keepsFeeOnCancellation: oldHold.keepsFeeOnCancellation,
  };
  const seen = withSeatsOf(target, new Set(given.map(({ hold }) => hold.id)), holdId);
  const labels =
    whyKeptOut(target, caller, { ...begun, customerId: caller.id }) ??
    labelsWanted(seen, caller, begun, wanted);
  if (labels instanceof Refusal) return labels;
  const priced = priceExchange(
    target,
    source.show.cinemaId,
    { ...old, channel: 'ONLINE' },
    { ...wanted, seats: labels },
    oldHold.appliedCode,
    codeAllowanceIn(target, oldHold),
  );
  if (priced instanceof Refusal) return priced;

  const { seats, pricedSeats, appliedCode } = priced;
  const tickets = liveTickets(old);
  // Or an exchange would be a way to cancel tickets and get their fees back.
  if (seats.length < tickets.length && customerLosesFee(source.show.cinema, oldHold)) {
    return new Refusal('EXCHANGE_NOT_ALLOWED', { why: 'fewer' });
  }
  const added = seats.filter(({ index }) => target.claims[index]?.holdId !== oldHoldId);
  if (added.length === 0) return new InvalidInput('seats', { code: 'NO_NEW_SEAT' });
  const choice = { state: seen, now: target.now, caller, holdId, seats };
  const untakeable = whyOverCap(seen, caller, begun, seats.length) ?? whyNotTakeable(choice);
  if (untakeable) return untakeable;
  const replaced = source === target ? { ...oldHold, id: holdId, seats: tickets } : null;
  const { verdict, problems } = judge(choice, replaced);
  if (problems[0]) return refusalOf(choice, problems[0]);

  const isAdded = ({ label }: { label: string }): boolean => added.some((it) => it.label === label);
  const exchange = {
    bookingId: old.id,
    labels: tickets.map(({ label }) => label),
    worth: totalOf(tickets),
    staying: pricedSeats.filter((seat) => !isAdded(seat)),
    refund: refundOnExchange(ledger.entries, partsOf(tickets), partsOf(pricedSeats)),
    code: appliedCode,
    confirmedById: null,
  };
  const hold = { ...begun, seats: pricedSeats.filter(isAdded), verdict, exchange };
  const released = earlier.flatMap(({ show, hold }) => endHold(show, hold, 'RELEASED').events);
  return { result: hold, events: [...released, ...claimSeats(hold, added, 'HELD')] };
}

function exchangeHoldsOf({ holds }: LockedShow, { id }: Booking): Hold[] {
  return [...holds.values()].filter(
    ({ status, exchange }) => status === 'ACTIVE' && exchange?.bookingId === id,
  );
}

/** The show as if one hold had the seats of these others, so that the seat rules count them once. */
function withSeatsOf(locked: LockedShow, holdIds: ReadonlySet<string>, holdId: string): LockedShow {
  const claims = locked.claims.map((claim) =>
    claim && holdIds.has(claim.holdId) ? { ...claim, holdId } : claim,
  );
  return { ...locked, claims, decidedAt: locked.decidedAt };
}

function labelsWanted(
  seen: LockedShow,
  caller: SignedIn,
  hold: Hold,
  { seats, best }: Wanted,
): readonly string[] | Refusal {
  if (seats && !best) return seats;
  if (seats || !best) return new InvalidInput('seats', 'must be given, or else best, but not both');
  // The waiting room has been asked about the caller, who need not be the hold's customer.
  const found = findBestSeats({ ...seen, waitingRoom: null }, caller, hold, best);
  return found instanceof Refusal ? found : found.map(({ label }) => label);
}
