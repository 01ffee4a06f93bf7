import { z } from 'zod';
import { authorize, type Caller } from '../../domain/caller.ts';
import { holdIdOf, showIdOf } from '../../domain/ids.ts';
import { parseInput } from '../../domain/input.ts';
import type { Tendered } from '../../domain/payments/tender.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Booking } from '../../domain/sales/booking.ts';
import * as reinstate from '../../domain/box-office/reinstate.ts';
import * as reserve from '../../domain/box-office/reserve.ts';
import { anyId } from '../common/fields.ts';
import { findTendered, giftCardTender } from '../gift-cards/spend.ts';
import { contactChange, expectedTotal, shownHold, tenders } from '../sales/fields.ts';
import { onHold } from '../sales/holds.ts';
import { idempotencyKey, keyOf } from '../common/idempotency.ts';
import { bookingOfHold } from '../sales/records.ts';
import type { Services } from '../services.ts';

const reserveHoldInput = z.object({
  holdId: anyId,
  contact: contactChange.nullish(),
  onInvoice: z.boolean().nullish(),
  ...shownHold,
});
const payBookingInput = z.object({
  bookingId: anyId,
  tenders,
  giftCard: giftCardTender.nullish(),
  expectedTotal,
  idempotencyKey,
});

export async function reserveHold(
  { writer }: Services,
  caller: Caller,
  input: z.input<typeof reserveHoldInput>,
): Promise<Booking | Refusal> {
  const actor = authorize(caller, 'sell');
  const request = parseInput(reserveHoldInput, input);
  if (request instanceof Refusal) return request;
  return writer.submit({
    ...onHold(request.holdId),
    actor,
    decide: (locked) => reserve.reserveHold(locked, actor, request),
  });
}

export async function payBooking(
  services: Services,
  caller: Caller,
  input: Tendered & Omit<z.input<typeof payBookingInput>, 'tenders'>,
): Promise<Booking | Refusal> {
  const { writer, db } = services;
  const actor = authorize(caller, 'sell');
  const request = parseInput(payBookingInput, input);
  if (request instanceof Refusal) return request;
  const holdId = holdIdOf(request.bookingId);
  const giftCard = await findTendered(services, showIdOf(holdId), request.giftCard);
  if (giftCard instanceof Refusal) return giftCard;
  return writer.submit({
    ...onHold(holdId),
    subject: 'booking',
    actor,
    key: keyOf(actor, 'payBooking', request, holdId),
    recall: () => bookingOfHold(db, holdId),
    decide: (locked) => reserve.payBooking(locked, actor, { ...request, giftCard }),
  });
}

export function reinstateBooking(
  { writer }: Services,
  caller: Caller,
  { bookingId }: { readonly bookingId: string },
): Promise<Booking | Refusal> {
  const actor = authorize(caller, 'sell');
  return writer.submit({
    ...onHold(holdIdOf(bookingId)),
    subject: 'booking',
    actor,
    decide: (locked) => reinstate.reinstateBooking(locked, actor, bookingId),
  });
}
