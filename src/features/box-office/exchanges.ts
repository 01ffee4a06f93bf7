import { z } from 'zod';
import { authorize, may, type Caller } from '../../domain/caller.ts';
import { allowanceLockOf, allowanceUnder } from '../../domain/exchanges/code-allowance.ts';
import { holdIdOf, newChildId, showIdOf } from '../../domain/ids.ts';
import { parseInput } from '../../domain/input.ts';
import { refundOnExchange } from '../../domain/payments/carry-over.ts';
import { partsOf } from '../../domain/payments/parts.ts';
import type { Tendered } from '../../domain/payments/tender.ts';
import type { PricedSeat } from '../../domain/prices.ts';
import { notFound, Refusal } from '../../domain/refusal.ts';
import { liveTickets, type Booking } from '../../domain/sales/booking.ts';
import * as exchange from '../../domain/box-office/exchange.ts';
import { priceExchange, type NewSeats } from '../../domain/box-office/price-exchange.ts';
import type { Hold } from '../../domain/sales/hold.ts';
import { whyNotOnSale, whyNotTakeable } from '../../domain/sales/seat-checks.ts';
import { isVisibleTo } from '../../domain/show.ts';
import { loadLockedCodes } from '../codes/load-locked-codes.ts';
import { anyId, optional } from '../common/fields.ts';
import { findTendered, giftCardTender } from '../gift-cards/spend.ts';
import {
  expectedStartsAt,
  expectedTotal,
  someSeatLabels,
  tenders,
  ticketTypes,
} from '../sales/fields.ts';
import { idempotencyKey, keyOf } from '../common/idempotency.ts';
import { entriesByHoldId } from '../payments/records.ts';
import { bookingOfHold, holdsById } from '../sales/records.ts';
import type { Services } from '../services.ts';

export interface ExchangeQuote {
  readonly showId: string;
  readonly currency: string;
  readonly seats: readonly PricedSeat[];
  /** The new total less the old. */
  readonly difference: number;
  readonly refund: number;
}

type Wanted = NewSeats & { readonly bookingId: string; readonly showId?: string | null };

const quoteInput = z.object({
  bookingId: anyId,
  showId: optional(anyId),
  seats: someSeatLabels,
  ticketTypes,
});
const exchangeInput = quoteInput.extend({
  tenders: tenders.nullish(),
  giftCard: giftCardTender.nullish(),
  expectedTotal,
  expectedStartsAt,
  idempotencyKey,
});

export async function exchangeBooking(
  services: Services,
  caller: Caller,
  input: Tendered & Omit<z.input<typeof exchangeInput>, 'tenders'>,
): Promise<Booking | Refusal> {
  const { writer, db } = services;
  const actor = authorize(caller, 'sell');
  const request = parseInput(exchangeInput, input);
  if (request instanceof Refusal) return request;
  const { bookingId, showId = showIdOf(bookingId) } = request;
  const giftCard = await findTendered(services, showIdOf(bookingId), request.giftCard);
  if (giftCard instanceof Refusal) return giftCard;
  const newHoldId = newChildId(showId);
  return writer.submit({
    showIds: [...new Set([showIdOf(bookingId), showId])],
    subject: 'bookingOrShow',
    holdIds: [holdIdOf(bookingId)],
    actor,
    key: keyOf(actor, 'exchangeBooking', request, newHoldId),
    recall: (holdId) => bookingOfHold(db, holdId),
    decide: (source, target = source) =>
      exchange.exchangeBooking(source, target, actor, newHoldId, { ...request, giftCard }),
  });
}

/** Prices an exchange without making it. It takes no lock, so the seats may yet be taken. */
export async function quoteExchange(
  { db, showStates, clock }: Services,
  caller: Caller,
  input: Wanted,
): Promise<ExchangeQuote | Refusal> {
  const actor = authorize(caller, 'sell');
  const request = parseInput(quoteInput, input);
  if (request instanceof Refusal) return request;
  const { bookingId, showId = showIdOf(bookingId) } = request;
  const booking = await bookingOfHold(db, holdIdOf(bookingId));
  if (booking instanceof Refusal || booking.id !== bookingId) return notFound('booking');
  const states = await showStates.current([booking.showId, showId]);
  const cinemaId = states.get(booking.showId)?.show.cinemaId;
  if (!cinemaId || !may(caller, 'sell', cinemaId)) return notFound('booking');
  const target = states.get(showId);
  if (!target || !isVisibleTo(caller, target.show)) return notFound('show');

  const [hold] = await holdsById(db, [booking.holdId]);
  if (!hold) return notFound('booking');
  const allowance = await readCodeAllowance(db, hold, showId);
  const priced = priceExchange(target, cinemaId, booking, request, hold.appliedCode, allowance);
  if (priced instanceof Refusal) return priced;
  const now = clock.now();
  const refusal =
    whyNotOnSale({ show: target.show, now }, actor) ??
    whyNotTakeable({ state: target, now, caller, holdId: booking.holdId, seats: priced.seats });
  if (refusal) return refusal;
  const [before, after] = [partsOf(liveTickets(booking)), partsOf(priced.pricedSeats)];
  return {
    showId,
    currency: booking.currency,
    seats: priced.pricedSeats,
    difference: after.amount - before.amount,
    refund: refundOnExchange(await entriesByHoldId(db, [booking.holdId]), before, after),
  };
}

/** Counts as the writer does, but without the discount's lock, which a quote has no need of. */
async function readCodeAllowance(db: Services['db'], hold: Hold, showId: string): Promise<number> {
  const lock = allowanceLockOf(hold, showId);
  const [code] = lock ? await loadLockedCodes(db, [lock], []) : [];
  return code ? allowanceUnder(code, hold, showId) : Infinity;
}
