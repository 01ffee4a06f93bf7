import { z } from 'zod';
import * as late from '../../domain/box-office/late-sale.ts';
import { authorize, type Caller } from '../../domain/caller.ts';
import { newChildId } from '../../domain/ids.ts';
import { parseInput } from '../../domain/input.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Booking } from '../../domain/sales/booking.ts';
import { anyId } from '../common/fields.ts';
import { idempotencyKey, keyOf } from '../common/idempotency.ts';
import { expectedTotal, someSeatLabels, tenders, ticketTypes } from '../sales/fields.ts';
import { bookingOfHold } from '../sales/records.ts';
import type { Services } from '../services.ts';

const lateSale = z.object({
  showId: anyId,
  seats: someSeatLabels,
  ticketTypes,
  tenders,
  expectedTotal,
  idempotencyKey,
});

export async function enterLateSale(
  { writer, db }: Services,
  caller: Caller,
  input: late.LateSale & { readonly showId: string },
): Promise<Booking | Refusal> {
  const actor = authorize(caller, 'sell');
  const sale = parseInput(lateSale, input);
  if (sale instanceof Refusal) return sale;
  const holdId = newChildId(sale.showId);
  return writer.submit({
    showIds: [sale.showId],
    subject: 'show',
    actor,
    key: keyOf(actor, 'enterLateSale', sale, holdId),
    recall: (earlierId) => bookingOfHold(db, earlierId),
    decide: (locked) => late.enterLateSale(locked, actor, holdId, sale),
  });
}
