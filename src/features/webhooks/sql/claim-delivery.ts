import type { Database } from '../../../db/database.ts';
import type { WebhookDelivery } from '../../../db/generated/client.ts';
import type { Endpoint } from './select-endpoints.ts';

/** Puts a delivery off until `leaseEnd`, when it falls due again if this node has died. */
export async function claimDelivery(
  db: Database,
  { id: endpointId, ownerId }: Endpoint,
  now: Date,
  leaseEnd: Date,
): Promise<WebhookDelivery | undefined> {
  const [delivery] = await db.$queryRaw<WebhookDelivery[]>`
    UPDATE "WebhookDelivery" SET "nextAttemptAt" = ${leaseEnd}::timestamptz, attempts = attempts + 1
    WHERE id = (
      SELECT id FROM "WebhookDelivery"
      WHERE "endpointId" = ${endpointId} AND "nextAttemptAt" <= ${now}::timestamptz
        AND NOT EXISTS (SELECT FROM "ApiKey" WHERE id = ${ownerId} AND "revokedAt" IS NOT NULL)
      ORDER BY "nextAttemptAt" LIMIT 1 FOR UPDATE SKIP LOCKED)
    RETURNING *`;
  return delivery;
}
