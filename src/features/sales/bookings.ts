import { z } from 'zod';
import type { Show } from '../../db/generated/client.ts';
import { authorize, type Caller } from '../../domain/caller.ts';
import { confirmExchange } from '../../domain/exchanges/finish-exchange.ts';
import { holdIdOf } from '../../domain/ids.ts';
import { parseInput, text } from '../../domain/input.ts';
import { sum } from '../../domain/money.ts';
import type { Tendered } from '../../domain/payments/tender.ts';
import { InvalidInput, Refusal } from '../../domain/refusal.ts';
import { whyTotalChanged, type ShownHold } from '../../domain/sales/as-shown.ts';
import type { Booking } from '../../domain/sales/booking.ts';
import * as cancel from '../../domain/sales/cancel.ts';
import * as confirm from '../../domain/sales/confirm-hold.ts';
import { anyId } from '../common/fields.ts';
import { submitWithSource } from '../exchanges/with-source.ts';
import type { Services } from '../services.ts';
import { expectedTotal, shownHold, someSeatLabels, tenders } from './fields.ts';
import { onHold } from './holds.ts';

const reason = text(500).nullish();
const confirmHoldInput = z.object({
  holdId: anyId,
  paymentReference: text(200).nullish(),
  tenders: tenders.nullish(),
  ...shownHold,
});
const cancelBookingInput = z.object({
  bookingId: anyId,
  seats: someSeatLabels.nullish(),
  reason,
  keepFee: z.boolean().nullish(),
  refund: z.boolean().nullish(),
  expectedTotal,
});
const cancelShowInput = z.object({
  showId: anyId,
  reason,
  shareReason: z.boolean().nullish(),
  expectedTotal,
});

export async function confirmHold(
  services: Services,
  caller: Caller,
  input: Tendered & ShownHold & { readonly holdId: string },
): Promise<Booking | Refusal> {
  const actor = authorize(caller, typeof input.paymentReference === 'string' ? 'takeMoney' : 'buy');
  if (input.tenders) authorize(actor, 'sell');
  const request = parseInput(confirmHoldInput, input);
  if (request instanceof Refusal) return request;
  const { holdId, ...tendered } = request;
  return submitWithSource(services, actor, holdId, (locked, ...otherShows) =>
    locked.holds.get(holdId)?.exchange
      ? confirmExchange(locked, otherShows, actor, holdId, tendered)
      : confirm.confirmHold(locked, actor, holdId, tendered),
  );
}

export async function cancelBooking(
  { writer }: Services,
  caller: Caller,
  input: z.input<typeof cancelBookingInput>,
): Promise<Booking | Refusal> {
  const actor = authorize(caller, input.refund === false || input.keepFee ? 'sell' : 'buy');
  const request = parseInput(cancelBookingInput, input);
  if (request instanceof Refusal) return request;
  if (request.refund === false && !request.reason) {
    return new InvalidInput('reason', 'must be given when there is no refund');
  }
  return writer.submit({
    ...onHold(holdIdOf(request.bookingId)),
    subject: 'booking',
    actor,
    decide: (locked) => cancel.cancelBooking(locked, actor, request),
  });
}

export async function cancelShow(
  { writer, db }: Services,
  caller: Caller,
  input: z.input<typeof cancelShowInput>,
): Promise<Show | Refusal> {
  const actor = authorize(caller, 'manage');
  const request = parseInput(cancelShowInput, input);
  if (request instanceof Refusal) return request;
  const refusal = await writer.submit({
    showIds: [request.showId],
    subject: 'show',
    actor,
    holdIds: 'live',
    decide: (locked) => {
      const decision = cancel.cancelShow(locked, actor, request);
      // A repeat refunds nothing more, and must get the answer that the first request got.
      if (locked.show.status === 'CANCELED') return decision;
      const refund = sum(cancel.refundsDueIn(decision.events), ({ amount }) => amount);
      return whyTotalChanged(request, refund) ?? decision;
    },
  });
  return refusal ?? db.show.findUniqueOrThrow({ where: { id: request.showId } });
}
