import { z } from 'zod';
import { authorize, may, type Caller } from '../../domain/caller.ts';
import { holdIdOf } from '../../domain/ids.ts';
import { parseInput, text, wholeNumber } from '../../domain/input.ts';
import type { LedgerEntry } from '../../domain/payments/ledger.ts';
import * as staff from '../../domain/payments/staff-refunds.ts';
import { InvalidInput, notFound, Refusal } from '../../domain/refusal.ts';
import type { Booking } from '../../domain/sales/booking.ts';
import { anyId } from '../common/fields.ts';
import { expectedTotal } from '../sales/fields.ts';
import { onHold } from '../sales/holds.ts';
import { idempotencyKey, keyOf } from '../common/idempotency.ts';
import { bookingOfHold } from '../sales/records.ts';
import type { Services } from '../services.ts';
import { findPayment } from './find-payments.ts';
import { reconcile } from './reconcile.ts';
import { entriesByHoldId } from './records.ts';

const refundBookingInput = z.object({
  bookingId: anyId,
  amount: wholeNumber(1, Number.MAX_SAFE_INTEGER).nullish(),
  reason: text(500),
  expectedTotal,
  idempotencyKey,
});
const recordRefundInput = z.object({
  entryId: anyId,
  method: z.enum(['CASH', 'CARD', 'EXTERNAL'], 'must be CASH, CARD or EXTERNAL').nullish(),
  reference: text(200).nullish(),
  expectedTotal,
  idempotencyKey,
});

export async function refundBooking(
  { writer, db }: Services,
  caller: Caller,
  input: z.input<typeof refundBookingInput>,
): Promise<Booking | Refusal> {
  const actor = authorize(caller, 'sell');
  const request = parseInput(refundBookingInput, input);
  if (request instanceof Refusal) return request;
  const holdId = holdIdOf(request.bookingId);
  return writer.submit({
    ...onHold(holdId),
    subject: 'booking',
    actor,
    key: keyOf(actor, 'refundBooking', request, request.bookingId),
    recall: () => bookingOfHold(db, holdId),
    decide: (locked) => staff.refundBooking(locked, actor, request),
  });
}

export async function recordRefund(
  services: Services,
  caller: Caller,
  input: Omit<z.input<typeof recordRefundInput>, 'method'> & { method?: LedgerEntry['method'] },
): Promise<LedgerEntry | Refusal> {
  const actor = authorize(caller, 'takeMoney');
  const request = parseInput(recordRefundInput, input);
  if (request instanceof Refusal) return request;
  if (!may(actor, 'sell') && request.method && request.method !== 'EXTERNAL') {
    return new InvalidInput('method', "must be EXTERNAL, since a partner's refund leaves no till");
  }
  const { writer, db } = services;
  const holdId = holdIdOf(request.entryId);
  await lookForDispute(services, actor, request.entryId);
  return writer.submit({
    ...onHold(holdId),
    subject: 'refund',
    actor,
    key: keyOf(actor, 'recordRefund', request, request.entryId),
    recall: async (entryId) =>
      (await entriesByHoldId(db, [holdId])).find(({ id }) => id === entryId) ?? notFound('refund'),
    decide: (locked) => staff.recordRefund(locked, actor, request),
  });
}

/** A dispute's callback can be lost, so the provider is asked before staff pay in its place. */
async function lookForDispute(services: Services, caller: Caller, entryId: string): Promise<void> {
  const ledger = await entriesByHoldId(services.db, [holdIdOf(entryId)]);
  const due = ledger.find(({ id }) => id === entryId);
  if (!due?.paymentId || !may(caller, 'sell', due.cinemaId)) return;
  const payment = await findPayment(services, due.paymentId);
  if (!payment) return;
  // Staff must be able to record what they have paid while the provider is down.
  await reconcile(services, payment, { isUrgent: true }).catch(() => {
    services.log.warn(
      { paymentId: payment.id },
      'A refund is recorded without a look for disputes',
    );
  });
}
