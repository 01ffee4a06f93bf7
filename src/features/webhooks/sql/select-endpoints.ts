import type { Transaction } from '../../../db/database.ts';
import { Prisma, type WebhookEndpoint } from '../../../db/generated/client.ts';

export type Endpoint = Omit<WebhookEndpoint, 'createdAt'>;

/** Revoking a partner's key silences its endpoints. */
const LIVE_ENDPOINTS = Prisma.sql`
  SELECT id, "ownerId", url, secret, "eventTypes"::text[] FROM "WebhookEndpoint" e
  WHERE NOT EXISTS (SELECT FROM "ApiKey" WHERE id = e."ownerId" AND "revokedAt" IS NOT NULL)`;

export function selectLiveEndpoints(db: Transaction): Promise<Endpoint[]> {
  return db.$queryRaw(LIVE_ENDPOINTS);
}

/** One index probe for each endpoint, however long its backlog. */
export function selectDueEndpoints(db: Transaction, now: Date): Promise<Endpoint[]> {
  return db.$queryRaw`${LIVE_ENDPOINTS}
    AND (SELECT min("nextAttemptAt") FROM "WebhookDelivery" WHERE "endpointId" = e.id)
      <= ${now}::timestamptz`;
}
