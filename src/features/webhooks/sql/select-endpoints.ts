import type { Transaction } from '../../../db/database.ts';
import { Prisma, type WebhookEndpoint } from '../../../db/generated/client.ts';

export type Endpoint = Pick<WebhookEndpoint, 'id' | 'ownerId' | 'url' | 'secret' | 'eventTypes'>;

/** The endpoints to deliver to: not disabled, and not owned by a key that is revoked. */
const LIVE_ENDPOINTS = Prisma.sql`
  SELECT id, "ownerId", url, secret, "eventTypes"::text[] FROM "WebhookEndpoint" e
  WHERE "disabledAt" IS NULL
    AND NOT EXISTS (SELECT FROM "ApiKey" WHERE id = e."ownerId" AND "revokedAt" IS NOT NULL)`;

/** The live endpoints that are not paused, as a query to which more conditions on `e` may be added. */
export function readyEndpoints(now: Date): Prisma.Sql {
  return Prisma.sql`${LIVE_ENDPOINTS}
    AND ("pausedUntil" IS NULL OR "pausedUntil" <= ${now}::timestamptz)`;
}

export function selectLiveEndpoints(db: Transaction): Promise<Endpoint[]> {
  return db.$queryRaw(LIVE_ENDPOINTS);
}

/** One index probe for each endpoint, however long its backlog. */
export function selectDueEndpoints(db: Transaction, now: Date): Promise<Endpoint[]> {
  return db.$queryRaw`${readyEndpoints(now)}
    AND (SELECT min("nextAttemptAt") FROM "WebhookDelivery" WHERE "endpointId" = e.id)
      <= ${now}::timestamptz`;
}
