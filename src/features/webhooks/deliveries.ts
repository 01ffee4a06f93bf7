import { z } from 'zod';
import { WebhookDeliveryStatus, type WebhookDelivery } from '../../db/generated/client.ts';
import type { Caller } from '../../domain/caller.ts';
import { parseInput } from '../../domain/input.ts';
import { InvalidInput, notFound, type Refusal } from '../../domain/refusal.ts';
import { anyId, optional } from '../common/fields.ts';
import { pageSize, type Page } from '../common/paging.ts';
import { newestFirst, pageOfNewest, timeCursor } from '../common/newest-first.ts';
import type { Services } from '../services.ts';
import { reachableBy } from './endpoints.ts';

const listQuery = z.object({
  endpointId: optional(anyId),
  status: optional(z.enum(WebhookDeliveryStatus)),
  first: pageSize,
  after: timeCursor,
});

export async function listWebhookDeliveries(
  { db }: Services,
  caller: Caller,
  given: z.input<typeof listQuery>,
): Promise<Page<WebhookDelivery> | InvalidInput> {
  const endpoint = reachableBy(caller);
  const query = parseInput(listQuery, given);
  if (query instanceof InvalidInput) return query;
  const { endpointId, status } = query;
  const { where, ...page } = newestFirst(query);
  const rows = await db.webhookDelivery.findMany({
    ...page,
    where: { ...where, endpoint, endpointId, status },
  });
  return pageOfNewest(rows, query);
}

/**
 * Sends a delivery again under the same `webhook-id`, so a receiver can recognise the repeat.
 * Asking for this implies that the receiver is back, so a disabled or paused endpoint is started
 * again.
 */
export async function resendWebhookDelivery(
  { db, clock }: Services,
  caller: Caller,
  { deliveryId }: { deliveryId: string },
): Promise<WebhookDelivery | Refusal> {
  const [delivery] = await db.webhookDelivery.updateManyAndReturn({
    where: { id: anyId.parse(deliveryId), endpoint: reachableBy(caller) },
    data: { status: 'PENDING', nextAttemptAt: clock.now() },
  });
  if (!delivery) return notFound('webhookDelivery');
  await db.webhookEndpoint.updateMany({
    where: { id: delivery.endpointId },
    data: { disabledAt: null, pausedUntil: null },
  });
  return delivery;
}
