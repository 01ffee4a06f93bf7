import { authorize, type SignedIn } from '../caller.ts';
import { OpenLedger } from '../payments/open-ledger.ts';
import { partsOf } from '../payments/parts.ts';
import { saleAsOwner } from '../payments/sale-ledger.ts';
import { takeTenders, type Tendered } from '../payments/tender.ts';
import { totalOf } from '../prices.ts';
import { InvalidInput, Refusal } from '../refusal.ts';
import { whyTotalChanged, type ShownTotal } from '../sales/as-shown.ts';
import type { Booking } from '../sales/booking.ts';
import { bookSeats } from '../sales/confirm-hold.ts';
import { NO_CONTACT } from '../sales/contact.ts';
import { buyerOf } from '../sales/customer.ts';
import { newHold } from '../sales/hold.ts';
import { priceSeats, type TicketChoice } from '../sales/price-seats.ts';
import { findSeats, whyNotTakeable } from '../sales/seat-checks.ts';
import { showCanceled } from '../show.ts';
import type { Decision } from '../writer/decision.ts';
import type { LockedShow } from '../writer/locked-show.ts';

export interface LateSale extends Tendered, ShownTotal {
  readonly seats: readonly string[];
  readonly ticketTypes?: readonly TicketChoice[] | null;
}

/**
 * Records a sale that was made without Usher, for a show that is over. The customers sat where they
 * sat, so gaps do not matter. The money is dated now, so no earlier day's cash-up changes.
 */
export function enterLateSale(
  locked: LockedShow,
  caller: SignedIn,
  holdId: string,
  sale: LateSale,
): Decision<Booking> | Refusal {
  const { show, now } = locked;
  authorize(caller, 'sell', show.cinemaId);
  if (show.status === 'CANCELED') return showCanceled();
  if (show.status === 'DRAFT') return new Refusal('SALES_NOT_OPEN');
  if (now < show.endsAt) return new InvalidInput('showId', 'is not over, so sell as usual');
  const seats = findSeats(locked.layout, sale.seats, 'seats');
  if (seats instanceof Refusal) return seats;
  const buyer = buyerOf(caller);
  if (buyer instanceof Refusal) return buyer;

  const begun = newHold(show, holdId, { ...buyer, ...NO_CONTACT }, now);
  const lines =
    whyNotTakeable({ state: locked, now, caller, holdId, seats }) ??
    priceSeats(locked, begun, seats, sale.ticketTypes ?? []);
  if (lines instanceof Refusal) return lines;
  const hold = { ...begun, seats: lines, expiresAt: now };
  const ledger = new OpenLedger(saleAsOwner(locked, hold), [], now, caller);
  const refusal =
    whyTotalChanged(sale, totalOf(lines)) ?? takeTenders(ledger, caller, partsOf(lines), sale);
  if (refusal) return refusal;
  const { result, events } = bookSeats(hold, seats, now, {});
  return { result, events: [...events, ...ledger.events] };
}
