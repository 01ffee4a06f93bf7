import type { Database } from '../../../db/database.ts';
import type { WebhookDelivery, WebhookEndpoint } from '../../../db/generated/client.ts';

/** One index probe for each endpoint, however long its backlog. */
export function selectDueEndpoints(
  db: Database,
  now: Date,
): Promise<Pick<WebhookEndpoint, 'id' | 'url' | 'secret'>[]> {
  return db.$queryRaw`
    SELECT id, url, secret FROM "WebhookEndpoint" e
    WHERE (SELECT min("nextAttemptAt") FROM "WebhookDelivery" WHERE "endpointId" = e.id)
      <= ${now}::timestamptz`;
}

/** Puts a delivery off until `leaseEnd`, when it falls due again if this node has died. */
export async function claimDelivery(
  db: Database,
  endpointId: string,
  now: Date,
  leaseEnd: Date,
): Promise<WebhookDelivery | undefined> {
  const [delivery] = await db.$queryRaw<WebhookDelivery[]>`
    UPDATE "WebhookDelivery" SET "nextAttemptAt" = ${leaseEnd}::timestamptz, attempts = attempts + 1
    WHERE id = (
      SELECT id FROM "WebhookDelivery"
      WHERE "endpointId" = ${endpointId} AND "nextAttemptAt" <= ${now}::timestamptz
      ORDER BY "nextAttemptAt" LIMIT 1 FOR UPDATE SKIP LOCKED)
    RETURNING *`;
  return delivery;
}
