import type { Database } from '../../../db/database.ts';
import type { WebhookDelivery } from '../../../db/generated/client.ts';
import { readyEndpoints } from './select-endpoints.ts';

/**
 * Claims a due delivery by putting it off until `leaseEnd`, when it is retried if this node died.
 */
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
        AND EXISTS (${readyEndpoints(now)} AND e.id = ${endpointId})
      ORDER BY "nextAttemptAt" LIMIT 1 FOR UPDATE SKIP LOCKED)
    RETURNING *`;
  return delivery;
}
