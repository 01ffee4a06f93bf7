import { z } from 'zod';
import { authorize, may, type Caller } from '../../domain/caller.ts';
import { holdIdOf, newChildId, showIdOf } from '../../domain/ids.ts';
import { parseInput } from '../../domain/input.ts';
import { refundOnExchange } from '../../domain/payments/carry-over.ts';
import { partsOf } from '../../domain/payments/parts.ts';
import type { Tendered } from '../../domain/payments/tender.ts';
import type { PricedSeat } from '../../domain/prices.ts';
import { notFound, Refusal } from '../../domain/refusal.ts';
import type { ShownTotal } from '../../domain/sales/as-shown.ts';
import { liveTickets, type Booking } from '../../domain/sales/booking.ts';
import * as exchange from '../../domain/box-office/exchange.ts';
import { priceExchange, type NewSeats } from '../../domain/box-office/price-exchange.ts';
import { whyNotOnSale, whyNotTakeable } from '../../domain/sales/seat-checks.ts';
import { isVisibleTo } from '../../domain/show.ts';
import { anyId, optional } from '../common/fields.ts';
import { expectedTotal, someSeatLabels, tenders, ticketTypes } from '../sales/fields.ts';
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
  expectedTotal,
  idempotencyKey,
});

export async function exchangeBooking(
  { writer, db }: Services,
  caller: Caller,
  input: Wanted & Tendered & ShownTotal,
): Promise<Booking | Refusal> {
  const actor = authorize(caller, 'sell');
  const request = parseInput(exchangeInput, input);
  if (request instanceof Refusal) return request;
  const { bookingId, showId = showIdOf(bookingId) } = request;
  const newHoldId = newChildId(showId);
  return writer.submit({
    showIds: [...new Set([showIdOf(bookingId), showId])],
    subject: 'bookingOrShow',
    holdIds: [holdIdOf(bookingId)],
    actor,
    key: keyOf(actor, 'exchangeBooking', request, newHoldId),
    recall: (holdId) => bookingOfHold(db, holdId),
    decide: (source, target = source) =>
      exchange.exchangeBooking(source, target, actor, newHoldId, request),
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
  const priced = priceExchange(target, cinemaId, booking, request, hold?.appliedCode ?? null);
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
