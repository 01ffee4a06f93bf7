import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { WebhookEventType, type WebhookEndpoint } from '../../db/generated/client.ts';
import { authorize, may, type Caller } from '../../domain/caller.ts';
import { parseInput } from '../../domain/input.ts';
import { notFound, Refusal } from '../../domain/refusal.ts';
import { byId } from '../../domain/collections.ts';
import { createOnce } from '../common/create-once.ts';
import { anyId, optional, webUrl } from '../common/fields.ts';
import { idempotencyKey } from '../common/idempotency.ts';
import type { Services } from '../services.ts';

const MAX_ENDPOINTS = 10;

const newEndpoint = z.object({
  url: webUrl,
  eventTypes: optional(
    z.array(z.enum(WebhookEventType)).min(1, 'must name an event, or be left out'),
  ),
  idempotencyKey,
});

/** A filter for the endpoints that the caller may see: a partner's own, or all of them. */
export function reachableBy(caller: Caller): { ownerId?: string } {
  const { id } = authorize(caller, 'integrate');
  return may(caller, 'operate') ? {} : { ownerId: id };
}

export async function createWebhookEndpoint(
  services: Services,
  caller: Caller,
  given: z.input<typeof newEndpoint>,
): Promise<WebhookEndpoint | Refusal> {
  const actor = authorize(caller, 'integrate');
  const input = parseInput(newEndpoint, given);
  if (input instanceof Refusal) return input;
  return createOnce<WebhookEndpoint>(services, actor, {
    thing: 'webhookEndpoint',
    input,
    find: (tx, id) => tx.webhookEndpoint.findUnique({ where: { id } }),
    create: async (tx, id) => {
      const ownerId = actor.id;
      if ((await tx.webhookEndpoint.count({ where: { ownerId } })) >= MAX_ENDPOINTS) {
        return new Refusal('TOO_MANY_ENDPOINTS', { limit: MAX_ENDPOINTS });
      }
      const secret = `whsec_${randomBytes(32).toString('base64')}`;
      const eventTypes = [...new Set(input.eventTypes)];
      return tx.webhookEndpoint.create({
        data: { id, ownerId, url: input.url, secret, eventTypes, createdAt: services.clock.now() },
      });
    },
  });
}

export async function deleteWebhookEndpoint(
  { db }: Services,
  caller: Caller,
  { endpointId }: { endpointId: string },
): Promise<WebhookEndpoint | Refusal> {
  const where = { ...reachableBy(caller), id: anyId.parse(endpointId) };
  const endpoint = await db.webhookEndpoint.findUnique({ where });
  await db.webhookEndpoint.deleteMany({ where });
  return endpoint ?? notFound('webhookEndpoint');
}

export function listWebhookEndpoints({ db }: Services, caller: Caller): Promise<WebhookEndpoint[]> {
  return db.webhookEndpoint.findMany({ where: reachableBy(caller), orderBy: { createdAt: 'asc' } });
}

export async function findWebhookEndpoints(
  { db }: Services,
  ids: string[],
): Promise<Map<string, WebhookEndpoint>> {
  return byId(await db.webhookEndpoint.findMany({ where: { id: { in: ids } } }));
}
