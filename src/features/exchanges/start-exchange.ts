import { z } from 'zod';
import { authorize, mayActIn, type Caller } from '../../domain/caller.ts';
import * as start from '../../domain/exchanges/start-exchange.ts';
import { isId, newChildId, showIdOf } from '../../domain/ids.ts';
import { parseInput } from '../../domain/input.ts';
import { notFound, Refusal } from '../../domain/refusal.ts';
import type { Hold } from '../../domain/sales/hold.ts';
import { ServiceError } from '../../domain/service-error.ts';
import { anyId, optional } from '../common/fields.ts';
import { idempotencyKey, keyOf } from '../common/idempotency.ts';
import { seatWish, someSeatLabels, ticketTypes } from '../sales/fields.ts';
import { submitForSeats } from '../sales/holds.ts';
import type { Services } from '../services.ts';
import { findBookingByLink } from '../tickets/links.ts';

const startExchangeInput = z.object({
  token: z.string(),
  showId: optional(anyId),
  seats: someSeatLabels.nullish(),
  best: seatWish.nullish(),
  ticketTypes,
  idempotencyKey,
});

export async function startExchange(
  services: Services,
  caller: Caller,
  input: z.input<typeof startExchangeInput>,
): Promise<Hold | Refusal> {
  const actor = authorize(caller, 'buy');
  if (actor.role !== 'CUSTOMER') {
    throw new ServiceError('FORBIDDEN', 'This is for customers. Staff use exchangeBooking.');
  }
  const request = parseInput(startExchangeInput, input);
  if (request instanceof Refusal) return request;
  const old = await findBookingByLink(services, request.token);
  if (!old) return notFound('booking');
  const showId = request.showId ?? old.showId;
  if (!isId(showId) || !mayActIn(actor, showId)) return notFound('show');

  const earlier = await services.db.hold.findMany({
    where: {
      OR: [{ showId }, { ownerId: actor.id }],
      status: 'ACTIVE',
      exchange: { path: ['bookingId'], equals: old.id },
    },
    select: { id: true },
  });
  const holdIds = [old.holdId, ...earlier.map(({ id }) => id)];
  const ids = { oldHoldId: old.holdId, holdId: newChildId(showId) };
  return submitForSeats(services, actor, request.seats?.length ?? request.best?.count ?? 0, {
    showIds: [...new Set([showId, ...holdIds.map(showIdOf)])],
    subject: 'show',
    holdIds,
    isNewHold: true,
    key: keyOf(actor, 'startExchange', request, ids.holdId),
    decide: (target, ...others) => start.startExchange(target, others, actor, ids, request),
  });
}
